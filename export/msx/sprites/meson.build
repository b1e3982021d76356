export_sources += files('bal-msx-sprite-sheet.c')
export_routines += files('bal-msx-sprites.asm')
