editing_sources += files(
  'bal-autosave.c',
  'bal-document.c',
  'bal-editor.c',
  'bal-file-watch.c',
  'bal-link-watcher.c',
  'bal-meter.c',
  'bal-planner.c',
  'bal-solver.c',
  'bal-task.c',
  'bal-preferences.c',
  'bal-recovery.c',
  'bal-sprite-choice.c',
  'bal-subject.c',
)
editing_includes += include_directories('.')
