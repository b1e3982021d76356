importers_sources += files(
  'bal-ch8-importer.c',
  'bal-scr-importer.c',
  'bal-sev-importer.c',
  'bal-zxp-importer.c',
)
