/* Images snapped to the machine's colours and cut into tiles. */
#pragma once

#include "bal-image.h"
#include "bal-picture.h"

/* Errors name the file. */
BalImage *bal_image_load(const char *path, GError **error);

/* Pads the image to whole squares of `step` pixels. Notes say so, and list the cells whose colours changed. */
BalPicture *bal_image_snap(const BalImage *image, const BalMachine *machine, int step, GPtrArray *notes);

/* A draft BalPicture for each tile, by rows. */
GPtrArray *bal_tile_sheet_cut(const BalImage *image, const BalMachine *machine, int tile_size, GPtrArray *notes,
                              GError **error);

/* The same from a file, which notes and errors name. */
GPtrArray *bal_tile_sheet_load(const char *path, const BalMachine *machine, int tile_size, GPtrArray *notes,
                               GError **error);
