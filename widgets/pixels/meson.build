widgets_sources += files(
  'bal-colour-button.c',
  'bal-pen-bar.c',
  'bal-pixel-canvas.c',
  'bal-repeat-view.c',
)
widgets_includes += include_directories('.')
