/* What the texts of an MK1 game say, and where they say it: config.h, behs.txt and the script that builds the game. */
#pragma once

#include <glib.h>

enum { BAL_MK1_PACKED_TILES = 16, BAL_MK1_TILES = 48 };

typedef struct {
    gsize start, length; /* no length where the text has no such number */
    int value;
} BalMk1Number;

typedef struct {
    int count;
    BalMk1Number numbers[BAL_MK1_TILES];
} BalMk1Behaviours;

typedef struct {
    BalMk1Number across, down, start_room, start_x, start_y, column, row;
    gboolean is_unpacked, is_from_above, has_levels;
    BalMk1Behaviours behaviours; /* none in a game of several levels */
} BalMk1Config;

typedef struct {
    BalMk1Number across, down;
    gboolean converts_map, is_packed, counts_from_one;
    int usual_ink;
    gboolean is_inverted;
} BalMk1Script;

/* Each takes NULL for a file that is absent. */
BalMk1Config bal_mk1_read_config(GBytes *text);
BalMk1Behaviours bal_mk1_read_behaviours(GBytes *text);
/* How it converts the files at these paths. `tiles` may be NULL. */
BalMk1Script bal_mk1_read_script(GBytes *text, const char *map, const char *tiles);

/* Each of a behaviour's bits has a property bit to itself, so nothing is lost either way. */
guint8 bal_mk1_behaviour_to_properties(int behaviour);
int bal_mk1_properties_to_behaviour(guint8 properties);
