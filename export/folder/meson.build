export_sources += files(
  'bal-files.c',
  'bal-folder.c',
  'bal-swap.c',
)
export_includes += include_directories('.')
