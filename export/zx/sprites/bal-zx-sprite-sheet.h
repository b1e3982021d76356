/* Where each of the Spectrum's sprites lies, and which routines serve it. */
#pragma once

#include "bal-blocks.h"
#include "bal-zx-sprite-routines.h"

/* Away is packed for the work area or, on the 128K, in a bank. */
typedef enum { BAL_IN_EXPORT, BAL_AWAY, BAL_WHEREABOUTS_COUNT } BalWhereabouts;

typedef struct {
    const BalSpriteImages *images;
    BalWhereabouts whereabouts;
    BalPooledSprite pooled;
    BalSpriteCall calls[BAL_VERB_COUNT];
} BalSheetSprite;

typedef struct {
    GPtrArray *images;
    BalImagePool pools[BAL_WHEREABOUTS_COUNT];
    GArray *away; /* a BalShare for each sprite of that pool */
    BalSpriteRoutines *routines;
    int count;
    BalSheetSprite sprites[];
} BalSpriteSheet;

/* The smallest way to hold the plan's sprites, with at most `room_away` bytes of them away. */
BalSpriteSheet *bal_sprite_sheet_new(BalPlan *plan, int room_away);
void bal_sprite_sheet_free(BalSpriteSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSpriteSheet, bal_sprite_sheet_free)
