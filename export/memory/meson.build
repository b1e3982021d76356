export_sources += files(
  'bal-memory.c',
  'bal-memory-regions.c',
)
export_includes += include_directories('.')
