export_routines += files(
  'bal-collisions.asm',
  'bal-draw-layers.asm',
  'bal-draw-shadows.asm',
  'bal-find-entries.asm',
)
