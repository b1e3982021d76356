/* Rooms whose animated tiles have moved on. Only cells move: backgrounds and large graphics keep still. */
#pragma once

#include "bal-render.h"

/* As bal_draw_room(), after so many steps of the game. */
void bal_draw_room_at_step(BalScreen *screen, const BalProject *project, const BalRoom *room, int steps);

/* The run of steps through which every cell keeps its picture. */
typedef struct {
    int first, end; /* 0 and G_MAXINT where nothing is animated */
} BalStillSpell;

BalStillSpell bal_layout_find_still_spell(const BalLayout *cells, const BalTileset *tileset, int steps);
