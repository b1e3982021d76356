/* A project's rooms and objects as its Tiled map holds them. */
#pragma once

#include "bal-engine.h"
#include "bal-facts.h"
#include "bal-tiled-origins.h"

typedef enum {
    BAL_TILED_PART_ROOMS,
    BAL_TILED_PART_OBJECTS,
    BAL_TILED_PART_START,
    BAL_TILED_PART_TILES,
    BAL_TILED_PART_SPRITES,
} BalTiledPart;

extern const BalPartKind bal_tiled_parts[];

static inline int bal_tiled_get_fact(const BalProject *project, const char *name)
{
    return bal_master_get_fact(project->master, name, 0);
}

gboolean bal_is_game_maker(const BalProject *project);

static inline gboolean bal_game_maker_is_mover(const BalObjectType *type)
{
    return g_str_equal(type->name, "ZXSGMEnemy") || g_str_equal(type->name, "enemy") ||
           g_str_equal(type->name, "platform");
}

/* The map's cell at which the project's place (0, 0) begins, and that at which a room does. */
BalPoint bal_tiled_get_corner(const BalProject *project);
BalPoint bal_tiled_locate_room(const BalProject *project, BalPoint corner, const BalRoom *room);

/* The cells of a finite map's layer; no width for an infinite one. */
BalRect bal_tiled_get_layer(const BalProject *project);

/* 0 for a tile that the map's tilesets lack. */
guint32 bal_tiled_get_tile_gid(const BalProject *project, const BalTileset *tileset, int number);

/* In ZX Game Maker, with the objects that look like tiles. */
BalLayout *bal_tiled_get_room_cells(const BalProject *project, const BalRoom *room);
/* Their GIDs, by rows; NULL where all are empty. */
guint32 *bal_tiled_get_room_gids(const BalProject *project, const BalRoom *room);

/* The sprite that is that square of sprites.zxp, or NULL. */
const BalSprite *bal_game_maker_find_sprite(const BalProject *project, int number);

/* One of the map's objects. Places are the top left, in the map's pixels. */
typedef struct {
    const BalRoom *room;
    const BalObject *object;
    const BalObjectType *type;
    BalPoint at, end; /* the same unless it patrols */
    guint32 gid;
    gboolean stalks; /* and so has no patrol, whatever its pointer says */
    json_t *values;  /* as texts by name, but for those that are 0 or none */
    char *text;      /* says all of that */
} BalTiledEntry;

/* The array owns what they hold. */
GArray *bal_tiled_list_entries(const BalProject *project);

/* Whether it is written as a property. The sizes of rectangles are not. */
gboolean bal_tiled_stores_field(const BalField *field);

BalPoint bal_tiled_get_start(const BalProject *project);
