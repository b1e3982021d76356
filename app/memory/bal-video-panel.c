#include "bal-video-panel.h"

#include "bal-budget-view.h"
#include "bal-controls.h"
#include "bal-store.h"
#include "bal-technique-forms.h"

#include <glib/gi18n.h>

struct _BalVideoPanel {
    BalPanel parent_instance;

    const BalProject *shown;

    GtkBox *tilesets;
    AdwBin *stage;
    GtkLabel *stage_cost;
};

G_DEFINE_FINAL_TYPE(BalVideoPanel, bal_video_panel, BAL_TYPE_PANEL)

static GtkWidget *new_gauge(const BalStore *store)
{
    g_autofree char *use = bal_store_describe_use(store);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", store->tileset->name, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    GtkWidget *figures = g_object_new(GTK_TYPE_LABEL, "label", use, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1,
                                      "css-classes", (const char *[]){"caption", "numeric", NULL}, NULL);
    gtk_widget_add_css_class(figures, bal_store_find_overflow(store) ? "error" : "dim-label");
    GtkWidget *bar = g_object_new(BAL_TYPE_MEMORY_BAR, NULL);
    bal_memory_bar_show(
        BAL_MEMORY_BAR(bar),
        &(BalMemoryPart){bal_part_get_title(BAL_PART_TILES), bal_part_get_rgb(BAL_PART_TILES), store->video_bytes}, 1,
        store->video_limit);

    GtkWidget *gauge = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(gauge), name);
    gtk_box_append(GTK_BOX(gauge), bar);
    gtk_box_append(GTK_BOX(gauge), figures);
    return gauge;
}

/* The stores are made here, since a tileset that does not fit leaves no plan. */
static void bal_video_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalVideoPanel *self = BAL_VIDEO_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    if (!bal_value_set(&self->shown, project))
        return;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->tilesets)))
        gtk_box_remove(self->tilesets, gtk_widget_get_first_child(GTK_WIDGET(self->tilesets)));
    for (int number = 0; number < bal_list_length(project->tilesets); number++) {
        g_autoptr(BalStore) store = bal_store_new(project, bal_list_at(BalTileset, project->tilesets, number));
        if (store)
            gtk_box_append(self->tilesets, new_gauge(store));
    }
    bal_label_printf(
        self->stage_cost, "%s",
        project->machine->has_pages
            ? _("With a buffer, a room is drawn out of sight and appears all at once. It takes one of the three hidden "
                "pages of video memory.")
            : _("With a buffer, a room is drawn out of sight and appears all at once. It takes 768 bytes of RAM."));
}

static void bal_video_panel_finalize(GObject *object)
{
    bal_value_unref(BAL_VIDEO_PANEL(object)->shown);
    G_OBJECT_CLASS(bal_video_panel_parent_class)->finalize(object);
}

static void bal_video_panel_class_init(BalVideoPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_video_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_video_panel_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-video-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalVideoPanel, tilesets);
    gtk_widget_class_bind_template_child(widget_class, BalVideoPanel, stage);
    gtk_widget_class_bind_template_child(widget_class, BalVideoPanel, stage_cost);
}

static void bal_video_panel_init(BalVideoPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->stage, bal_form_new(&bal_buffer_form, 0));
}
