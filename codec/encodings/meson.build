codec_sources += files(
  'bal-nibbles.c',
  'bal-zx0-rooms.c',
)
codec_routines += files(
  'bal-nibbles.asm',
)
codec_includes += include_directories('.')
subdir('course')
subdir('learned')
