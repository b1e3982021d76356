window_sources += files(
  'bal-arrange-view.c',
  'bal-brush-panel.c',
  'bal-cells-form.c',
  'bal-place-panel.c',
  'bal-screens-page.c',
  'bal-stamp-picker.c',
)
window_includes += include_directories('.')
