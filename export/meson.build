export_sources = files(
  'bal-conversion.c',
  'bal-export-options.c',
  'bal-export.c',
  'bal-formats.c',
  'bal-targets.c',
)
export_routines = []
export_includes = [include_directories('.')]
subdir('demo')
subdir('engines')
subdir('folder')
subdir('formats')
subdir('memory')
subdir('msx')
subdir('plan')
subdir('units')
subdir('zx')

export_z80 = custom_target('export-z80', input: export_routines, output: ['bal-export-z80.c', 'bal-export-z80.h'], command: embed_z80)

export_lib = static_library('bal-export', export_sources, export_z80,
  include_directories: export_includes,
  dependencies: [codec, interchange, play, starter, jansson],
  c_pch: glib_pch,
)
export = declare_dependency(link_with: export_lib, include_directories: export_includes, dependencies: [codec, video])
