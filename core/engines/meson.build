engines_sources = files(
  'bal-engine-rules.c',
  'bal-engine-table.c',
  'bal-engine.c',
  'bal-losses.c',
  'bal-master-import.c',
  'bal-pairing.c',
  'bal-read-again.c',
  'bal-splices.c',
  'bal-write-back.c',
)
engines_includes = [include_directories('.')]
subdir('agd')
subdir('mk1')
subdir('tiled')

engines_lib = static_library('bal-engines', engines_sources,
  include_directories: engines_includes,
  dependencies: [codec, importers, jansson, libm],
  c_pch: glib_pch,
)
engines = declare_dependency(link_with: engines_lib, include_directories: engines_includes, dependencies: importers)
