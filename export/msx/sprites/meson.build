export_sources += files('bal-msx-sprite-pool.c', 'bal-msx-sprite-sheet.c')
export_routines += files('bal-msx-sprite-dispatch.asm', 'bal-msx-sprites.asm')
