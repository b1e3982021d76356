model_sources += files(
  'bal-cast-checks.c',
  'bal-checks.c',
  'bal-piece-check.c',
  'bal-reach.c',
  'bal-survey.c',
)
model_includes += include_directories('.')
