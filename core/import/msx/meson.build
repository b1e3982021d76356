importers_sources += files(
  'bal-bsave.c',
  'bal-msx-screen.c',
  'bal-msx-table-importers.c',
  'bal-nmsxtiles-importer.c',
  'bal-palette-importer.c',
  'bal-sc2-importer.c',
  'bal-sc5-importer.c',
)
