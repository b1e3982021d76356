codec_sources += files(
  'bal-coded.c',
  'bal-dictionary.c',
  'bal-learning.c',
  'bal-modelled.c',
  'bal-predicted.c',
  'bal-quick.c',
  'bal-range.c',
  'bal-thorough.c',
)
codec_routines += files(
  'bal-coded.asm',
  'bal-modelled.asm',
  'bal-predicted.asm',
  'bal-quick.asm',
)
codec_includes += include_directories('.')
