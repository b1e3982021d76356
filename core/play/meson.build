play_lib = static_library('bal-play',
  'bal-actor.c',
  'bal-fate.c',
  'bal-hero.c',
  'bal-maze.c',
  'bal-start.c',
  'bal-walk.c',
  dependencies: video,
)
play = declare_dependency(link_with: play_lib, include_directories: '.', dependencies: video)
