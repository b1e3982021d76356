export_sources += files(
  'bal-cell-bytes.c',
  'bal-labels.c',
  'bal-listing.c',
  'bal-titles.c',
  'bal-unit.c',
)
export_includes += include_directories('.')
