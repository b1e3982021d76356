importers_sources += files(
  'bal-bsave.c',
  'bal-palette-importer.c',
  'bal-sc2-importer.c',
  'bal-sc5-importer.c',
)
