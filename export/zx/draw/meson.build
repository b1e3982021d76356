export_sources += files(
  'bal-zx-backgrounds.c',
  'bal-zx-drawing.c',
  'bal-zx-packed-tiles.c',
)
export_routines += files(
  'bal-zx-copy.asm',
  'bal-zx-draw-fast.asm',
  'bal-zx-draw-picture.asm',
  'bal-zx-draw-plain.asm',
  'bal-zx-draw-room.asm',
  'bal-zx-draw-shared.asm',
  'bal-zx-draw-tile.asm',
  'bal-zx-glyph.asm',
  'bal-zx-scenery.asm',
  'bal-zx-show-cell.asm',
  'bal-zx-stage-places.asm',
  'bal-zx-stage.asm',
  'bal-zx-unpack-tiles.asm',
)
