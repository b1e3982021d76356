/* What the user sees things called. All of it is plain text, never markup, and the caller frees whatever is not const.
 */
#pragma once

#include "bal-project.h"

/* "Tile 3", or "Tile 3: Ladder". */
char *bal_tile_describe(const BalTile *tile, int number);

/* Each tileset's name, or "Tileset 1" where it has none. */
GStrv bal_tilesets_describe(const BalProject *project);

/* The title, or "Room 3" where it has none. */
char *bal_room_get_name(const BalRoom *room, int number);

/* "#3", or "#3 Cellar". */
char *bal_room_describe(const BalRoom *room, int number);

/* The property's name, or "bit 6" where it has none. */
char *bal_property_get_name(const BalProject *project, int bit);

/* "solid, deadly" */
char *bal_properties_describe(const BalProject *project, guint8 properties);

const char *bal_direction_get_title(BalDirection direction);

/* The name, or "Sprite 3" and "Type 3" where there is none. */
char *bal_sprite_get_name(const BalSprite *sprite, int number);
char *bal_object_type_get_name(const BalObjectType *type, int number);

/* The name in capitals, digits and underscores, which may leave nothing. With a prefix it makes a label that every
 * assembler reads whole. */
char *bal_label_spell(const char *name);
