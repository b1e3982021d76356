window_sources += files(
  'bal-advice-list.c',
  'bal-adviser.c',
  'bal-alike-dialog.c',
  'bal-bank-panel.c',
  'bal-cost-list.c',
  'bal-engine-panel.c',
  'bal-map-panel.c',
  'bal-memory-page.c',
  'bal-packing-panel.c',
  'bal-reserved-panel.c',
  'bal-room-ranking.c',
  'bal-table-panel.c',
  'bal-trade-off-panel.c',
  'bal-video-panel.c',
)
window_includes += include_directories('.')
