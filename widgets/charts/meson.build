widgets_sources += files(
  'bal-address-map.c',
  'bal-chart.c',
  'bal-memory-bar.c',
)
widgets_includes += include_directories('.')
