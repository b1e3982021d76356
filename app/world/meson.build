window_sources += files(
  'bal-connection-table.c',
  'bal-scroll-view.c',
  'bal-transition-view.c',
  'bal-world-page.c',
  'bal-world-view.c',
)
window_includes += include_directories('.')
