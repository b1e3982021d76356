importers_sources += files(
  'bal-scr-importer.c',
  'bal-sev-importer.c',
  'bal-zxp-importer.c',
)
