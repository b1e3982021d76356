export_sources += files(
  'bal-zx-screen-forms.c',
  'bal-zx-screen-model.c',
  'bal-zx-screen-search.c',
  'bal-zx-screens.c',
)
export_routines += files(
  'bal-zx-put-cells.asm',
  'bal-zx-show-bands.asm',
  'bal-zx-show-banked.asm',
  'bal-zx-show-cells.asm',
  'bal-zx-show-columns.asm',
  'bal-zx-show-modelled.asm',
  'bal-zx-show-raw.asm',
  'bal-zx-show-thirds.asm',
  'bal-zx-show-zx0.asm',
  'bal-zx-unpack-measured.asm',
)
