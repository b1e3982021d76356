/* A tileset that follows a picture file. After a failure the draft is to be thrown away. */
#pragma once

#include "bal-project.h"

/* Links the tileset to the file at `path`, which the project will know as `stored_path`.
 *
 * The first time, this is bal_import_tiles(). From then on each tile follows its own square of the picture, whatever
 * its number, and only squares that have changed since the last reading count: so tiles that were retouched, moved or
 * removed here stay that way. A changed square that has no tile becomes a new one, at the end. */
gboolean bal_tile_link_read(BalProject *draft, BalId tileset, const char *path, const char *stored_path,
                            GPtrArray *notes, GError **error);

/* Whether the linked file, which is at `path`, differs from its last reading. FALSE, with an error, where it cannot be
 * read. */
gboolean bal_tile_link_has_changed(const BalProject *project, const BalTileset *tileset, const char *path,
                                   GError **error);

/* The tiles keep their pixels. */
void bal_tile_link_remove(BalProject *draft, BalId tileset);

/* Whether `stored_path` names something inside `folder`, wherever symbolic links lead. A project may come from
 * anyone, so any other file is read only when the user asks. */
gboolean bal_tile_link_stays_inside(const char *folder, const char *stored_path);
