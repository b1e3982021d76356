export_sources += files(
  'bal-demo-project.c',
  'bal-demo-screens.c',
  'bal-demo-source.c',
  'bal-demo-symbols.c',
  'bal-demo-tables.c',
  'bal-demo.c',
)
export_routines += files(
  'bal-demo-actors.asm',
  'bal-demo-cells.asm',
  'bal-demo-game.asm',
  'bal-demo-hero.asm',
  'bal-demo-scenes.asm',
  'bal-demo-things.asm',
)
