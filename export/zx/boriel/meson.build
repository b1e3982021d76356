export_sources += files(
  'bal-boriel-functions.c',
  'bal-format-boriel.c',
)
