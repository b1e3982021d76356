tiled_sources = files(
  'bal-tiled-build.c',
  'bal-tiled-data.c',
  'bal-tiled-importer.c',
  'bal-tiled-map.c',
  'bal-tiled-numbers.c',
  'bal-tiled-objects.c',
  'bal-tiled-restore.c',
  'bal-tiled-tiles.c',
  'bal-tiled-tileset.c',
  'bal-tiled-tree.c',
  'bal-tiled-world.c',
  'bal-tiled-xml.c',
)
