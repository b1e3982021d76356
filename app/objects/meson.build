window_sources += files(
  'bal-cast-forms.c',
  'bal-choices-button.c',
  'bal-field-table.c',
  'bal-object-inspector.c',
  'bal-object-view.c',
  'bal-objects-page.c',
  'bal-pick-button.c',
  'bal-record-panel.c',
  'bal-type-list.c',
  'bal-walk-view.c',
)
window_includes += include_directories('.')
