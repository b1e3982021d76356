play_sources = files(
  'bal-actor.c',
  'bal-fate.c',
  'bal-hero.c',
  'bal-maze.c',
  'bal-start.c',
  'bal-walk.c',
)
play_includes = [include_directories('.')]
subdir('search')

play_lib = static_library('bal-play', play_sources,
  include_directories: play_includes,
  dependencies: video,
  override_options: hot_options,
  c_pch: glib_pch,
)
play = declare_dependency(link_with: play_lib, include_directories: play_includes, dependencies: video)
