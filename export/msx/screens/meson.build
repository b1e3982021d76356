export_sources += files(
  'bal-msx-printing.c',
  'bal-msx-screens.c',
  'bal-msx-transfers.c',
)
export_routines += files(
  'bal-msx-name-glyph.asm',
  'bal-msx-page-glyph.asm',
  'bal-msx-show.asm',
  'bal-msx-slots.asm',
)
