model_sources += files(
  'bal-cast-edits.c',
  'bal-changes.c',
  'bal-fields.c',
  'bal-serials.c',
  'bal-tile-objects.c',
  'bal-touch.c',
)
model_includes += include_directories('.')
