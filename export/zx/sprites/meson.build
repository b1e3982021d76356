export_sources += files(
  'bal-zx-sprite-cost.c',
  'bal-zx-sprite-images.c',
  'bal-zx-sprite-routines.c',
  'bal-zx-sprite-sheet.c',
  'bal-zx-sprites.c',
)
export_routines += files(
  'bal-zx-attributes.asm',
  'bal-zx-sprite-colours.asm',
  'bal-zx-sprite-dispatch.asm',
  'bal-zx-sprite-find.asm',
  'bal-zx-sprite-lines.asm',
  'bal-zx-sprite-pass.asm',
  'bal-zx-sprite-place.asm',
  'bal-zx-sprite-reverse.asm',
  'bal-zx-sprite-spill.asm',
  'bal-zx-sprite-strip.asm',
)
