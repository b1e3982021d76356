/* Rooms' objects and the hero's settings in the project file. Each part may be left out. */
#pragma once

#include "bal-project-lists.h"

/* The sprites must have been read. */
gboolean bal_take_play(BalProjectReader *reader, json_t *root, GError **error);
json_t *bal_play_to_json(const BalPlay *play);

/* Those settings with the sprites and object types, for a file that carries them without the rest of a project. */
gboolean bal_take_cast(BalProjectReader *reader, json_t *root, GError **error);
void bal_add_cast_to_json(const BalProject *project, json_t *root);

gboolean bal_take_objects(BalProjectReader *reader, json_t *json, BalRoom *room, GError **error);

/* NULL where the room has none. */
json_t *bal_objects_to_json(const BalRoom *room);

/* Objects may refer to what comes later, so this is for when the whole file has been read. */
gboolean bal_check_object_references(const BalProjectReader *reader, const BalRoom *room, GError **error);
