window_sources += files(
  'bal-animation-panel.c',
  'bal-clash-mapper.c',
  'bal-clash-view.c',
  'bal-frame-list.c',
  'bal-mode-table.c',
  'bal-sprite-settings.c',
  'bal-sprites-page.c',
  'bal-storage-choice.c',
)
window_includes += include_directories('.')
