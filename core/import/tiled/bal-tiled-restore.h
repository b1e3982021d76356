/* Reads back what an exported TMX keeps in custom properties. A value that no longer makes sense is listed and skipped.
 */
#pragma once

#include "bal-tiled.h"

/* What an exported TMX says of itself: the names of bits, and then the details of a room for each of `rooms`. */
void bal_tiled_restore_machine(const BalTiled *tiled);
void bal_tiled_restore_bits(const BalTiled *tiled, BalProject *draft);
void bal_tiled_restore_rooms(BalTiled *tiled, BalProject *draft, const GPtrArray *rooms);

/* Its sprites and object types, and then how an object looks and moves, and where it leads. */
void bal_tiled_restore_cast(const BalTiled *tiled, BalProject *draft);
void bal_tiled_restore_object(const BalProject *draft, const json_t *properties, BalObject *object);
