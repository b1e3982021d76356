importers_sources += files(
  'bal-asm-importer.c',
  'bal-basic-importer.c',
  'bal-c-importer.c',
  'bal-code-blocks.c',
  'bal-code-comments.c',
  'bal-code-values.c',
  'bal-code.c',
  'bal-csv-importer.c',
  'bal-numbers-map.c',
  'bal-numbers-sprites.c',
  'bal-numbers-tiles.c',
  'bal-numbers.c',
)
importers_includes += include_directories('.')
