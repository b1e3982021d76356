widgets_sources += files(
  'bal-cairo.c',
  'bal-canvas-input.c',
  'bal-canvas.c',
  'bal-patchwork.c',
  'bal-wrap-box.c',
)
widgets_includes += include_directories('.')
