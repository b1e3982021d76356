export_routines += files(
  'bal-collisions.asm',
  'bal-draw-bands.asm',
  'bal-draw-layers.asm',
  'bal-draw-shadows.asm',
  'bal-fetch-block.asm',
  'bal-find-entries.asm',
  'bal-find-exit.asm',
  'bal-room-objects.asm',
  'bal-work.asm',
)
