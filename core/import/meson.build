importers_sources = files(
  'bal-foreign-importer.c',
  'bal-import-options.c',
  'bal-import-picture.c',
  'bal-import.c',
  'bal-importer.c',
  'bal-png-importer.c',
  'bal-source.c',
  'bal-tile-link.c',
)
importers_includes = [include_directories('.')]
subdir('agd')
subdir('build')
subdir('mappy')
subdir('mk1')
subdir('msx')
subdir('text')
subdir('tiled')
subdir('zx')

importers_lib = static_library('bal-import', importers_sources,
  include_directories: importers_includes,
  dependencies: [interchange, starter, jansson, libm, libzstd],
  c_pch: glib_pch,
)
importers = declare_dependency(link_with: importers_lib, include_directories: importers_includes, dependencies: [interchange, starter])
