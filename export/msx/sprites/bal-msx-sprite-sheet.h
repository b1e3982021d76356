/* The MSX's sprites.asm, and hardware sprites as the VDP takes them. */
#pragma once

#include "bal-pieces.h"
#include "bal-plan-private.h"

enum { BAL_SPRITE_PATTERN_BYTES = 32 };

/* Where the BIOS keeps them. */
typedef struct {
    int attributes, patterns;
    int colours; /* of each line, just below the attributes; 0 where a sprite has one colour */
    int last_y;  /* hides a sprite and all after it */
} BalSpriteTables;

const BalSpriteTables *bal_msx_get_sprite_tables(const BalMachine *machine);

/* Adds the piece's pixels to those that `pattern` has. */
void bal_msx_draw_pattern(const BalSpritePiece *piece, guint8 pattern[BAL_SPRITE_PATTERN_BYTES]);

void bal_msx_add_sprites(BalPlan *plan, BalUnit *unit);
