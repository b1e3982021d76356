/* A project's rooms and objects as MK1 holds them. */
#pragma once

#include "bal-engine.h"
#include "bal-facts.h"
#include "bal-world.h"
#include "mk1/bal-ene.h"
#include "mk1/bal-mk1-facts.h"

typedef enum {
    BAL_MK1_PART_SIZE,
    BAL_MK1_PART_ROOMS,
    BAL_MK1_PART_ENEMIES,
    BAL_MK1_PART_HOTSPOTS,
    BAL_MK1_PART_TILES,
    BAL_MK1_PART_BEHAVIOURS,
    BAL_MK1_PART_SPRITES,
    BAL_MK1_PART_START,
    BAL_MK1_PART_VIEWPORT,
} BalMk1Part;

extern const BalPartKind bal_mk1_parts[];

enum { BAL_MK1_MOST_ROOMS = 256 };

/* MK1 numbers the places of this rectangle by rows. */
BalRect bal_mk1_get_bounds(const BalProject *project);
int bal_mk1_number_room(BalRect bounds, const BalRoom *room);
/* The room of each of those numbers, or NULL. It is empty where there would be more than a project can have. */
GPtrArray *bal_mk1_list_rooms(const BalProject *project);

/* With the locks as tiles, and tile 0 for an empty cell. `room` may be NULL. */
BalLayout *bal_mk1_get_cells(const BalProject *project, const BalRoom *room);

/* What its type's origin would be; or -1 for a lock, and for a type that MK1 has no number for. */
int bal_mk1_number_type(const BalProject *project, const BalObjectType *type);

static inline gboolean bal_mk1_is_enemy(int type_number)
{
    return type_number > 0 && type_number < BAL_MK1_HOTSPOT_ORIGIN;
}

typedef struct {
    guint8 bytes[BAL_ENE_ENEMY_BYTES];
} BalMk1Enemy;

typedef struct {
    guint8 x, y, type;
} BalMk1Hotspot;

/* Of BalMk1Enemy, in the room's order. The hotspot is all zeros for none. `room` may be NULL. */
GArray *bal_mk1_list_enemies(const BalProject *project, const BalRoom *room);
BalMk1Hotspot bal_mk1_get_hotspot(const BalProject *project, const BalRoom *room);

/* NULL past the end of the first tileset. */
const BalTile *bal_mk1_get_tile(const BalProject *project, int number);
/* What bal_mk1_read_colour() should make of a pixel of it. A missing tile is black. */
int bal_mk1_get_tile_colour(const BalTile *tile, int x, int y);

/* The sprite that has a place on the sheet, by its origin; and one of the sheet's frames. NULL where that is missing.
 */
const BalSprite *bal_mk1_find_sprite(const BalProject *project, int origin);
const BalFrame *bal_mk1_get_frame(const BalProject *project, int number);
