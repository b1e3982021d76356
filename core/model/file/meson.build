model_sources += files(
  'bal-cast-json.c',
  'bal-companion.c',
  'bal-master-json.c',
  'bal-output-json.c',
  'bal-project-json.c',
  'bal-project-lists.c',
  'bal-project-paths.c',
  'bal-project-read.c',
  'bal-project-seal.c',
  'bal-project-write.c',
  'bal-scenery-json.c',
  'bal-techniques-json.c',
)
model_includes += include_directories('.')
