/* Attribute clash: what drawing a sprite does to colours that it should have left alone. */
#pragma once

#include "bal-room.h"
#include "bal-screen.h"

typedef enum {
    BAL_CLASH_SCENERY = 1 << 0, /* the scenery takes the sprite's colours */
    BAL_CLASH_SPRITE = 1 << 1,  /* the sprite takes the scenery's */
} BalClashKind;

typedef struct {
    BalPoint cell; /* a character cell of the screen */
    BalClashKind kinds;
} BalClash;

/* Draws a sprite at a character cell. Returns a BalClash for each cell in which a pixel shows in the wrong colour. */
GArray *bal_clash_draw(BalScreen *screen, const BalBlit *sprite, int column, int row);
