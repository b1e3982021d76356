#include "bal-value.h"

#include <string.h>

static gpointer *field_at(gconstpointer value, gsize offset)
{
    return G_STRUCT_MEMBER_P(value, offset);
}

static gpointer *first_part(const BalValue *value)
{
    return field_at(value, sizeof *value);
}

/* A shape may give an offset past the end, as a list does, whose length varies. */
static gpointer *first_text(const BalValue *value)
{
    return field_at(value, MIN(value->shape->texts_at, value->size));
}

static gsize plain_offset(const BalValue *value)
{
    return MIN(value->shape->plain_at, value->size);
}

static gpointer *end_of_texts(const BalValue *value)
{
    return field_at(value, plain_offset(value));
}

gpointer bal_value_new(const BalValueShape *shape, gsize size)
{
    g_return_val_if_fail(size >= sizeof(BalValue), NULL);
    BalValue *value = g_malloc0(size);
    value->shape = shape;
    value->size = size;
    g_atomic_ref_count_init(&value->references);
    for (gpointer *text = first_text(value); text < end_of_texts(value); text++)
        *text = g_ref_string_new("");
    return value;
}

gpointer bal_value_copy(gconstpointer value)
{
    const BalValue *original = value;
    BalValue *copy = g_malloc(original->size);
    /* The header is not copied whole, since another thread may be counting references in it. */
    *copy = (BalValue){.shape = original->shape, .size = original->size, .id = original->id};
    g_atomic_ref_count_init(&copy->references);
    memcpy(copy + 1, original + 1, original->size - sizeof *original);

    for (gpointer *part = first_part(copy); part < first_text(copy); part++)
        bal_value_ref(*part);
    for (gpointer *text = first_text(copy); text < end_of_texts(copy); text++)
        g_ref_string_acquire(*text);
    return copy;
}

gpointer bal_value_ref(gconstpointer value)
{
    BalValue *counted = (BalValue *)value;
    if (counted)
        g_atomic_ref_count_inc(&counted->references);
    return counted;
}

void bal_value_unref(gconstpointer value)
{
    BalValue *counted = (BalValue *)value;
    if (!counted || !g_atomic_ref_count_dec(&counted->references))
        return;

    for (gpointer *part = first_part(counted); part < first_text(counted); part++)
        bal_value_unref(*part);
    for (gpointer *text = first_text(counted); text < end_of_texts(counted); text++)
        g_ref_string_release(*text);
    g_free(counted);
}

gpointer bal_value_edit(gpointer slot)
{
    BalValue **held = slot;
    /* With one reference, the slot's own, no other version or thread can see the value. */
    if (!g_atomic_ref_count_compare(&(*held)->references, 1))
        bal_value_take(slot, bal_value_copy(*held));
    return *held;
}

void bal_value_take(gpointer slot, gconstpointer value)
{
    gconstpointer *held = slot;
    gconstpointer old = *held;
    *held = value;
    bal_value_unref(old);
}

gboolean bal_value_set(gpointer slot, gconstpointer value)
{
    if (*(gconstpointer *)slot == value)
        return FALSE;
    bal_value_take(slot, bal_value_ref(value));
    return TRUE;
}

gboolean bal_value_equal(gconstpointer a, gconstpointer b)
{
    const BalValue *one = a;
    const BalValue *other = b;
    if (one == other)
        return TRUE;
    if (!one || !other || one->shape != other->shape || one->size != other->size || one->id != other->id)
        return FALSE;

    gpointer *mine = first_part(one);
    gpointer *theirs = first_part(other);
    for (; mine < first_text(one); mine++, theirs++)
        if (!bal_value_equal(*mine, *theirs))
            return FALSE;
    for (; mine < end_of_texts(one); mine++, theirs++)
        if (!g_str_equal(*mine, *theirs))
            return FALSE;
    /* Values begin as zeros and are copied whole, so their padding is equal too. */
    return memcmp(mine, theirs, one->size - plain_offset(one)) == 0;
}

void bal_text_set(const char **slot, const char *text)
{
    /* Copied before the old text is released, since it may be that very text. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_ref_string_release((char *)*slot);
    *slot = g_ref_string_new(valid);
}
