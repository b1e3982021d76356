video_sources += files(
  'bal-cell-fit.c',
  'bal-colour-map.c',
  'bal-convert.c',
  'bal-dots.c',
  'bal-group-fit.c',
  'bal-palette-fit.c',
)
video_includes += include_directories('.')
