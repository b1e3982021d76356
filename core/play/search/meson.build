play_sources += files(
  'bal-game-checks.c',
  'bal-graph.c',
  'bal-leg.c',
  'bal-moves.c',
  'bal-poses.c',
  'bal-quest.c',
  'bal-route.c',
  'bal-sets.c',
  'bal-solution.c',
  'bal-stations.c',
  'bal-trails.c',
  'bal-zones.c',
)
play_includes += include_directories('.')
