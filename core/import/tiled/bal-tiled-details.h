/* Reads back the properties of bal-tmx-details.h. One that no longer makes sense is listed and skipped. */
#pragma once

#include "bal-tiled.h"

/* Each reads back properties of bal-tmx-details.h. The project's come last, since they move the rooms. */
void bal_tiled_restore_tileset_details(BalTiled *tiled, BalProject *draft, BalId id, int first, const GArray *slots);
void bal_tiled_restore_room_details(BalTiled *tiled, BalProject *draft, BalRoom *room, const json_t *properties);
void bal_tiled_restore_project_details(BalTiled *tiled, BalProject *draft);
