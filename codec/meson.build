embed_z80 = [find_program('../build-aux/embed-z80.py'), find_program('pasmo'), '@OUTPUT@', '@INPUT@']

codec_z80 = custom_target('codec-z80',
  input: files(
    'bal-basic.asm',
    'bal-horizontal.asm',
    'bal-mixed.asm',
    'bal-raw.asm',
    'bal-raw-columns.asm',
    'bal-sparse-blank.asm',
    'bal-sparse-locate.asm',
    'bal-sparse-locate-xy.asm',
    'bal-unpacker.asm',
    'bal-unpacker-choose.asm',
    'bal-vertical.asm',
  ),
  output: ['bal-codec-z80.c', 'bal-codec-z80.h'],
  command: embed_z80,
)

codec_lib = static_library('bal-codec',
  'bal-basic.c',
  'bal-choice.c',
  'bal-cover.c',
  'bal-encode.c',
  'bal-encoding.c',
  'bal-flow.c',
  'bal-mixed.c',
  'bal-packing.c',
  'bal-raw.c',
  'bal-routine.c',
  'bal-runs.c',
  'bal-sparse.c',
  'bal-unpacker.c',
  codec_z80,
  dependencies: glib,
)
codec = declare_dependency(link_with: codec_lib, include_directories: '.', dependencies: glib)
