window_sources += files(
  'bal-font-view.c',
  'bal-message-view.c',
  'bal-text-page.c',
)
window_includes += include_directories('.')
