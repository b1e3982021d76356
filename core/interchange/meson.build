interchange_sources = files(
  'bal-png.c',
  'bal-screen-file.c',
  'bal-sheet-file.c',
  'bal-tmx-cast.c',
)
interchange_includes = [include_directories('.')]

interchange_lib = static_library('bal-interchange', interchange_sources,
  include_directories: interchange_includes,
  dependencies: [video, jansson, libpng],
  c_pch: glib_pch,
)
interchange = declare_dependency(link_with: interchange_lib, include_directories: interchange_includes, dependencies: video)
