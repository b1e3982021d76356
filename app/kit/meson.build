window_sources += files(
  'bal-animation-clock.c',
  'bal-controls.c',
  'bal-dialogs.c',
  'bal-form.c',
  'bal-game-clock.c',
  'bal-lazy-page.c',
  'bal-panel.c',
  'bal-remember.c',
  'bal-typed-number.c',
  'bal-zoom-bar.c',
)
window_includes += include_directories('.')
