export_sources += files(
  'bal-format-tmx.c',
  'bal-tmx-details.c',
  'bal-tmx-objects.c',
  'bal-tmx-writer.c',
)
