/* Adding what a file holds to a project that already exists. */
#pragma once

#include "bal-source.h"

/* The project's tileset for a file that brings none, or NULL. */
const BalTileset *bal_import_get_lent_tileset(const BalImportOptions *options);

/* Gives a tileset the pictures of `from`, number for number, and its names, properties and animations where no one has
 * set any. A placeholder replaces nothing. `keeps_choices` is for pictures that came from an image; see BalVideo. */
void bal_tileset_take_tiles(BalProject *draft, BalId tileset, const BalTileset *from, gboolean keeps_choices);

/* One past the last tile that anything uses. */
int bal_count_tiles_needed(const BalProject *project, const BalTileset *tileset);

/* A new version of the options' project, with the assets of `found`, which is for the same machine. */
BalProject *bal_import_merge(const BalSource *source, const BalProject *found, GError **error);
