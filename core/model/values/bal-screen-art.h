/* Pictures that fill the display or a part of it. Users know them as screens. */
#pragma once

#include "bal-list.h"
#include "bal-picture.h"

/* Of several screens with one role, the first plays it. */
typedef enum {
    BAL_SCREEN_OTHER,
    BAL_SCREEN_LOADING,
    BAL_SCREEN_TITLE,
    BAL_SCREEN_PANEL,
    BAL_SCREEN_ENDING,
} BalScreenRole;

typedef enum { BAL_SHOWS_OTHER, BAL_SHOWS_TITLE, BAL_SHOWS_LIVES, BAL_SHOWS_SCORE, BAL_SHOWS_KEYS } BalShowing;

/* Where a game prints something on a screen. */
typedef struct {
    BalValue value;
    const char *name;
    BalShowing shows;
    BalRect cells; /* of the display, and wholly on it */
    int ink, paper;
} BalPlace;

BAL_DECLARE_VALUE(BalPlace)

typedef struct {
    BalValue value;
    const BalPicture *picture;
    const BalList *places; /* of BalPlace */
    const char *name;
    BalScreenRole role;
    BalPoint corner; /* in character cells; the picture lies wholly on the display */
    gboolean stays_unpacked;
} BalScreenArt;

BAL_DECLARE_VALUE(BalScreenArt)

BalPlace *bal_place_new(BalId id, const char *name, const BalMachine *machine);
BalScreenArt *bal_screen_art_new(BalId id, const char *name, const BalPicture *picture);

/* In character cells. */
BalRect bal_screen_art_get_rect(const BalScreenArt *art);

/* The first place that shows that, or NULL. `art` may be NULL. */
const BalPlace *bal_screen_art_find_place(const BalScreenArt *art, BalShowing shows);
