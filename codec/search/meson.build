codec_sources += files(
  'bal-choice.c',
  'bal-packing.c',
  'bal-trials.c',
  'bal-unpacker.c',
)
codec_routines += files(
  'bal-unpacker-choose.asm',
  'bal-unpacker.asm',
)
codec_includes += include_directories('.')
