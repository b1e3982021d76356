window_sources += files(
  'bal-backdrop-file.c',
  'bal-background-editor.c',
  'bal-exit-button.c',
  'bal-exit-chooser.c',
  'bal-picker.c',
  'bal-room-inspector.c',
  'bal-room-item.c',
  'bal-room-label.c',
  'bal-room-list.c',
  'bal-tileset-chooser.c',
  'bal-travel-actions.c',
)
window_includes += include_directories('.')
