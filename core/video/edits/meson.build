video_sources += files(
  'bal-clip-image.c',
  'bal-font-edits.c',
  'bal-mosaic.c',
  'bal-patch.c',
  'bal-picture-edits.c',
  'bal-sketch.c',
  'bal-sprite-edits.c',
  'bal-stamping.c',
)
video_includes += include_directories('.')
