export_sources += files(
  'bal-msx-drawing.c',
  'bal-msx-packed-tiles.c',
  'bal-msx-tables.c',
)
export_routines += files(
  'bal-msx-draw-room.asm',
  'bal-msx-load-pages.asm',
  'bal-msx-load-patterns.asm',
  'bal-msx-name-cells.asm',
  'bal-msx-name-pictures.asm',
  'bal-msx-page-cells.asm',
  'bal-msx-page-pictures.asm',
  'bal-msx-scroll.asm',
  'bal-msx-show-cell.asm',
  'bal-msx-unpack.asm',
  'bal-msx-vdp.asm',
)
