#include "bal-world-view.h"

#include "bal-controls.h"
#include "bal-names.h"
#include "bal-room-commands.h"
#include "bal-room-edits.h"
#include "bal-world-map.h"

#include <glib/gi18n.h>

struct _BalWorldView {
    BalPanel parent_instance;

    gboolean tinted;
    gboolean hides_objects;
    gboolean asks_for_layout;
    BalWorldGesture gesture;
    BalWorldSpot spot, pressed;
    gboolean is_pressed, has_left_handle;
    gint64 last_click_time;

    BalWorldMap *map;
    GtkInscription *status;
    GtkPopoverMenu *menu;
};

G_DEFINE_FINAL_TYPE(BalWorldView, bal_world_view, BAL_TYPE_PANEL)

static int room_at(BalWorldView *self, BalWorldSpot spot)
{
    return bal_world_room_at(bal_editor_get_world(bal_panel_get_editor(self)), spot.place);
}

/* The plan may be of an earlier version, with other rooms. */
static GArray *list_bytes(BalEditor *editor)
{
    const BalProject *project = bal_editor_get_project(editor);
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    if (!plan)
        return NULL;
    g_autoptr(BalWorld) planned = bal_world_new(bal_plan_get_project(plan));
    GArray *bytes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        int then = bal_world_room_with_id(planned, bal_project_get_room(project, number)->value.id);
        int size = then == BAL_NO_ROOM ? 0 : bal_plan_get_budget(plan)->rooms[then].bytes;
        g_array_append_val(bytes, size);
    }
    return bytes;
}

static char *describe_room(const BalProject *project, int number)
{
    const BalRoom *room = bal_project_get_room(project, number);
    g_autofree char *name = bal_room_describe(room, number);
    int others = bal_project_count_layout_users(project, room->layout) - 1;
    g_autofree char *sharing =
        g_strdup_printf(ngettext("shares its layout with %d room", "shares its layout with %d rooms", others), others);
    return g_strjoin("  ·  ", name, _("Double-click paints. Drag moves, Ctrl+drag copies, Shift+drag shares."),
                     others ? sharing : NULL, NULL);
}

static char *describe(BalWorldView *self, const BalProject *project)
{
    if (self->asks_for_layout)
        return g_strdup(_("Click the room whose layout this one should show, or a gap to keep its own."));
    if (self->gesture != BAL_WORLD_IDLE && self->spot.handle != BAL_NO_HANDLE)
        return g_strdup(_("Drag to the room that this exit leads to, or click to close and open it. Shift changes the "
                          "way back too."));
    if (self->gesture == BAL_WORLD_HOVERS && self->spot.inside)
        return room_at(self, self->spot) == BAL_NO_ROOM ? g_strdup(_("Click to add a room."))
                                                        : describe_room(project, room_at(self, self->spot));
    return g_strdup(_(
        "Blue exits lead both ways, yellow ones one way, and red ones are closed. The start room’s number is green."));
}

static void bal_world_view_update(BalPanel *panel, BalEditor *editor)
{
    BalWorldView *self = BAL_WORLD_VIEW(panel);
    g_autoptr(GArray) bytes = self->tinted ? list_bytes(editor) : NULL;
    BalWorldScene scene = {
        bal_editor_get_project(editor),       bal_editor_get_room_number(editor), bytes, self->gesture, self->spot,
        .shows_objects = !self->hides_objects};
    bal_world_map_show(self->map, &scene);

    g_autofree char *status = describe(self, scene.project);
    bal_inscription_show(self->status, status);
}

static gboolean is_double_click(BalWorldView *self)
{
    int milliseconds = 0;
    gint64 last = self->last_click_time;
    self->last_click_time = g_get_monotonic_time();
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &milliseconds, NULL);
    return bal_point_equal(self->spot.place, self->pressed.place) &&
           self->last_click_time - last < milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void press(BalWorldView *self, BalEditor *editor, gboolean secondary)
{
    int number = self->spot.inside ? room_at(self, self->spot) : BAL_NO_ROOM;
    if (self->asks_for_layout) {
        self->asks_for_layout = FALSE;
        if (number != BAL_NO_ROOM)
            bal_take_layout_of(editor, number);
        return;
    }

    gboolean is_on_room = number != BAL_NO_ROOM && self->spot.handle == BAL_NO_HANDLE;
    if (is_on_room)
        bal_editor_set_room(editor, bal_project_get_room(bal_editor_get_project(editor), number)->value.id);
    if (is_on_room && !secondary && is_double_click(self)) {
        self->gesture = BAL_WORLD_IDLE;
        bal_editor_show_page(editor, "room");
        return;
    }
    self->pressed = self->spot;
    self->is_pressed = TRUE;
    self->has_left_handle = FALSE;
}

