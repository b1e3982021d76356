/* Rooms' objects and the hero's settings in the project file. Each part may be left out. */
#pragma once

#include "bal-project-lists.h"

/* The sprites must have been read. */
gboolean bal_take_play(BalProjectReader *reader, json_t *root, GError **error);
json_t *bal_play_to_json(const BalPlay *play);

gboolean bal_take_objects(BalProjectReader *reader, json_t *json, BalRoom *room, GError **error);

/* NULL where the room has none. */
json_t *bal_objects_to_json(const BalRoom *room);
