widgets_sources += files(
  'bal-group-chart.c',
  'bal-palette.c',
  'bal-sheet-view.c',
  'bal-tile-grid.c',
)
widgets_includes += include_directories('.')
