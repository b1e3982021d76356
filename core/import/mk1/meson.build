importers_sources += files(
  'bal-ene-importer.c',
  'bal-ene.c',
  'bal-mk1-config.c',
  'bal-mk1-game.c',
  'bal-mk1-importer.c',
  'bal-mk1-items.c',
  'bal-mk1-sheets.c',
)
