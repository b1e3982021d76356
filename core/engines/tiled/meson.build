engines_sources += files(
  'bal-game-maker-costs.c',
  'bal-tiled-document.c',
  'bal-tiled-engines.c',
  'bal-tiled-print.c',
  'bal-tiled-rules.c',
  'bal-tiled-spans.c',
  'bal-tiled-view.c',
  'bal-tiled-write-cells.c',
  'bal-tiled-write-fields.c',
  'bal-tiled-write-objects.c',
  'bal-tiled-write.c',
  'bal-zxp-write.c',
)
