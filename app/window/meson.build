window_sources += files(
  'bal-application.c',
  'bal-commands.c',
  'bal-disk-bar.c',
  'bal-export-button.c',
  'bal-finder.c',
  'bal-footer.c',
  'bal-manual.c',
  'bal-recent.c',
  'bal-recovery-offer.c',
  'bal-welcome.c',
  'bal-window.c',
  'bal-write-back-button.c',
)
window_includes += include_directories('.')
