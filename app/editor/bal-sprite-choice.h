/* What the Sprites page shows. */
#pragma once

#include "bal-project.h"

typedef enum { BAL_VIEW_PICTURE, BAL_VIEW_MASK, BAL_VIEW_CLASH } BalSpriteView;

typedef struct {
    BalId sprite; /* BAL_NO_ID only where the project has none */
    int frame;
    BalSpriteView view;
} BalSpriteChoice;

/* The nearest choice that the project allows. A sprite that it lacks gives way to the hero, or else the first. */
BalSpriteChoice bal_sprite_choice_settle(BalSpriteChoice choice, const BalProject *project);

/* The id of a settled choice's frame, or BAL_NO_ID. */
BalId bal_sprite_choice_get_frame_id(BalSpriteChoice choice, const BalProject *project);

/* Turns to a frame, and to its picture or its mask if that alone would show how it differs from `before`. */
BalSpriteChoice bal_sprite_choice_reveal(BalSpriteChoice choice, const BalProject *project, const BalProject *before,
                                         BalId frame);
