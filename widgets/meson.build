widgets_lib = static_library('bal-widgets',
  'bal-cairo.c',
  'bal-canvas.c',
  'bal-colour-button.c',
  'bal-memory-bar.c',
  'bal-palette.c',
  'bal-room-canvas.c',
  'bal-room-overlays.c',
  'bal-room-surface.c',
  'bal-thumbnail.c',
  dependencies: [video, adwaita, libm],
)
widgets = declare_dependency(link_with: widgets_lib, include_directories: '.', dependencies: [video, adwaita, libm])
