export_sources += files(
  'bal-banking.c',
  'bal-blocks.c',
  'bal-packed-pictures.c',
  'bal-plan-packing.c',
  'bal-plan-work.c',
)
export_includes += include_directories('.')
