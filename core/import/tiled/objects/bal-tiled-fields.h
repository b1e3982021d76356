/* Objects' properties as fields: numbers, choices among texts, and references. What a field is depends on all the
 * objects of its type, and a reference may name a later one, so they are read once every object has its place. */
#pragma once

#include "bal-tiled.h"

/* Where one of Tiled's objects went. */
typedef struct {
    const BalTiledObject *given;
    const json_t *tile; /* what its tileset says of its tile, or NULL */
    BalId room, object, type;
    BalPoint corner; /* of that room, in pixels of the world */
} BalTiledPlaced;

typedef struct {
    GPtrArray *all;    /* of BalTiledPlaced, in the file's order */
    GHashTable *by_id; /* the same, by "MAP ID" */
} BalTiledPlacements;

/* NULL where that object was left out. */
const BalTiledPlaced *bal_tiled_find_placed(const BalTiledPlacements *placements, int map, int id);

void bal_tiled_read_fields(BalTiled *tiled, BalProject *draft, const BalTiledPlacements *placements);
