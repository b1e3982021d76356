widgets_sources += files(
  'bal-scroll-map.c',
  'bal-world-map.c',
  'bal-world-marks.c',
)
widgets_includes += include_directories('.')
