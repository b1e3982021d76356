export_sources += files(
  'bal-format-csv.c',
  'bal-format.c',
  'bal-functions.c',
  'bal-omissions.c',
  'bal-rule-text.c',
)
export_includes += include_directories('.')
subdir('asm')
subdir('c')
subdir('tiled')
