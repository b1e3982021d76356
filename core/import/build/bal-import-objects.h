/* Making objects, with the types and fields that a file only names. */
#pragma once

#include "bal-cast-edits.h"

/* Makes the type, with `role`, if the draft has none of that name. NULL past a limit. `at` is kept within the limit. */
BalObject *bal_import_add_object(BalProject *draft, BalId room, const char *type, BalRole role, BalPoint at,
                                 GError **error);

/* Sets a field of the room's last object, which is no longer the same pointer afterwards. The field is made if the type
 * lacks it, and `widens` stretches its range to hold the value. Fails where the type has no room for another, or its
 * field of that name is no number. */
gboolean bal_import_set_field(BalProject *draft, BalId room, const char *name, int value, gboolean widens);

/* Stretches its range to hold the value. */
void bal_import_widen_field(BalField *field, int value);

/* Of any of the room's objects, and a field of any kind. */
void bal_import_set_value(BalProject *draft, BalId room, BalId object, const BalField *field, int value);

/* The place of `name` among the choices, to which it is added if need be; -1 for a blank one, or past the limit. */
int bal_import_add_choice(BalField *field, const char *name);

/* The first sprite that an object of a type is given becomes the type's. */
void bal_import_set_sprite(BalProject *draft, BalObject *object, BalId sprite);

/* Sends an object to and fro between its place and `end`. */
void bal_import_set_patrol(BalObject *object, BalPoint end);

/* Puts the types from `first` on, whose names end in the file's own numbers, in the order of those. */
void bal_import_sort_types(BalProject *draft, int first);

/* Raises the most objects that the game allows to what its fullest room has. */
void bal_import_allow_objects(BalProject *draft);

static inline int bal_import_limit_place(int pixels)
{
    return CLAMP(pixels, -BAL_MAX_OBJECT_PLACE, BAL_MAX_OBJECT_PLACE);
}
