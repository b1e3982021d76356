video_sources += files(
  'bal-font-edits.c',
  'bal-patch.c',
  'bal-picture-edits.c',
  'bal-sketch.c',
  'bal-sprite-edits.c',
  'bal-stamping.c',
)
video_includes += include_directories('.')
