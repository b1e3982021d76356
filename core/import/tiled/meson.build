importers_sources += files(
  'bal-tiled-animation.c',
  'bal-tiled-build.c',
  'bal-tiled-classes.c',
  'bal-tiled-collisions.c',
  'bal-tiled-details.c',
  'bal-tiled-game-maker.c',
  'bal-tiled-importer.c',
  'bal-tiled-map.c',
  'bal-tiled-numbers.c',
  'bal-tiled-origins.c',
  'bal-tiled-restore.c',
  'bal-tiled-stacks.c',
  'bal-tiled-tiles.c',
  'bal-tiled-tileset.c',
  'bal-tiled-world.c',
  'bal-tiled.c',
)
importers_includes += include_directories('.')
subdir('objects')
subdir('syntax')
