/* One of Tiled's objects, as Tiled draws it. Lengths are pixels of the map, from the object's own x and y. */
#pragma once

#include "bal-tiled.h"

typedef struct {
    double x, y, width, height;
} BalTiledBox;

typedef struct {
    BalTiledBox shape, bounds; /* before it is turned, and around it afterwards */
    double degrees;
    BalTiledCell cell;
} BalTiledFigure;

/* `tileset` and `image` are those of its tile, or NULL. */
BalTiledFigure bal_tiled_figure_new(const BalTiled *tiled, const BalTiledObject *object, const BalTiledTileset *tileset,
                                    const BalImage *image);

/* A sprite that fills its bounds; BAL_NO_ID where that is blank or too large. */
BalId bal_tiled_figure_add_sprite(const BalTiledFigure *figure, BalTiled *tiled, const BalImage *tile, const char *name,
                                  BalProject *draft);
