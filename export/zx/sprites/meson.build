export_sources += files('bal-zx-sprites.c')
export_routines += files(
  'bal-zx-sprite-colours.asm',
  'bal-zx-sprite-lines.asm',
  'bal-zx-sprite-place.asm',
)
