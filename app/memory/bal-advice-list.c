#include "bal-advice-list.h"

#include "bal-alike-dialog.h"
#include "bal-budget-view.h"
#include "bal-controls.h"

#include <glib/gi18n.h>

struct _BalAdviceList {
    BalPanel parent_instance;

    GPtrArray *advice;         /* that the rows show */
    const BalProject *project; /* that it is for */

    GtkListBox *rows;
    GtkLabel *placeholder;
    GtkWidget *spinner;
};

G_DEFINE_FINAL_TYPE(BalAdviceList, bal_advice_list, BAL_TYPE_PANEL)

static const BalAdvice *get_advice(gpointer row)
{
    return row ? g_object_get_data(row, "advice") : NULL;
}

static void on_apply(BalAdviceList *self, GtkWidget *button)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalAdvice *advice = get_advice(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
    /* Advice holds a whole project, so one that is out of date would undo the edits since. */
    if (self->project != bal_editor_get_project(editor))
        return;
    if (advice->alike_tiles) {
        bal_alike_dialog_present(self, editor, advice->alike_tiles);
        return;
    }
    g_autofree char *saved = bal_format_bytes(advice->saved);
    /* Applying it frees the advice, and the history borrows its labels for good. */
    g_autoptr(BalProject) changed = bal_value_copy(advice->changed);
    bal_editor_apply(editor, changed, g_intern_string(advice->title));
    bal_editor_tell(editor, _("Saved %s"), saved);
}

static GtkWidget *new_text(const char *text, const char *css_class, const char *other_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "valign", GTK_ALIGN_START, "css-classes",
                        (const char *[]){css_class, other_class, NULL}, NULL);
}

static GtkWidget *new_row(BalAdviceList *self, BalAdvice *advice)
{
    g_autofree char *saved = bal_format_bytes(advice->saved);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_START, "width-request", 104, "child",
                                     gtk_label_new(advice->verb), NULL);
    bal_widget_set_name(button, advice->title);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_apply), self);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 3, NULL);
    gtk_grid_attach(grid, new_text(advice->title, "body", NULL), 0, 0, 1, 1);
    gtk_grid_attach(grid, new_text(advice->remark, "caption", "dim-label"), 0, 1, 1, 1);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "label", saved, "valign", GTK_ALIGN_START, "css-classes",
                                 (const char *[]){"heading", "numeric", "success", NULL}, NULL),
                    1, 0, 1, 1);
    gtk_grid_attach(grid, button, 1, 1, 1, 1);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "focusable", FALSE, NULL);
    g_object_set_data(G_OBJECT(row), "advice", advice);
    return row;
}

void bal_advice_list_show(BalAdviceList *self, BalAdviser *adviser)
{
    GPtrArray *advice = bal_adviser_get_advice(adviser);
    if (advice != self->advice) {
        while (gtk_list_box_get_row_at_index(self->rows, 0))
            gtk_list_box_remove(self->rows, GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, 0)));
        g_clear_pointer(&self->advice, g_ptr_array_unref);
        self->advice = g_ptr_array_ref(advice);
        bal_value_set(&self->project, bal_adviser_get_project(adviser));
    }
    for (int i = 0; i < (int)advice->len; i++)
        if (get_advice(gtk_list_box_get_row_at_index(self->rows, i)) != advice->pdata[i])
            gtk_list_box_insert(self->rows, new_row(self, advice->pdata[i]), i);

    gboolean is_busy = bal_adviser_is_busy(adviser);
    gtk_widget_set_visible(self->spinner, is_busy);
    bal_label_printf(self->placeholder, "%s",
                     is_busy         ? _("Trying ways to save bytes…")
                     : self->project ? _("No change was found that makes this game smaller.")
                                     : "");
}

static void bal_advice_list_finalize(GObject *object)
{
    BalAdviceList *self = BAL_ADVICE_LIST(object);
    g_clear_pointer(&self->advice, g_ptr_array_unref);
    bal_value_unref(self->project);
    G_OBJECT_CLASS(bal_advice_list_parent_class)->finalize(object);
}

static void bal_advice_list_class_init(BalAdviceListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_advice_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-advice-list"));
    gtk_widget_class_bind_template_child(widget_class, BalAdviceList, rows);
    gtk_widget_class_bind_template_child(widget_class, BalAdviceList, placeholder);
    gtk_widget_class_bind_template_child(widget_class, BalAdviceList, spinner);
}

static void bal_advice_list_init(BalAdviceList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
