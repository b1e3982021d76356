export_sources += files(
  'bal-bank-tape.c',
  'bal-format-tap.c',
  'bal-tape.c',
)
export_routines += files(
  'bal-usr-banks.asm',
  'bal-zx-demo.asm',
  'bal-zx-load-banks.asm',
)
