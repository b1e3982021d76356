#include "bal-background-editor.h"

#include "bal-backdrop-file.h"
#include "bal-clash.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-room-commands.h"
#include "bal-room-edits.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

/* The drop-down lists the kinds in their order, then each picture, and last a word for selected rooms that differ. */
struct _BalBackgroundEditor {
    BalPanel parent_instance;

    const BalMachine *machine; /* whose colours are offered */

    GtkDropDown *choice;
    GtkStack *details;
    BalColourButton *paper, *ink;
    BalThumbnail *thumbnail;
    GtkWidget *tile_button, *ink_title;
};

G_DEFINE_FINAL_TYPE(BalBackgroundEditor, bal_background_editor, BAL_TYPE_PANEL)

static BalBackground get_background(gpointer self)
{
    return bal_editor_get_room(bal_panel_get_editor(self))->background;
}

static gboolean is_mixed(BalBackgroundEditor *self, const BalProject *project)
{
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(bal_panel_get_editor(self));
    BalBackground own = get_background(self);
    for (guint i = 0; i < rooms->len; i++)
        if (memcmp(&bal_project_find_room(project, g_array_index(rooms, BalId, i))->background, &own, sizeof own) != 0)
            return TRUE;
    return FALSE;
}

static void show_choices(BalBackgroundEditor *self, const BalProject *project, BalBackground background)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, _("No background"), _("Plain colour"), _("Repeated tile"), NULL);
    bal_for_each (BalBackdrop, backdrop, project->backdrops)
        g_strv_builder_add(builder, *backdrop->name ? backdrop->name : _("Picture"));
    int picture = background.kind == BAL_BACKGROUND_PICTURE ? bal_list_index(project->backdrops, background.source) : 0;
    int chosen = (int)background.kind + picture;
    if (is_mixed(self, project)) {
        g_strv_builder_add(builder, _("Several backgrounds"));
        chosen = BAL_BACKGROUND_PICTURE + bal_list_length(project->backdrops);
    }
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    bal_choice_show(self->choice, (const char *const *)titles, chosen);
}

/* The ink is only for sprites that are drawn into the screen. */
static void offer_colours(BalBackgroundEditor *self, const BalMachine *machine)
{
    if (self->machine == machine)
        return;
    self->machine = machine;
    bal_colour_button_offer_machine(self->paper, _("Background Paper"), machine);
    bal_colour_button_offer_machine(self->ink, _("Background Ink"), machine);
    gtk_widget_set_visible(GTK_WIDGET(self->ink), bal_machine_has_clash(machine));
    gtk_widget_set_visible(self->ink_title, bal_machine_has_clash(machine));
}

static void bal_background_editor_update(BalPanel *panel, BalEditor *editor)
{
    static const char *const details[] = {"none", "plain", "picture", "picture"};
    BalBackgroundEditor *self = BAL_BACKGROUND_EDITOR(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalBackground background = get_background(self);
    show_choices(self, project, background);
    offer_colours(self, project->machine);
    gtk_stack_set_visible_child_name(self->details, details[background.kind]);
    bal_colour_button_show(self->paper, bal_machine_get_rgb(project->machine, background.paper));
    bal_colour_button_show(self->ink, bal_machine_get_rgb(project->machine, background.ink));
    gtk_widget_set_visible(self->tile_button, background.kind == BAL_BACKGROUND_TILE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "background.delete", background.kind == BAL_BACKGROUND_PICTURE);

    g_autoptr(BalPicture) picture = background.source ? bal_background_get_picture(project, &background) : NULL;
    bal_thumbnail_show_picture(self->thumbnail, picture);
}

static void set_background(gpointer self, BalBackground background)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(bal_panel_get_editor(self));
    bal_set_room_background(bal_panel_get_editor(self), draft, background);
}

static void use_current_tile(BalBackgroundEditor *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalTileset *tileset = bal_editor_get_tileset(editor);
    int number = MIN(bal_editor_get_tile_number(editor), bal_list_length(tileset->tiles) - 1);
    set_background(
        self, (BalBackground){.kind = BAL_BACKGROUND_TILE, .source = bal_tileset_get_tile(tileset, number)->value.id});
}

static void on_chosen(BalBackgroundEditor *self)
{
    if (!bal_panel_is_listening(self))
        return;
    const BalProject *project = bal_editor_get_project(bal_panel_get_editor(self));
    int chosen = (int)gtk_drop_down_get_selected(self->choice);
    const BalBackdrop *backdrop = bal_list_get(project->backdrops, chosen - BAL_BACKGROUND_PICTURE);
    if (backdrop)
        set_background(self, (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = backdrop->value.id});
    else if (chosen == BAL_BACKGROUND_TILE)
        use_current_tile(self);
    else if (chosen < BAL_BACKGROUND_TILE)
        set_background(self,
                       chosen == BAL_BACKGROUND_PLAIN ? bal_background_default(project->machine) : (BalBackground){0});
}

static void on_colour_picked(BalColourButton *button, int colour, BalBackgroundEditor *self)
{
    BalBackground background = get_background(self);
    *(button == self->ink ? &background.ink : &background.paper) = colour;
    set_background(self, background);
}

static void import_picture(gpointer self, const char *path)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(bal_panel_get_editor(self));
    BalId backdrop = bal_add_backdrop_from_file(self, draft, path);
    if (backdrop)
        bal_set_room_background(bal_panel_get_editor(self), draft,
                                (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = backdrop});
}

static void choose_picture(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_choose_file_to_open(self, _("Background Picture"), &bal_picture_files, import_picture);
}

static void use_everywhere(GtkWidget *self, const char *action, GVariant *parameter)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        bal_list_edit_at(BalRoom, &draft->rooms, number)->background = get_background(self);
    bal_editor_apply(editor, draft, _("Change Every Background"));
}

static void delete_picture(GtkWidget *self, const char *action, GVariant *parameter)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_remove_backdrop(draft, get_background(self).source);
    bal_editor_apply(editor, draft, _("Delete Background Picture"));
}

static void bal_background_editor_class_init(BalBackgroundEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_background_editor_update;

    g_type_ensure(BAL_TYPE_COLOUR_BUTTON);
    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_install_action(widget_class, "background.import", NULL, choose_picture);
    gtk_widget_class_install_action(widget_class, "background.everywhere", NULL, use_everywhere);
    gtk_widget_class_install_action(widget_class, "background.delete", NULL, delete_picture);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/rooms/bal-background-editor"));
    gtk_widget_class_bind_template_child(widget_class, BalBackgroundEditor, choice);
    gtk_widget_class_bind_template_child(widget_class, BalBackgroundEditor, details);
    gtk_widget_class_bind_template_child(widget_class, BalBackgroundEditor, paper);
    gtk_widget_class_bind_template_child(widget_class, BalBackgroundEditor, ink);
    gtk_widget_class_bind_template_child(widget_class, BalBackgroundEditor, ink_title);
    gtk_widget_class_bind_template_child(widget_class, BalBackgroundEditor, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, BalBackgroundEditor, tile_button);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_colour_picked);
    gtk_widget_class_bind_template_callback(widget_class, use_current_tile);
}

static void bal_background_editor_init(BalBackgroundEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
