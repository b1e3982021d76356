widgets_sources += files(
  'bal-cairo.c',
  'bal-canvas-input.c',
  'bal-canvas.c',
  'bal-patchwork.c',
)
widgets_includes += include_directories('.')
