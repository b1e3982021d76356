model_sources = []
model_includes = []
subdir('base')
subdir('cast')
subdir('checks')
subdir('edits')
subdir('file')
subdir('kinds')
subdir('values')

model_lib = static_library('bal-model', model_sources,
  include_directories: model_includes,
  dependencies: [glib, jansson, shlwapi],
  c_pch: glib_pch,
)
model = declare_dependency(link_with: model_lib, include_directories: model_includes, dependencies: glib)
