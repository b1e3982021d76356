model_sources += files(
  'bal-disk.c',
  'bal-error.c',
  'bal-json.c',
  'bal-list.c',
  'bal-staging.c',
  'bal-swap.c',
  'bal-value.c',
)
model_includes += include_directories('.')
