#include "bal-pick-button.h"

#include "bal-cast-edits.h"
#include "bal-controls.h"
#include "bal-names.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

struct _BalPickButton {
    BalPanel parent_instance;

    char *title;
    BalPickGetter get;
    BalPickSetter set;
    int index;

    GtkWidget *button;
    BalThumbnail *thumbnail;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(BalPickButton, bal_pick_button, BAL_TYPE_PANEL)

/* NULL where `id` names nothing. */
static char *describe(const BalProject *project, BalId id)
{
    const BalTileset *tileset = bal_project_find_tileset_of(project, id);
    if (tileset)
        return bal_tile_describe(bal_list_find(tileset->tiles, id), bal_list_index(tileset->tiles, id));
    if (bal_list_find(project->sprites, id))
        return bal_sprite_get_name(bal_list_find(project->sprites, id), bal_list_index(project->sprites, id));
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        const BalObject *object = bal_list_find(room->objects, id);
        if (room->value.id == id)
            return bal_room_describe(room, number);
        if (!object)
            continue;
        g_autofree char *type = bal_object_type_get_name(bal_project_get_object_type(project, object),
                                                         bal_list_index(project->object_types, object->type));
        /* Translators: an object's type, and its room's number. */
        return g_strdup_printf(_("%s in #%d"), type, number);
    }
    return NULL;
}

static void bal_pick_button_update(BalPanel *panel, BalEditor *editor)
{
    BalPickButton *self = BAL_PICK_BUTTON(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalId id = self->get(editor, self->index).id;
    const BalTile *tile = bal_project_find_tile(project, id);
    const BalSprite *sprite = bal_list_find(project->sprites, id);
    if (sprite)
        bal_thumbnail_show_frame(self->thumbnail, bal_list_at(BalFrame, sprite->frames, 0)->picture);
    else
        bal_thumbnail_show_picture(self->thumbnail, tile ? tile->picture : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->thumbnail), tile || sprite);

    g_autofree char *name = describe(project, id);
    bal_label_printf(self->label, "%s", name ? name : _("Choose…"));
    g_autofree char *whole = g_strdup_printf("%s: %s", self->title, gtk_label_get_text(self->label));
    bal_widget_set_name(self->button, whole);
}

static void on_picked(gpointer data, BalPick pick)
{
    BalPickButton *self = data;
    self->set(bal_panel_get_editor(self), self->index, pick);
}

static void on_clicked(BalPickButton *self)
{
    bal_picker_present(self, self->title, self->get(bal_panel_get_editor(self), self->index), on_picked);
}

static void bal_pick_button_finalize(GObject *object)
{
    g_free(BAL_PICK_BUTTON(object)->title);
    G_OBJECT_CLASS(bal_pick_button_parent_class)->finalize(object);
}

static void bal_pick_button_class_init(BalPickButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_pick_button_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_pick_button_update;

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-pick-button"));
    gtk_widget_class_bind_template_child(widget_class, BalPickButton, button);
    gtk_widget_class_bind_template_child(widget_class, BalPickButton, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, BalPickButton, label);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void bal_pick_button_init(BalPickButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *bal_pick_button_new(const char *title, BalPickGetter get, BalPickSetter set, int index)
{
    BalPickButton *self = g_object_new(BAL_TYPE_PICK_BUTTON, NULL);
    self->title = g_strdup(title);
    self->get = get;
    self->set = set;
    self->index = index;
    return GTK_WIDGET(self);
}
