/* Sprites, object types, objects and the hero's settings in the project file. Each part may be left out. */
#pragma once

#include "bal-project-lists.h"

/* Takes "sprites", "object_types" and "play", which must be read before the rooms. */
gboolean bal_take_cast(BalProjectReader *reader, json_t *root, GError **error);
void bal_add_cast_to_json(const BalProject *project, json_t *root);

gboolean bal_take_objects(BalProjectReader *reader, json_t *json, BalRoom *room, GError **error);

/* NULL where the room has none. */
json_t *bal_objects_to_json(const BalRoom *room);
