window_sources += files(
  'bal-emulator-dialog.c',
  'bal-emulator.c',
  'bal-run-actions.c',
)
window_includes += include_directories('.')
