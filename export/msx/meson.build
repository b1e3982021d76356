export_sources += files(
  'bal-format-c-map.c',
  'bal-msx-graphics.c',
  'bal-msx-target-rows.c',
)
export_routines += files('bal-msx-example.asm')
subdir('basic')
subdir('cartridge')
subdir('draw')
subdir('screens')
subdir('sprites')
