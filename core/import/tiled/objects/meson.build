importers_sources += files(
  'bal-tiled-fields.c',
  'bal-tiled-figure.c',
  'bal-tiled-objects.c',
  'bal-tiled-references.c',
  'bal-tiled-template.c',
)
importers_includes += include_directories('.')
