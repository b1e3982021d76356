/* Pictures from PNG and the other graphics formats, brought to the machine's colours. Whatever had to change is
 * appended to `notes` as translated sentences, which the array owns. */
#pragma once

#include "bal-project.h"

/* A picture to repeat behind rooms: padded to whole character cells, and no larger than the screen. */
BalPicture *bal_import_backdrop(const char *path, const BalMachine *machine, GPtrArray *notes, GError **error);

/* Gives a tileset the file's tiles, by rows. Tiles keep their numbers, ids, names and properties; those past the end
 * of the file stay while anything uses them. After a failure the draft is to be thrown away. */
gboolean bal_import_tiles(BalProject *draft, BalId tileset, const char *path, GPtrArray *notes, GError **error);
