model_sources += files(
  'bal-disk.c',
  'bal-error.c',
  'bal-json.c',
  'bal-language.c',
  'bal-list.c',
  'bal-staging.c',
  'bal-swap.c',
  is_windows ? 'bal-system-windows.c' : 'bal-system-unix.c',
  'bal-value.c',
)
model_includes += include_directories('.')
