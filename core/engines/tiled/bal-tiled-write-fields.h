/* Fields as an object's properties. */
#pragma once

#include "bal-tiled-document.h"
#include "bal-tiled-view.h"

/* The field's value as a property, of the type that the map, a tile or the class gives one of that name. For a
 * reference, `value` is the target's id. */
json_t *bal_tiled_make_property(const BalTiled *tiled, const BalObjectType *type, const BalField *field, int value);

/* Whether an object of the class has that value without saying so. */
gboolean bal_tiled_is_default(const BalTiled *tiled, const BalObjectType *type, const BalField *field,
                              const json_t *property);

/* The object's own property of that name, or NULL. */
const json_t *bal_tiled_find_property(const json_t *object, const char *name);

void bal_tiled_set_property(BalTiledDocument *document, const json_t *object, json_t *property);
