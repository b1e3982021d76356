#include "bal-world-page.h"

#include "bal-connection-table.h"
#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-disk.h"
#include "bal-png.h"
#include "bal-room-commands.h"
#include "bal-room-edits.h"
#include "bal-room-inspector.h"
#include "bal-room-list.h"
#include "bal-scroll-view.h"
#include "bal-transition-view.h"
#include "bal-world-view.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

struct _BalWorldPage {
    BalPanel parent_instance;

    GActionMap *actions; /* borrowed from the widget */
    BalId numbered_room;

    GtkStack *views;
    GtkStackPage *transitions;
    BalWorldView *view;
    GtkWidget *map_controls, *zoom_bar;
    GtkSpinButton *number;
    GtkMenuButton *room_button;
    GMenuModel *room_menu;
};

G_DEFINE_FINAL_TYPE(BalWorldPage, bal_world_page, BAL_TYPE_PANEL)

static void bal_world_page_update(BalPanel *panel, BalEditor *editor)
{
    BalWorldPage *self = BAL_WORLD_PAGE(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const BalRoom *room = bal_editor_get_room(editor);
    int selected = bal_count_selected_rooms(editor);
    gboolean is_alone = selected == 1;
    bal_action_enable(self->actions, "delete", bal_project_count_rooms(project) > selected);
    bal_action_enable(self->actions, "take-layout", is_alone && bal_project_count_rooms(project) > 1);
    bal_action_enable(self->actions, "unshare", is_alone && bal_project_count_layout_users(project, room->layout) > 1);
    bal_action_enable(self->actions, "start", is_alone && project->start_room != room->value.id);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->number)), is_alone);
    const char *title = is_alone ? _("This Room") : _("These Rooms");
    if (!g_str_equal(gtk_menu_button_get_label(self->room_button), title)) {
        gtk_menu_button_set_label(self->room_button, title);
        bal_widget_name_from_tooltips(self->room_button);
    }
    gtk_stack_page_set_visible(self->transitions, project->machine->has_transitions);
    gtk_widget_set_visible(self->map_controls, gtk_stack_get_visible_child(self->views) == GTK_WIDGET(self->view));

    if (self->numbered_room != room->value.id)
        bal_control_end_gesture(self->number);
    self->numbered_room = room->value.id;
    bal_spin_show(self->number, bal_editor_get_room_number(editor), 0, bal_project_count_rooms(project) - 1);
}

/* Only the map shows which rooms are selected, and no key may delete rooms unseen. */
static void on_view_changed(BalWorldPage *self)
{
    if (bal_panel_is_listening(self))
        bal_editor_select_rooms(bal_panel_get_editor(self), NULL);
}

static void on_renumbered(BalWorldPage *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_renumber_room(draft, self->numbered_room, gtk_spin_button_get_value_as_int(self->number));
    bal_editor_apply_in_gesture(editor, draft, _("Renumber Room"), bal_control_get_gesture(self->number));
}

static void on_paint(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_editor_show_page(bal_panel_get_editor(self), "room");
}

static void on_copy(GSimpleAction *action, GVariant *shares_layout, gpointer self)
{
    bal_copy_room(bal_panel_get_editor(self), NULL, g_variant_get_boolean(shares_layout));
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_delete_room(bal_panel_get_editor(self));
}

static void on_start(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_make_start_room(bal_panel_get_editor(self));
}

static void on_take_layout(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BalWorldPage *self = data;
    gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->view));
    bal_world_view_ask_for_layout(self->view);
}

static void on_unshare(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_unshare_layout(bal_panel_get_editor(self));
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    gtk_stack_set_visible_child(BAL_WORLD_PAGE(self)->views, GTK_WIDGET(BAL_WORLD_PAGE(self)->view));
    bal_select_rooms_in(editor, bal_world_get_bounds(bal_editor_get_world(editor)), FALSE);
}

static BalWorldLine get_current_line(BalEditor *editor, gboolean is_row)
{
    BalPoint place = bal_editor_get_room(editor)->place;
    return (BalWorldLine){is_row, is_row ? place.y : place.x};
}

