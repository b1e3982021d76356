#include "bal-tileset-chooser.h"

#include "bal-controls.h"
#include "bal-names.h"

#include <glib/gi18n.h>

struct _BalTilesetChooser {
    BalPanel parent_instance;

    GtkDropDown *choice;
};

G_DEFINE_FINAL_TYPE(BalTilesetChooser, bal_tileset_chooser, BAL_TYPE_PANEL)

static void bal_tileset_chooser_update(BalPanel *panel, BalEditor *editor)
{
    BalTilesetChooser *self = BAL_TILESET_CHOOSER(panel);
    const BalProject *project = bal_editor_get_project(editor);
    g_auto(GStrv) titles = bal_tilesets_describe(project);
    bal_choice_show(self->choice, (const char *const *)titles,
                    bal_list_index(project->tilesets, bal_editor_get_room(editor)->tileset));
    gtk_widget_set_visible(GTK_WIDGET(self->choice), bal_list_length(project->tilesets) > 1);
}

static void on_chosen(BalTilesetChooser *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    const BalTileset *tileset = bal_list_get(draft->tilesets, (int)gtk_drop_down_get_selected(self->choice));
    bal_project_edit_room(draft, bal_editor_get_room(editor)->value.id)->tileset = tileset->value.id;
    bal_editor_apply(editor, draft, _("Set Tileset"));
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
