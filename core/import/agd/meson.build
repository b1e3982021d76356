importers_sources += files(
  'bal-agd-cast.c',
  'bal-agd-importer.c',
  'bal-agd-text.c',
  'bal-agd.c',
)
