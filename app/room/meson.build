window_sources += files(
  'bal-clash-bar.c',
  'bal-reach-bar.c',
  'bal-room-actions.c',
  'bal-room-page.c',
  'bal-room-status.c',
  'bal-room-view.c',
  'bal-tool-bar.c',
)
window_includes += include_directories('.')
subdir('panels')
