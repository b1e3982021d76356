codec_sources = files(
  'bal-encode.c',
  'bal-encoding.c',
)
codec_routines = []
codec_includes = [include_directories('.')]
subdir('encodings')
subdir('search')
subdir('z80')
subdir('zx0')

embed_z80 = [find_program('../build-aux/embed-z80.py'), find_program('pasmo'), '@OUTPUT@', '@INPUT@']
codec_z80 = custom_target('codec-z80', input: codec_routines, output: ['bal-codec-z80.c', 'bal-codec-z80.h'], command: embed_z80)

codec_lib = static_library('bal-codec', codec_sources, codec_z80,
  include_directories: codec_includes,
  dependencies: [glib, libm],
  override_options: hot_options,
  c_pch: glib_pch,
)
codec = declare_dependency(link_with: codec_lib, include_directories: codec_includes, dependencies: glib)
