/* One Tiled tileset: finding its file and its images, and drawing a tile. */
#pragma once

#include "bal-tiled.h"

/* Returns the index of the tileset that the file at `path` declares with `json`, or -1. */
int bal_tiled_declare_tileset(BalTiled *tiled, const char *path, json_t *json, GError **error);
gboolean bal_tiled_open_tileset(BalTiled *tiled, BalTiledTileset *tileset, GError **error);
void bal_tiled_tileset_free(gpointer data);

/* Sets its `shift`, without opening it. */
void bal_tiled_read_shift(BalTiled *tiled, BalTiledTileset *tileset);

/* Of the sheet of an opened tileset; 0 where it has none. */
int bal_tiled_count_columns(const BalTiled *tiled, const BalTiledTileset *tileset);

/* A cell's tile at its own size, unflipped. Leaves `image` NULL if it has no picture. */
gboolean bal_tiled_cut_tile(BalTiled *tiled, BalTiledCell cell, BalImage **image, GError **error);

/* The same from its tileset's master, or NULL. */
BalPicture *bal_tiled_crop_master(const BalTiled *tiled, BalTiledCell cell);

/* Draws a cell's tile, unflipped, into a transparent square. Leaves `found` FALSE if it has no picture. */
gboolean bal_tiled_draw_tile(BalTiled *tiled, BalTiledCell cell, BalImage *square, gboolean *found, GError **error);

/* Where bal_tiled_crop_master() finds it, in character cells; no width where it does not. */
BalRect bal_tiled_find_in_master(const BalTiled *tiled, BalTiledCell cell);
