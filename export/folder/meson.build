export_sources += files(
  'bal-files.c',
  'bal-folder.c',
)
export_includes += include_directories('.')
