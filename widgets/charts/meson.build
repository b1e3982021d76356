widgets_sources += files(
  'bal-chart.c',
  'bal-memory-bar.c',
)
widgets_includes += include_directories('.')
