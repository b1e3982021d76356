importers_sources += files(
  'bal-tiled-data.c',
  'bal-tiled-parse.c',
  'bal-tiled-tree.c',
  'bal-tiled-xml.c',
)
importers_includes += include_directories('.')
