export_sources += files(
  'bal-asset-costs.c',
  'bal-budget.c',
  'bal-measure.c',
  'bal-part.c',
  'bal-trade-off.c',
)
export_includes += include_directories('.')
