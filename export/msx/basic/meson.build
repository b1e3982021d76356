export_sources += files(
  'bal-basic-enemies.c',
  'bal-format-msx-basic.c',
)
