/* The routines of the Spectrum's sprites. Sprites of one shape that are drawn the same way share one. */
#pragma once

#include "bal-unit.h"
#include "bal-zx-sprite-images.h"

typedef enum { BAL_VERB_DRAW, BAL_VERB_ERASE, BAL_VERB_SAVE, BAL_VERB_COUNT } BalVerb;

/* Those that have been asked for. */
typedef struct BalSpriteRoutines BalSpriteRoutines;

BalSpriteRoutines *bal_sprite_routines_new(void);
void bal_sprite_routines_free(BalSpriteRoutines *routines);

typedef struct {
    const char *label;    /* which `routines` owns; NULL where the sprite saves nothing */
    gboolean takes_frame; /* in A, with the sprite's frames at DE */
} BalSpriteCall;

BalSpriteCall bal_sprite_routines_ask(BalSpriteRoutines *routines, const BalSpriteImages *images,
                                      BalPooledSprite pooled, BalVerb verb);

void bal_sprite_routines_link(const BalSpriteRoutines *routines, BalUnit *unit);
