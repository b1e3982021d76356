#include "bal-encoding-titles.h"

#include "bal-controls.h"
#include "bal-export.h"

#include <glib/gi18n.h>

static const struct {
    const char *name, *title;
} encodings[] = {
    {"raw", N_("Not packed")},
    {"raw-columns", N_("Not packed, by columns")},
    {"basic", N_("Tile by tile")},
    {"horizontal", N_("By rows")},
    {"vertical", N_("By columns")},
    {"mixed", N_("Both ways")},
    {"basic-xy", N_("Tile by tile, compact")},
    {"horizontal-xy", N_("By rows, compact")},
    {"vertical-xy", N_("By columns, compact")},
    {"mixed-xy", N_("Both ways, compact")},
    {"box", N_("Cut to what is painted")},
    {"nibbles", N_("Two cells a byte")},
    {"gaps", N_("By rows, with gaps")},
    {"repeats", N_("By rows, with repeats")},
    {"patterns", N_("By rows, with patterns")},
    {"vertical-patterns", N_("By columns, with patterns")},
    {"mixed-gaps", N_("Both ways, with gaps")},
    {"mixed-repeats", N_("Both ways, with repeats")},
    {"mixed-patterns", N_("Both ways, with patterns")},
    {"mixed-all", N_("Both ways, with every trick")},
    {"zx0", N_("Standard (ZX0)")},
    {"predicted", N_("Tight")},
    {"quick", N_("Tighter")},
    {"quick-chained", N_("Tighter, from a similar room")},
    {"modelled", N_("Tightest")},
    {"chained", N_("Tightest, from a similar room")},
};

const char *bal_encoding_get_title(const char *encoding)
{
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        if (g_str_equal(encodings[i].name, encoding))
            return _(encodings[i].title);
    return encoding;
}

/* A long title must not widen the pane, though the list shows it whole. */
static void let_shorten(GtkDropDown *chooser)
{
    g_autoptr(GtkListItemFactory) shortening =
        gtk_builder_list_item_factory_new_from_resource(NULL, BAL_UI("kit/bal-text-item"));
    gtk_drop_down_set_list_factory(chooser, gtk_drop_down_get_factory(chooser));
    gtk_drop_down_set_factory(chooser, shortening);
}

void bal_encoding_choice_show(gpointer chooser, const char *encoding)
{
    if (GTK_IS_DROP_DOWN(chooser) && !gtk_drop_down_get_list_factory(chooser))
        let_shorten(chooser);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_ptr_array_add(titles, (gpointer)C_("encoding", "Automatic"));
    int chosen = 0;
    for (int i = 0; bal_export_get_encoding_name(i); i++) {
        g_ptr_array_add(titles, (gpointer)bal_encoding_get_title(bal_export_get_encoding_name(i)));
        chosen = g_str_equal(bal_export_get_encoding_name(i), encoding) ? i + 1 : chosen;
    }
    bal_choice_show(chooser, (const char *const *)titles->pdata, chosen);
}

const char *bal_encoding_choice_get(gpointer chooser)
{
    guint chosen = 0;
    g_object_get(chooser, "selected", &chosen, NULL);
    return bal_export_get_encoding_name((int)chosen - 1);
}
