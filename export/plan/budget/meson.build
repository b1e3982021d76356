export_sources += files(
  'bal-advice.c',
  'bal-asset-costs.c',
  'bal-budget.c',
  'bal-measure.c',
  'bal-part.c',
  'bal-trade-off.c',
)
export_includes += include_directories('.')
