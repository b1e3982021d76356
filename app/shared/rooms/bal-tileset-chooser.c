#include "bal-tileset-chooser.h"

#include "bal-controls.h"
#include "bal-names.h"
#include "bal-room-commands.h"

#include <glib/gi18n.h>

struct _BalTilesetChooser {
    BalPanel parent_instance;

    GtkDropDown *choice;
};

G_DEFINE_FINAL_TYPE(BalTilesetChooser, bal_tileset_chooser, BAL_TYPE_PANEL)

static gboolean is_mixed(BalEditor *editor)
{
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    for (guint i = 0; i < rooms->len; i++)
        if (bal_project_find_room(bal_editor_get_project(editor), g_array_index(rooms, BalId, i))->tileset !=
            bal_editor_get_room(editor)->tileset)
            return TRUE;
    return FALSE;
}

static void bal_tileset_chooser_update(BalPanel *panel, BalEditor *editor)
{
    BalTilesetChooser *self = BAL_TILESET_CHOOSER(panel);
    const BalProject *project = bal_editor_get_project(editor);
    g_auto(GStrv) names = bal_tilesets_describe(project);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)names);
    gboolean mixed = is_mixed(editor);
    if (mixed)
        g_strv_builder_add(builder, _("Several tilesets"));
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    bal_choice_show(self->choice, (const char *const *)titles,
                    mixed ? bal_list_length(project->tilesets)
                          : bal_list_index(project->tilesets, bal_editor_get_room(editor)->tileset));
    gtk_widget_set_visible(GTK_WIDGET(self->choice), bal_list_length(project->tilesets) > 1);
}

static void on_chosen(BalTilesetChooser *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalTileset *tileset =
        bal_list_get(bal_editor_get_project(editor)->tilesets, (int)gtk_drop_down_get_selected(self->choice));
    if (tileset)
        bal_set_room_tileset(editor, tileset->value.id);
}

static void bal_tileset_chooser_class_init(BalTilesetChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_tileset_chooser_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/rooms/bal-tileset-chooser"));
    gtk_widget_class_bind_template_child(widget_class, BalTilesetChooser, choice);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void bal_tileset_chooser_init(BalTilesetChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
