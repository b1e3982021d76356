codec_sources += files(
  'bal-zx0-parse.c',
  'bal-zx0.c',
)
codec_routines += files('bal-zx0.asm')
codec_includes += include_directories('.')
