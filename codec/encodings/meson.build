codec_sources += files(
  'bal-nibbles.c',
  'bal-zx0.c',
)
codec_routines += files(
  'bal-nibbles.asm',
  'bal-zx0.asm',
)
codec_includes += include_directories('.')
subdir('course')
subdir('learned')
