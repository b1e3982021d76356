export_sources += files('bal-zx-moves.c')
export_routines += files(
  'bal-zx-fade.asm',
  'bal-zx-scroll.asm',
  'bal-zx-shift.asm',
  'bal-zx-slide.asm',
)
