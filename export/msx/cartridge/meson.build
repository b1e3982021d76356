export_sources += files('bal-format-rom.c')
export_routines += files(
  'bal-msx-cartridge.asm',
  'bal-msx-demo.asm',
)
