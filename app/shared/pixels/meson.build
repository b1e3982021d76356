window_sources += files(
  'bal-asset-list.c',
  'bal-paste-dialog.c',
  'bal-picture-actions.c',
  'bal-picture-clipboard.c',
  'bal-picture-editor.c',
  'bal-save-picture.c',
  'bal-sheet-options.c',
)
window_includes += include_directories('.')
