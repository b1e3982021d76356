/* What the techniques give rooms and tiles, in the project file. Each part may be left out. */
#pragma once

#include "bal-project-lists.h"

/* Takes a room's "graphics", "overrides" and "bank". */
gboolean bal_take_scenery(BalProjectReader *reader, json_t *json, BalRoom *room, GError **error);
/* Returns `json`. */
json_t *bal_add_scenery_to_json(const BalRoom *room, json_t *json);

gboolean bal_tileset_check_shadows(const BalTileset *tileset, GError **error);
