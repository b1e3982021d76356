export_sources += files(
  'bal-folder.c',
  'bal-swap.c',
)
export_includes += include_directories('.')
