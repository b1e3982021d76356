importers_sources += files(
  'bal-cast-merge.c',
  'bal-import-build.c',
  'bal-import-font.c',
  'bal-import-merge.c',
  'bal-import-objects.c',
  'bal-import-properties.c',
  'bal-import-screen.c',
  'bal-import-sprites.c',
  'bal-picture-rooms.c',
  'bal-placeholder.c',
  'bal-room-sizes.c',
  'bal-sheet-holes.c',
  'bal-tile-sheet.c',
)
importers_includes += include_directories('.')
