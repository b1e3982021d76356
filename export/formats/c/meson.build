export_sources += files(
  'bal-c-array.c',
  'bal-c-functions.c',
  'bal-c-program.c',
  'bal-format-c.c',
)
export_routines += files('bal-c-calls.asm')
