tmx_sources = files(
  '../../bal-omissions.c',
  'bal-format-tmx.c',
  'bal-tmx-details.c',
  'bal-tmx-objects.c',
  'bal-tmx-writer.c',
)
