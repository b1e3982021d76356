#include "bal-link-bar.h"

#include "bal-controls.h"
#include "bal-link-watcher.h"
#include "bal-subject.h"

#include <glib/gi18n.h>

struct _BalLinkBar {
    BalPanel parent_instance;

    GtkWidget *box;
    GtkLabel *file, *trouble;
};

G_DEFINE_FINAL_TYPE(BalLinkBar, bal_link_bar, BAL_TYPE_PANEL)

static void bal_link_bar_setup(BalPanel *self, BalEditor *editor)
{
    g_signal_connect_object(bal_link_watcher_for(editor), "changed", G_CALLBACK(bal_panel_update), self,
                            G_CONNECT_SWAPPED);
}

static void bal_link_bar_update(BalPanel *panel, BalEditor *editor)
{
    BalLinkBar *self = BAL_LINK_BAR(panel);
    const BalTileset *tileset = bal_subject_get(editor).tileset;
    gtk_widget_set_visible(self->box, tileset->link != NULL);
    if (!tileset->link)
        return;

    const char *trouble = bal_link_watcher_get_trouble(bal_link_watcher_for(editor), tileset->value.id);
    bal_label_printf(self->file, _("Linked to %s"), tileset->link->path);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->file), tileset->link->path);
    bal_label_printf(self->trouble, "%s", trouble ? trouble : "");
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), trouble != NULL);
}

static void on_reload(BalLinkBar *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    bal_link_watcher_follow(bal_link_watcher_for(editor), bal_subject_get(editor).tileset->value.id);
}

static void bal_link_bar_class_init(BalLinkBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->setup = bal_link_bar_setup;
    BAL_PANEL_CLASS(klass)->update = bal_link_bar_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-link-bar"));
    gtk_widget_class_bind_template_child(widget_class, BalLinkBar, box);
    gtk_widget_class_bind_template_child(widget_class, BalLinkBar, file);
    gtk_widget_class_bind_template_child(widget_class, BalLinkBar, trouble);
    gtk_widget_class_bind_template_callback(widget_class, on_reload);
}

static void bal_link_bar_init(BalLinkBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
