window_sources += files(
  'bal-graphic-panel.c',
  'bal-override-panel.c',
  'bal-property-panel.c',
  'bal-scatter-panel.c',
  'bal-shadow-panel.c',
  'bal-size-list.c',
  'bal-stamp-panel.c',
  'bal-terrain-panel.c',
  'bal-tile-panel.c',
)
window_includes += include_directories('.')
