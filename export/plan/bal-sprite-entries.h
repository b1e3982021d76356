/* What sprites.asm holds on every machine. */
#pragma once

#include "bal-labels.h"
#include "bal-plan-private.h"

/* The hero's sprite and its start. */
void bal_add_hero_constants(BalUnit *unit, const BalProject *project);

/* Begins a sprite with its title and its constant. Returns its name for labels. */
char *bal_begin_sprite(BalUnit *unit, BalLabels *taken, const BalSprite *sprite, int number);

/* Code at `label` that enters `routine` with DE at the frames of the sprite `name`. */
void bal_add_sprite_entrance(BalUnit *unit, const char *label, const char *name, const char *routine);

/* The end of a sprite's entry in bal_sprites. */
#define BAL_ENTRY_SHAPE                                                             \
    {"COLUMNS", 1}, {"ROWS", 1}, {"STEPS", 1}, {"CYCLES", 2 * BAL_DIRECTION_COUNT}, \
    {                                                                               \
        "BYTES", 0                                                                  \
    }

/* Without `has_columns`, its rows stand for its columns too. */
void bal_add_entry_shape(BalUnit *unit, const BalSprite *sprite, gboolean has_columns);
