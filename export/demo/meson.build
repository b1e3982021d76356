export_sources += files(
  'bal-demo-project.c',
  'bal-demo-screens.c',
  'bal-demo-tables.c',
  'bal-demo.c',
)
export_routines += files(
  'bal-demo-actors.asm',
  'bal-demo-cells.asm',
  'bal-demo-game.asm',
  'bal-demo-hero.asm',
  'bal-demo-opening.asm',
)
