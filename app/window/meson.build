window_sources += files(
  'bal-application.c',
  'bal-disk-bar.c',
  'bal-export-button.c',
  'bal-footer.c',
  'bal-recent.c',
  'bal-recovery-offer.c',
  'bal-welcome.c',
  'bal-window.c',
  'bal-write-back-button.c',
)
window_includes += include_directories('.')
