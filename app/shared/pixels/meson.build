window_sources += files(
  'bal-picture-actions.c',
  'bal-picture-editor.c',
  'bal-picture-rows.c',
)
window_includes += include_directories('.')
