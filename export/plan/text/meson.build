export_sources += files(
  'bal-alphabet.c',
  'bal-pairs.c',
  'bal-plan-text.c',
)
export_routines += files(
  'bal-print-number.asm',
  'bal-print-title.asm',
  'bal-print.asm',
)
export_includes += include_directories('.')