static void on_insert_line(GSimpleAction *action, GVariant *direction, gpointer self)
{
    BalDirection side = g_variant_get_int32(direction);
    BalWorldLine line = get_current_line(bal_panel_get_editor(self), side == BAL_UP || side == BAL_DOWN);
    line.at += side == BAL_RIGHT || side == BAL_DOWN;
    bal_insert_world_line(bal_panel_get_editor(self), line);
}

static void on_remove_line(GSimpleAction *action, GVariant *is_row, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    bal_remove_world_line(editor, get_current_line(editor, g_variant_get_boolean(is_row)));
}

static void on_number_by_rows(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_number_rooms_by_rows(bal_panel_get_editor(self));
}

static void on_tint(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    bal_world_view_set_tinted(BAL_WORLD_PAGE(self)->view, g_variant_get_boolean(state));
}

static void on_objects(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    bal_world_view_hide_objects(BAL_WORLD_PAGE(self)->view, !g_variant_get_boolean(state));
}

static void save_picture(gpointer self, const char *path)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalImage) image = bal_render_world(bal_editor_get_project(editor), &error);
    g_autoptr(GBytes) png = image ? bal_png_encode(image) : NULL;
    if (png && bal_disk_write(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), &error))
        bal_editor_tell(editor, _("Saved the map, %d × %d pixels"), image->width, image->height);
    else
        bal_show_message(self, _("Cannot Save the Map"), error->message);
}

static void on_save_picture(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BalDocument *document = bal_editor_get_document(bal_panel_get_editor(self));
    g_autofree char *name = g_strconcat(bal_document_get_name(document), "-map.png", NULL);
    g_autofree char *path = bal_document_resolve_path(document, name);
    bal_choose_file_to_save(self, _("Save the Map"), &bal_png_files, path, save_picture);
}

static const GActionEntry actions[] = {
    {.name = "paint", .activate = on_paint},
    {.name = "copy", .activate = on_copy, .parameter_type = "b"},
    {.name = "delete", .activate = on_delete},
    {.name = "start", .activate = on_start},
    {.name = "take-layout", .activate = on_take_layout},
    {.name = "unshare", .activate = on_unshare},
    {.name = "select-all", .activate = on_select_all},
    {.name = "insert-line", .activate = on_insert_line, .parameter_type = "i"},
    {.name = "remove-line", .activate = on_remove_line, .parameter_type = "b"},
    {.name = "number-by-rows", .activate = on_number_by_rows},
    {.name = "objects", .state = "true", .change_state = on_objects},
    {.name = "tint", .state = "false", .change_state = on_tint},
    {.name = "save-picture", .activate = on_save_picture},
};

static const BalShortcut shortcuts[] = {
    {"<Primary>d", "world.copy(false)"},
    {"<Primary><Shift>d", "world.copy(true)"},
    {"<Primary>a", "world.select-all"},
    {"Delete", "world.delete"},
};

static void bal_world_page_class_init(BalWorldPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_world_page_update;

    g_type_ensure(BAL_TYPE_CONNECTION_TABLE);
    g_type_ensure(BAL_TYPE_ROOM_INSPECTOR);
    g_type_ensure(BAL_TYPE_ROOM_LIST);
    g_type_ensure(BAL_TYPE_SCROLL_VIEW);
    g_type_ensure(BAL_TYPE_TRANSITION_VIEW);
    g_type_ensure(BAL_TYPE_WORLD_VIEW);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("world/bal-world-page"));
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, views);
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, transitions);
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, view);
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, map_controls);
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, zoom_bar);
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, number);
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, room_menu);
    gtk_widget_class_bind_template_child(widget_class, BalWorldPage, room_button);
    gtk_widget_class_bind_template_callback(widget_class, on_renumbered);
    gtk_widget_class_bind_template_callback(widget_class, on_view_changed);
}

static void bal_world_page_init(BalWorldPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = bal_widget_add_actions(self, "world", actions, G_N_ELEMENTS(actions), self);
    bal_widget_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
    g_object_set(self->zoom_bar, "canvas", bal_world_view_get_canvas(self->view), NULL);
    bal_world_view_set_menu(self->view, self->room_menu);
}
