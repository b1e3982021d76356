#include "bal-room-inspector.h"

#include "bal-background-editor.h"
#include "bal-controls.h"
#include "bal-exit-button.h"
#include "bal-names.h"
#include "bal-room-commands.h"
#include "bal-tileset-chooser.h"

#include <glib/gi18n.h>

struct _BalRoomInspector {
    BalPanel parent_instance;

    BalId room; /* whose title the entry holds */
    GtkEntry *title;
    GtkToggleButton *start;
    GtkGrid *exits;
    GtkWidget *heading;
    GtkLabel *several;
};

G_DEFINE_FINAL_TYPE(BalRoomInspector, bal_room_inspector, BAL_TYPE_PANEL)

static void bal_room_inspector_update(BalPanel *panel, BalEditor *editor)
{
    BalRoomInspector *self = BAL_ROOM_INSPECTOR(panel);
    const BalRoom *room = bal_editor_get_room(editor);
    if (self->room != room->value.id)
        bal_control_end_gesture(self->title);
    self->room = room->value.id;
    bal_entry_show_text(self->title, room->title);
    gtk_toggle_button_set_active(self->start, bal_editor_get_project(editor)->start_room == room->value.id);

    int count = bal_count_selected_rooms(editor);
    bal_label_printf(self->several, ngettext("For the %d selected room", "For the %d selected rooms", count), count);
    gtk_widget_set_visible(GTK_WIDGET(self->several), count > 1);
    gtk_widget_set_visible(self->heading, count == 1);
    gtk_widget_set_visible(GTK_WIDGET(self->exits), count == 1);
}

static void on_renamed(BalRoomInspector *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_text_set(&bal_project_edit_room(draft, self->room)->title, gtk_editable_get_text(GTK_EDITABLE(self->title)));
    bal_editor_apply_in_gesture(editor, draft, _("Rename Room"), bal_control_get_gesture(self->title));
}

/* Letters are tools again once the entry lets go. */
static void on_title_entered(GtkWidget *self)
{
    gtk_root_set_focus(gtk_widget_get_root(self), NULL);
}

static void on_start_toggled(BalRoomInspector *self)
{
    if (!bal_panel_is_listening(self))
        return;
    bal_make_start_room(bal_panel_get_editor(self));
    bal_panel_update(self);
}

static void rename_room(GtkWidget *self, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(BAL_ROOM_INSPECTOR(self)->title));
}

static void bal_room_inspector_class_init(BalRoomInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_room_inspector_update;

    g_type_ensure(BAL_TYPE_BACKGROUND_EDITOR);
    g_type_ensure(BAL_TYPE_TILESET_CHOOSER);
    gtk_widget_class_install_action(widget_class, "inspector.rename", NULL, rename_room);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/rooms/bal-room-inspector"));
    gtk_widget_class_bind_template_child(widget_class, BalRoomInspector, title);
    gtk_widget_class_bind_template_child(widget_class, BalRoomInspector, start);
    gtk_widget_class_bind_template_child(widget_class, BalRoomInspector, exits);
    gtk_widget_class_bind_template_child(widget_class, BalRoomInspector, heading);
    gtk_widget_class_bind_template_child(widget_class, BalRoomInspector, several);
    gtk_widget_class_bind_template_callback(widget_class, on_renamed);
    gtk_widget_class_bind_template_callback(widget_class, on_title_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_start_toggled);
}

static void bal_room_inspector_init(BalRoomInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_add_shortcut(self, "F2", "inspector.rename");
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        gtk_grid_attach(self->exits, bal_caption_new(bal_direction_get_title(direction)), 0, direction, 1, 1);
        gtk_grid_attach(self->exits, bal_exit_button_new(direction), 1, direction, 1, 1);
    }
}
