export_sources += files(
  'bal-banking.c',
  'bal-blocks.c',
  'bal-object-record.c',
  'bal-packed-pictures.c',
  'bal-plan-choices.c',
  'bal-plan-exits.c',
  'bal-plan-map.c',
  'bal-plan-memory.c',
  'bal-plan-objects.c',
  'bal-plan-packing.c',
  'bal-plan-private.c',
  'bal-plan-rooms.c',
  'bal-plan-rules.c',
  'bal-plan-scenery.c',
  'bal-plan-table.c',
  'bal-plan-tiles.c',
  'bal-plan-work.c',
  'bal-plan-world.c',
  'bal-plan.c',
  'bal-shared-cells.c',
  'bal-sprite-entries.c',
)
export_includes += include_directories('.')
subdir('budget')
subdir('routines')
subdir('screens')
subdir('text')
