model_sources += files(
  'bal-alike-tiles.c',
  'bal-area-edits.c',
  'bal-history.c',
  'bal-room-edits.c',
  'bal-scatter.c',
  'bal-screen-edits.c',
  'bal-tile-edits.c',
  'bal-tile-usage.c',
  'bal-world-edits.c',
)
model_includes += include_directories('.')
