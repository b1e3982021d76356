/* Immutable, reference-counted values: the stuff that a project is made of.
 *
 * A const pointer never changes and may be shared between threads. A plain pointer is a draft that its holder may still
 * change. A value's struct lists, in this order: its BalValue, its parts (other values, or NULL), its texts, and then
 * plain data. That order is all that copying, comparing and freeing need to know. */
#pragma once

#include <glib.h>

/* Names a room, layout, tileset, tile or picture for the life of a project, whatever its position. */
typedef guint32 BalId;
#define BAL_NO_ID 0

typedef struct {
    gsize texts_at;
    gsize plain_at;
} BalValueShape;

typedef struct {
    const BalValueShape *shape;
    gsize size;
    gatomicrefcount references;
    BalId id;
} BalValue;

/* Returns a zeroed draft whose texts are all "". */
gpointer bal_value_new(const BalValueShape *shape, gsize size);

/* Returns a draft that shares the parts of `value`. */
gpointer bal_value_copy(gconstpointer value);

/* Both accept NULL. A reference is no draft: never change a value through one. */
gpointer bal_value_ref(gconstpointer value);
void bal_value_unref(gconstpointer value);

/* Copy on write: makes the value in `*slot` private to the draft that holds the slot, and returns it for changing. */
gpointer bal_value_edit(gpointer slot);

/* Store a value in `*slot` and release the old one. `take` uses up the caller's reference; `set` adds its own and
 * returns whether the pointer changed, which is how a view learns that it must redraw. */
void bal_value_take(gpointer slot, gconstpointer value);
gboolean bal_value_set(gpointer slot, gconstpointer value);

gboolean bal_value_equal(gconstpointer a, gconstpointer b);

/* Stores a copy of `text`, made valid UTF-8, in a draft's text field. */
void bal_text_set(const char **slot, const char *text);

/* bal_value_unref() as a GDestroyNotify. */
static inline void bal_value_release(gpointer value)
{
    bal_value_unref(value);
}

/* Each type has one shape, which is how a value's type is checked. */
#define BAL_SHAPE(Type) (&bal_shape_of_##Type)
#define BAL_DEFINE_VALUE(Type, texts_at, plain_at) const BalValueShape bal_shape_of_##Type = {texts_at, plain_at};

/* For the type's header. It also lets g_autoptr() hold one. */
#define BAL_DECLARE_VALUE(Type)                     \
    extern const BalValueShape bal_shape_of_##Type; \
    G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, bal_value_release)