static void drag(BalWorldView *self)
{
    if (self->pressed.handle != BAL_NO_HANDLE) {
        self->has_left_handle |= self->spot.handle != self->pressed.handle;
        self->gesture = self->has_left_handle ? BAL_WORLD_DRAGS_EXIT : BAL_WORLD_HOVERS;
    } else if (self->pressed.inside && room_at(self, self->pressed) != BAL_NO_ROOM) {
        self->gesture =
            bal_point_equal(self->spot.place, self->pressed.place) ? BAL_WORLD_HOVERS : BAL_WORLD_DRAGS_ROOM;
    }
    self->spot.handle = self->pressed.handle;
}

static void release_handle(BalWorldView *self, BalEditor *editor, gboolean both_ways)
{
    const BalWorld *world = bal_editor_get_world(editor);
    int number = bal_editor_get_room_number(editor);
    BalDirection direction = self->pressed.handle;
    if (self->has_left_handle && room_at(self, self->spot) != BAL_NO_ROOM)
        bal_lead_exit(editor, direction, room_at(self, self->spot), both_ways);
    else if (!self->has_left_handle && bal_world_exit(world, number, direction) != BAL_NO_ROOM)
        bal_lead_exit(editor, direction, BAL_NO_ROOM, both_ways);
    else if (!self->has_left_handle)
        bal_lead_exit(editor, direction, bal_world_neighbour(world, number, direction), both_ways);
}

static void release(BalWorldView *self, BalEditor *editor, const BalPointer *pointer)
{
    gboolean has_stayed = bal_point_equal(self->spot.place, self->pressed.place) && self->pressed.inside;
    if (pointer->secondary) {
        gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                                    &(GdkRectangle){pointer->in_view.x, pointer->in_view.y, 1, 1});
        gtk_popover_popup(GTK_POPOVER(self->menu));
    } else if (self->pressed.handle != BAL_NO_HANDLE) {
        release_handle(self, editor, pointer->shift);
    } else if (self->gesture == BAL_WORLD_DRAGS_ROOM && (pointer->control || pointer->shift)) {
        bal_copy_room(editor, &self->spot.place, pointer->shift);
    } else if (self->gesture == BAL_WORLD_DRAGS_ROOM) {
        bal_move_room(editor, self->spot.place);
    } else if (has_stayed && room_at(self, self->spot) == BAL_NO_ROOM) {
        bal_add_room_at(editor, self->spot.place);
    }
}

static void on_pointer(BalWorldView *self, const BalPointer *pointer)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    BalWorldSpot old = self->spot;
    BalWorldGesture old_gesture = self->gesture;
    self->spot = bal_world_map_locate(self->map, pointer->at);

    if (pointer->phase == BAL_POINTER_PRESS)
        press(self, editor, pointer->secondary);
    else if (self->is_pressed && pointer->phase == BAL_POINTER_DRAG && !pointer->secondary)
        drag(self);
    else if (self->is_pressed && pointer->phase == BAL_POINTER_RELEASE)
        release(self, editor, pointer);

    if (pointer->phase != BAL_POINTER_PRESS && pointer->phase != BAL_POINTER_DRAG) {
        self->is_pressed = FALSE;
        self->gesture = pointer->phase == BAL_POINTER_HOVER ? BAL_WORLD_HOVERS : BAL_WORLD_IDLE;
    }
    if (pointer->phase != BAL_POINTER_HOVER || old_gesture != self->gesture ||
        !bal_point_equal(old.place, self->spot.place) || old.inside != self->spot.inside ||
        old.handle != self->spot.handle)
        bal_panel_update(self);
}

BalCanvas *bal_world_view_get_canvas(BalWorldView *self)
{
    return BAL_CANVAS(self->map);
}

void bal_world_view_set_tinted(BalWorldView *self, gboolean tinted)
{
    self->tinted = tinted;
    bal_panel_update(self);
}

void bal_world_view_hide_objects(BalWorldView *self, gboolean hides)
{
    self->hides_objects = hides;
    bal_panel_update(self);
}

void bal_world_view_ask_for_layout(BalWorldView *self)
{
    self->asks_for_layout = TRUE;
    gtk_widget_grab_focus(GTK_WIDGET(self->map));
    bal_panel_update(self);
}

void bal_world_view_set_menu(BalWorldView *self, GMenuModel *menu)
{
    gtk_popover_menu_set_menu_model(self->menu, menu);
}

static void cancel(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BalWorldView *self = BAL_WORLD_VIEW(widget);
    self->asks_for_layout = self->is_pressed = FALSE;
    self->gesture = BAL_WORLD_IDLE;
    bal_panel_update(self);
}

static void bal_world_view_class_init(BalWorldViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_world_view_update;

    g_type_ensure(BAL_TYPE_WORLD_MAP);
    gtk_widget_class_install_action(widget_class, "map.cancel", NULL, cancel);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("world/bal-world-view"));
    gtk_widget_class_bind_template_child(widget_class, BalWorldView, map);
    gtk_widget_class_bind_template_child(widget_class, BalWorldView, status);
    gtk_widget_class_bind_template_child(widget_class, BalWorldView, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
}

static void bal_world_view_init(BalWorldView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_add_shortcut(self, "Escape", "map.cancel");
}
