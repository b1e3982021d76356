/* A project in AGD's terms: the numbers that would follow each keyword. Any project gives one; the rules say what it
 * has lost on the way. */
#pragma once

#include "agd/bal-agd.h"
#include "bal-project.h"

/* The kinds of part, in the order of bal_agd_parts. */
enum { WINDOW, BLOCKS, SPRITES, SCREENS, POSITIONS, ITEMS, MAP, FONT, MESSAGES };

enum { NO_TYPE = -1, ITEM_TYPE = -2, MOST_SPRITE_TYPE = 8, SPRITE_SIDE = 16, TALL_SPRITE = 24 };
enum { POSITION_TYPE, POSITION_IMAGE, POSITION_COLOUR };

typedef struct {
    BalId id;   /* of its tile, sprite, layout, object, type or text; BAL_NO_ID for the hero's position */
    int origin; /* or BAL_NO_ORIGIN */
    GByteArray *bytes;
    int type;            /* of a block */
    BalId sprite;        /* of a position or an object */
    const BalRoom *room; /* the first that shows a screen */
    GArray *positions;   /* of a screen; the hero's is first */
} Thing;

/* A room that stands on the map. */
typedef struct {
    const BalRoom *room;
    int screen;
} Placing;

typedef struct {
    const BalProject *project; /* borrowed */
    gboolean is_msx;
    guint8 window[4];
    GArray *blocks, *sprites, *screens, *items, *fonts, *messages; /* of Thing */
    GArray *map;                                                   /* of Placing, by rows */
    BalRect bounds;                                                /* of the map, on the world grid */
    int start_screen;
    GHashTable *numbers; /* of each layout and sprite, and bal_agd_find_sprite_type() of each type */
} Game;

void bal_agd_game_make(Game *game, const BalProject *project);
void bal_agd_game_clear(Game *game);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, bal_agd_game_clear)

#define bal_thing_at(things, index) (&g_array_index(things, Thing, index))

/* Whether AGD has a version for the project's machine and size of tile. Otherwise its game is empty. */
gboolean bal_agd_suits(const BalProject *project);

/* NO_TYPE where no one type has just those properties. */
int bal_agd_find_block_type(const BalProject *project, guint8 properties);

/* AGD's number for a type of sprite; ITEM_TYPE for one of its objects; or else NO_TYPE. */
int bal_agd_find_sprite_type(const BalProject *project, const BalObjectType *type);

/* The number that stands for an empty cell, if the game was imported with one; or else -1. */
int bal_agd_get_empty_block(const BalProject *project);

/* A room's positions, without the hero's. The caller frees the array of Thing. */
GArray *bal_agd_list_positions(const Game *game, const BalRoom *room);

/* A bit for each colour of an MSX's frame. */
guint bal_agd_find_inks(const BalPicture *frame);
