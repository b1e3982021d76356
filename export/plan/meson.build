export_sources += files(
  'bal-object-record.c',
  'bal-plan-changes.c',
  'bal-plan-choices.c',
  'bal-plan-exits.c',
  'bal-plan-map.c',
  'bal-plan-memory.c',
  'bal-plan-names.c',
  'bal-plan-objects.c',
  'bal-plan-private.c',
  'bal-plan-rooms.c',
  'bal-plan-rules.c',
  'bal-plan-scenery.c',
  'bal-plan-table.c',
  'bal-plan-tiles.c',
  'bal-plan-world.c',
  'bal-plan.c',
  'bal-shared-cells.c',
  'bal-sprite-entries.c',
)
export_includes += include_directories('.')
subdir('budget')
subdir('packing')
subdir('routines')
subdir('screens')
subdir('text')
