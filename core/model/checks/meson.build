model_sources += files(
  'bal-cast-checks.c',
  'bal-checks.c',
  'bal-piece-check.c',
  'bal-reach.c',
  'bal-survey.c',
  'bal-text-checks.c',
)
model_includes += include_directories('.')
