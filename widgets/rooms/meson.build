widgets_sources += files(
  'bal-clash-marks.c',
  'bal-clash-sample.c',
  'bal-object-marks.c',
  'bal-room-canvas.c',
  'bal-room-card.c',
  'bal-room-overlays.c',
  'bal-room-surface.c',
  'bal-thumbnail-cache.c',
  'bal-thumbnail.c',
)
widgets_includes += include_directories('.')
