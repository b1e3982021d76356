window_sources += files(
  'bal-link-bar.c',
  'bal-palette-editor.c',
  'bal-room-preview.c',
  'bal-store-panel.c',
  'bal-subject-details.c',
  'bal-tile-frames.c',
  'bal-tiles-page.c',
  'bal-tileset-panel.c',
  'bal-usage-list.c',
)
window_includes += include_directories('.')
