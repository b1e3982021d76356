codec_sources += files(
  'bal-basic.c',
  'bal-box.c',
  'bal-cover.c',
  'bal-flow.c',
  'bal-mixed.c',
  'bal-raw.c',
  'bal-runs.c',
  'bal-sparse.c',
)
codec_routines += files(
  'bal-basic.asm',
  'bal-box.asm',
  'bal-horizontal.asm',
  'bal-mixed.asm',
  'bal-raw-columns.asm',
  'bal-raw.asm',
  'bal-sparse-blank.asm',
  'bal-sparse-locate-xy.asm',
  'bal-sparse-locate.asm',
  'bal-vertical.asm',
)
codec_includes += include_directories('.')
