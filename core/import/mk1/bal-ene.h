/* MK1's .ene: the names of a map and a tileset, the world's sizes, each room's enemies, and then each room's hotspot.
 */
#pragma once

#include "mappy/bal-mappy.h"

enum { BAL_ENE_MAP_NAME = 0, BAL_ENE_TILES_NAME = 128, BAL_ENE_NAME_BYTES = 128 };

/* An enemy's bytes. Places are tiles, and only some engines use the last two. */
enum {
    BAL_ENE_TYPE,
    BAL_ENE_X,
    BAL_ENE_Y,
    BAL_ENE_END_X,
    BAL_ENE_END_Y,
    BAL_ENE_SPEED,
    BAL_ENE_S1,
    BAL_ENE_S2,
    BAL_ENE_ENEMY_BYTES
};
enum { BAL_ENE_SHORT_HOTSPOT_BYTES = 2, BAL_ENE_LONG_HOTSPOT_BYTES = 3 };
enum { BAL_ENE_MOVING_PLATFORM = 4, BAL_ENE_FLYING_CHASER = 6, BAL_ENE_WALKING_CHASER = 7 };

typedef struct {
    BalPoint rooms, room; /* across and down; and one's size in tiles */
    int count, enemies;   /* of rooms; and in each */
    int hotspots_at, hotspot_bytes, end;
} BalEne;

gboolean bal_ene_measure(GBytes *contents, BalEne *ene, GError **error);

/* The name at that offset, without padding; and the same without the folders of the computer that it was made on. Both
 * are "" for a file that is NULL or too short. */
char *bal_ene_get_name(GBytes *contents, int offset);
char *bal_ene_get_file_name(GBytes *contents, int offset);

/* Adds its enemies and hotspots to the draft's rooms, by number. */
gboolean bal_ene_add_objects(const BalSource *source, BalProject *draft, GError **error);
