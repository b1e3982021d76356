window_sources += files(
  'bal-area-dialog.c',
  'bal-convert-dialog.c',
  'bal-export-dialog.c',
  'bal-export-preview.c',
  'bal-new-dialog.c',
  'bal-option-row.c',
)
window_includes += include_directories('.')
