video_sources += files(
  'bal-font-edits.c',
  'bal-picture-edits.c',
  'bal-sketch.c',
  'bal-sprite-edits.c',
)
video_includes += include_directories('.')
