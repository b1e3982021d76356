codec_sources += files(
  'bal-coded.c',
  'bal-dictionary.c',
  'bal-learning.c',
  'bal-model.c',
  'bal-modelled.c',
  'bal-predicted.c',
)
codec_routines += files(
  'bal-coded.asm',
  'bal-modelled.asm',
  'bal-predicted.asm',
)
codec_includes += include_directories('.')
