starter_sources = files('bal-starter.c')
starter_includes = [include_directories('.')]

starter_lib = static_library('bal-starter', starter_sources, art_resources,
  include_directories: starter_includes,
  dependencies: video,
)
starter = declare_dependency(link_with: starter_lib, include_directories: starter_includes, dependencies: video)
