importers_sources += files(
  'bal-fmp-importer.c',
  'bal-fmp-tiles.c',
  'bal-map-header.c',
  'bal-map-importer.c',
  'bal-mappy.c',
)
