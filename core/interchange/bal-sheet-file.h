/* A tileset or a sprite as a PNG. Its note keeps what a picture cannot show: where the sheet ends, the size of a frame,
 * which colour is ink, what flashes, and masks. */
#pragma once

#include "bal-image.h"
#include "bal-sprite.h"
#include "bal-tileset.h"

/* At the tileset's own width. What is left of the last row is transparent. */
BalImage *bal_tileset_to_image(const BalTileset *tileset);

GBytes *bal_tileset_to_png(const BalTileset *tileset);
GBytes *bal_sprite_to_png(const BalSprite *sprite);

/* The very pictures of the tiles, or of each frame and then its mask, that such a file was saved from. NULL for any
 * other file, and where on `machine` they would not look like `image`, which is the file's. */
GPtrArray *bal_png_recall_pictures(GBytes *contents, const BalImage *image, const BalMachine *machine,
                                   gboolean are_frames);

/* A name for a file that every system takes. `suffix` has its dot. */
char *bal_file_name_suggest(const char *name, const char *suffix);
