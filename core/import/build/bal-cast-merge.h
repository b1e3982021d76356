/* Carrying sprites, object types and objects from one project into another. `ids` has the draft's id for each of the
 * other project's. */
#pragma once

#include "bal-source.h"

/* A type joins the draft's of the same name, and a sprite one of the same name and frames. When sprites alone are
 * imported, the name is enough, and the old one takes the new frames. */
gboolean bal_merge_cast(const BalSource *source, BalProject *draft, const BalProject *from, GHashTable *ids,
                        GError **error);

/* After that, gives one of the draft's rooms the objects of one of `from`. */
void bal_merge_objects(BalProject *draft, BalId room, const BalProject *from, const BalRoom *given, GHashTable *ids);

/* Whatever is no id, such as a closed exit, stays as it is. */
BalId bal_translate_id(GHashTable *ids, BalId id);
void bal_pair_ids(GHashTable *ids, gconstpointer from, gconstpointer merged);
