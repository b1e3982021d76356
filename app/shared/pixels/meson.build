window_sources += files(
  'bal-asset-list.c',
  'bal-picture-actions.c',
  'bal-picture-editor.c',
)
window_includes += include_directories('.')
