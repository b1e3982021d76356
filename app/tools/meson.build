editing_sources += files(
  'bal-area-tools.c',
  'bal-asset-commands.c',
  'bal-brush-commands.c',
  'bal-brush-tools.c',
  'bal-cell-commands.c',
  'bal-object-commands.c',
  'bal-pick-tool.c',
  'bal-room-commands.c',
  'bal-scenery-tools.c',
  'bal-screen-commands.c',
  'bal-select-tools.c',
  'bal-sprite-commands.c',
  'bal-stroke.c',
  'bal-terrain-tool.c',
  'bal-tile-commands.c',
  'bal-tool.c',
)
editing_includes += include_directories('.')
