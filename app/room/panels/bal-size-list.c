#include "bal-size-list.h"

#include "bal-controls.h"
#include "bal-encoding-titles.h"

#include <glib/gi18n.h>

enum { NAME_COLUMN, BYTES_COLUMN, COLUMN_COUNT };

struct _BalSizeList {
    BalPanel parent_instance;

    GtkGrid *grid;
    GtkDropDown *pin;
};

G_DEFINE_FINAL_TYPE(BalSizeList, bal_size_list, BAL_TYPE_PANEL)

static int smallest_first(gconstpointer a, gconstpointer b)
{
    /* As unsigned, an encoding that cannot hold the room goes last. */
    guint first = (*(const BalRoomSize *const *)a)->bytes;
    guint second = (*(const BalRoomSize *const *)b)->bytes;
    return (first > second) - (first < second);
}

static GtkLabel *get_label(BalSizeList *self, int column, int row)
{
    GtkWidget *label = gtk_grid_get_child_at(self->grid, column, row);
    if (!label) {
        label = g_object_new(GTK_TYPE_LABEL, "xalign", column == NAME_COLUMN ? 0.0 : 1.0, "hexpand",
                             column == NAME_COLUMN, "wrap", column == NAME_COLUMN, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                             "max-width-chars", column == NAME_COLUMN ? 1 : -1, NULL);
        gtk_grid_attach(self->grid, label, column, row, 1, 1);
    }
    return GTK_LABEL(label);
}

static void show_row(BalSizeList *self, int row, const BalRoomSize *size, gboolean is_exported)
{
    const BalMachine *machine = bal_editor_get_project(bal_panel_get_editor(self))->machine;
    g_autofree char *bytes = size->bytes >= 0 ? bal_format_count(size->bytes) : g_strdup("—");
    g_autofree char *remark =
        size->bytes < 0
            ? g_strdup(size->refusal)
            : g_strdup_printf(
                  _("Unpacking it takes %.1f milliseconds, and %d bytes of code that all such rooms share."),
                  bal_machine_get_milliseconds(machine, size->unpack_tstates), size->decoder_bytes);
    const char *mark = is_exported ? C_("encoding", "exported") : row == 0 ? C_("encoding", "smallest") : NULL;
    g_autofree char *title = g_strjoin(" · ", bal_encoding_get_title(size->encoding), mark, NULL);
    g_autofree char *known_as = g_strdup_printf(_("Programmers know it as “%s”."), size->encoding);
    g_autofree char *tooltip = g_strjoin("\n", remark, known_as, NULL);
    const char *texts[COLUMN_COUNT] = {title, bytes};
    for (int column = 0; column < COLUMN_COUNT; column++) {
        GtkLabel *label = get_label(self, column, row);
        bal_label_printf(label, "%s", texts[column]);
        if (g_strcmp0(gtk_widget_get_tooltip_text(GTK_WIDGET(label)), tooltip) != 0)
            gtk_widget_set_tooltip_text(GTK_WIDGET(label), tooltip);
        bal_widget_set_css_class(label, "accent", is_exported);
        bal_widget_set_css_class(label, "dim-label", size->bytes < 0);
    }
}

static void bal_size_list_update(BalPanel *panel, BalEditor *editor)
{
    bal_encoding_choice_show(BAL_SIZE_LIST(panel)->pin, bal_editor_get_room(editor)->encoding);
    BalId room = bal_editor_get_room(editor)->value.id;
    const GArray *sizes = bal_meter_get_sizes(bal_editor_get_meter(editor), room);
    if (!sizes)
        return;

    g_autoptr(GPtrArray) ranking = g_ptr_array_new();
    for (guint i = 0; i < sizes->len; i++)
        g_ptr_array_add(ranking, &g_array_index(sizes, BalRoomSize, i));
    g_ptr_array_sort(ranking, smallest_first);
    for (guint row = 0; row < ranking->len; row++)
        show_row(BAL_SIZE_LIST(panel), (int)row, ranking->pdata[row],
                 ranking->pdata[row] == bal_meter_get_exported(bal_editor_get_meter(editor), room));
}

static void on_pin_changed(BalSizeList *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    const char *encoding = bal_encoding_choice_get(self->pin);
    bal_text_set(&bal_project_edit_room(draft, bal_editor_get_room(editor)->value.id)->encoding,
                 encoding ? encoding : "");
    bal_editor_apply(editor, draft, _("Change How the Room Is Packed"));
}

static void bal_size_list_class_init(BalSizeListClass *klass)
{
    BAL_PANEL_CLASS(klass)->update = bal_size_list_update;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), BAL_UI("room/panels/bal-size-list"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BalSizeList, grid);
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BalSizeList, pin);
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(klass), on_pin_changed);
}

static void bal_size_list_init(BalSizeList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
