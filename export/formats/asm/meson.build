export_sources += files(
  'bal-format-asm.c',
  'bal-format-bin.c',
  'bal-pasmo.c',
  'bal-sdas.c',
)
export_includes += include_directories('.')
