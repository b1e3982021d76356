window_sources += files(
  'bal-asset-cost.c',
  'bal-budget-view.c',
  'bal-encoding-titles.c',
  'bal-machine-choice.c',
  'bal-technique-forms.c',
)
window_includes += include_directories('.')
