window_sources += files(
  'bal-import-dialog.c',
  'bal-import-form.c',
  'bal-import-preview.c',
)
window_includes += include_directories('.')
