#include "bal-splices.h"

typedef struct {
    gsize start, end;
    char *text;
} Splice;

struct BalSplices {
    GBytes *original;
    GArray *list; /* of Splice */
};

static void splice_clear(gpointer splice)
{
    g_free(((Splice *)splice)->text);
}

BalSplices *bal_splices_new(GBytes *original)
{
    BalSplices *splices = g_new(BalSplices, 1);
    *splices = (BalSplices){g_bytes_ref(original), g_array_new(FALSE, FALSE, sizeof(Splice))};
    g_array_set_clear_func(splices->list, splice_clear);
    return splices;
}

void bal_splices_free(BalSplices *splices)
{
    g_bytes_unref(splices->original);
    g_array_unref(splices->list);
    g_free(splices);
}

void bal_splice(BalSplices *splices, gsize start, gsize end, const char *text)
{
    g_return_if_fail(start <= end && end <= g_bytes_get_size(splices->original));
    Splice splice = {start, end, g_strdup(text)};
    g_array_append_val(splices->list, splice);
}

static int compare_starts(gconstpointer one, gconstpointer other)
{
    gsize first = ((const Splice *)one)->start;
    gsize second = ((const Splice *)other)->start;
    return (first > second) - (first < second);
}

GBytes *bal_splices_apply(BalSplices *splices)
{
    gsize size = 0;
    const char *original = g_bytes_get_data(splices->original, &size);
    GString *result = g_string_sized_new(size);
    g_array_sort(splices->list, compare_starts);
    gsize done = 0;
    for (guint i = 0; i < splices->list->len; i++) {
        const Splice *splice = &g_array_index(splices->list, Splice, i);
        if (splice->start > done)
            g_string_append_len(result, original + done, (gssize)(splice->start - done));
        g_string_append(result, splice->text);
        done = MAX(done, splice->end);
    }
    if (size > done)
        g_string_append_len(result, original + done, (gssize)(size - done));
    return g_string_free_to_bytes(result);
}
