export_sources += files(
  'bal-byte-order.c',
  'bal-format-zx-basic.c',
  'bal-preset-graphics.c',
  'bal-zx-example.c',
  'bal-zx-target.c',
)
export_routines += files(
  'bal-usr.asm',
  'bal-zx-example.asm',
)
subdir('boriel')
subdir('draw')
subdir('moves')
subdir('screens')
subdir('sprites')
subdir('tape')
