/* Carrying sprites, object types and objects from one project into another. `ids` has the draft's id for each of the
 * other project's. */
#pragma once

#include "bal-kind.h"
#include "bal-source.h"

/* A sprite joins the draft's of the same name and frames. When sprites alone are imported, the name is enough, and the
 * old one takes the new frames. */
gboolean bal_merge_sprites(const BalSource *source, BalProject *draft, const BalProject *from, GHashTable *ids,
                           GError **error);

/* A type joins the draft's of the same name, which gains the fields and the choices that it lacks. */
gboolean bal_merge_object_types(BalProject *draft, const BalProject *from, GHashTable *ids, GError **error);

/* Both of those. */
gboolean bal_merge_cast(const BalSource *source, BalProject *draft, const BalProject *from, GHashTable *ids,
                        GError **error);

/* After both, gives one of the draft's rooms the objects of one of `from`. Fails where a value was left out, since its
 * field is of another kind there. */
gboolean bal_merge_objects(BalProject *draft, BalId room, const BalProject *from, const BalRoom *given,
                           GHashTable *ids);

/* Must follow for each such room, by its number, once all that its objects may name has been merged. */
void bal_merge_references(BalProject *draft, int room, GHashTable *ids);
