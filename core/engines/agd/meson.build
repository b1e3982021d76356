engines_sources += files(
  'bal-agd-engine.c',
  'bal-agd-game.c',
  'bal-agd-list.c',
  'bal-agd-map.c',
  'bal-agd-rules.c',
  'bal-agd-script.c',
  'bal-agd-writer.c',
)
