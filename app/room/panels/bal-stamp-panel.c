#include "bal-stamp-panel.h"

#include "bal-brush-commands.h"
#include "bal-controls.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { COLUMNS = 5, THUMBNAIL_SIZE = 36 };

typedef struct {
    BalStampPanel *panel;
    int key;
    GtkWidget *button;
    BalThumbnail *thumbnail;
} Slot;

struct _BalStampPanel {
    BalPanel parent_instance;

    const BalTileset *shown;
    GtkGrid *grid;
    Slot slots[BAL_STAMP_KEYS];
};

G_DEFINE_FINAL_TYPE(BalStampPanel, bal_stamp_panel, BAL_TYPE_PANEL)

static void bal_stamp_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalStampPanel *self = BAL_STAMP_PANEL(panel);
    if (!bal_value_set(&self->shown, bal_editor_get_tileset(editor)))
        return;
    for (const Slot *slot = self->slots; slot < self->slots + BAL_STAMP_KEYS; slot++) {
        const BalBrush *stamp = bal_tileset_get_stamp(self->shown, slot->key);
        g_autoptr(BalPicture) picture = stamp ? bal_render_layout(stamp->cells, self->shown) : NULL;
        g_autofree char *name = g_strdup_printf(stamp ? _("Take Stamp %d") : _("Store the Stamp as %d"), slot->key);
        bal_thumbnail_show_picture(slot->thumbnail, picture);
        bal_widget_set_name(slot->button, name);
    }
}

static void on_clicked(const Slot *slot)
{
    BalEditor *editor = bal_panel_get_editor(slot->panel);
    if (bal_tileset_get_stamp(bal_editor_get_tileset(editor), slot->key))
        bal_recall_stamp(editor, slot->key);
    else
        bal_store_stamp(editor, slot->key);
}

static void add_slot(BalStampPanel *self, int index)
{
    g_autofree char *key = g_strdup_printf("%d", index + 1);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    self->slots[index] = (Slot){
        .panel = self,
        .key = index + 1,
        .button = g_object_new(GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL),
        .thumbnail =
            g_object_new(BAL_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE, "height-request", THUMBNAIL_SIZE, NULL),
    };
    bal_widget_set_name(self->slots[index].button, key);
    gtk_box_append(box, GTK_WIDGET(self->slots[index].thumbnail));
    gtk_box_append(box, gtk_label_new(key));
    g_signal_connect_swapped(self->slots[index].button, "clicked", G_CALLBACK(on_clicked), &self->slots[index]);
    gtk_grid_attach(self->grid, self->slots[index].button, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void bal_stamp_panel_finalize(GObject *object)
{
    bal_value_unref(BAL_STAMP_PANEL(object)->shown);
    G_OBJECT_CLASS(bal_stamp_panel_parent_class)->finalize(object);
}

static void bal_stamp_panel_class_init(BalStampPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_stamp_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_stamp_panel_update;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), BAL_UI("room/panels/bal-stamp-panel"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BalStampPanel, grid);
}

static void bal_stamp_panel_init(BalStampPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int index = 0; index < BAL_STAMP_KEYS; index++)
        add_slot(self, index);
}
