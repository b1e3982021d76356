#include "bal-world-view.h"

#include "bal-controls.h"
#include "bal-names.h"
#include "bal-room-commands.h"
#include "bal-room-edits.h"
#include "bal-world-map.h"

#include <glib/gi18n.h>

/* In display pixels, how far a click may slip before it is a drag. */
enum { SLIP = 6 };

struct _BalWorldView {
    BalPanel parent_instance;

    gboolean tinted;
    gboolean hides_objects;
    gboolean asks_for_layout;
    BalWorldGesture gesture;
    BalWorldSpot spot, pressed;
    gboolean is_pressed, has_left_start;
    gint64 last_click_time;

    BalWorldMap *map;
    GtkInscription *status;
    GtkPopoverMenu *menu;
    GMenuModel *room_menu, *gap_menu; /* borrowed from the templates */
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
    return g_strjoin("  ·  ", name, _("Double-click paints. Drag moves, Ctrl+drag copies, Ctrl+click selects more."),
                     others ? sharing : NULL, NULL);
}

static char *describe(BalWorldView *self, const BalProject *project)
{
    if (self->asks_for_layout)
        return g_strdup(_("Click the room whose layout this one should show, or a gap to keep its own."));
    if (self->gesture != BAL_WORLD_IDLE && self->spot.handle != BAL_NO_HANDLE)
        return g_strdup(_("Drag to the room that this exit leads to, or click to close and open it. Shift changes the "
                          "way back too."));
    int count = bal_count_selected_rooms(bal_panel_get_editor(self));
    if (count > 1)
        return g_strdup_printf(
            ngettext("%d room is selected. Drag moves it, Ctrl+drag copies it, and Esc lets go.",
                     "%d rooms are selected. Drag moves them, Ctrl+drag copies them, and Esc lets go.", count),
            count);
    if (self->gesture == BAL_WORLD_HOVERS && self->spot.inside)
        return room_at(self, self->spot) == BAL_NO_ROOM ? g_strdup(_("Click to add a room, or drag to select several."))
                                                        : describe_room(project, room_at(self, self->spot));
    return g_strdup(_(
        "Blue exits lead both ways, yellow ones one way, and red ones are closed. The start room’s number is green."));
}

static void bal_world_view_update(BalPanel *panel, BalEditor *editor)
{
    BalWorldView *self = BAL_WORLD_VIEW(panel);
    g_autoptr(GArray) bytes = self->tinted ? list_bytes(editor) : NULL;
    g_autoptr(GArray) selected = bal_editor_list_selected_rooms(editor);
    BalWorldScene scene = {
        .project = bal_editor_get_project(editor),
        .current = bal_editor_get_room_number(editor),
        .bytes = bytes,
        .gesture = self->gesture,
        .spot = self->spot,
        .shows_objects = !self->hides_objects,
        .selected = selected,
        .band_start = self->pressed.at,
    };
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

/* NULL on a gap, between rooms and on an arrow. */
static const BalRoom *get_pressed_room(BalWorldView *self)
{
    gboolean is_on_place = self->pressed.inside && self->pressed.handle == BAL_NO_HANDLE;
    return is_on_place
               ? bal_project_get_room(bal_editor_get_project(bal_panel_get_editor(self)), room_at(self, self->pressed))
               : NULL;
}

static void press(BalWorldView *self, BalEditor *editor, const BalPointer *pointer)
{
    if (self->asks_for_layout) {
        self->asks_for_layout = FALSE;
        if (self->spot.inside && room_at(self, self->spot) != BAL_NO_ROOM)
            bal_take_layout_of(editor, room_at(self, self->spot));
        return;
    }

    gboolean is_plain = !pointer->control && !pointer->shift;
    gboolean is_double = is_plain && !pointer->secondary && is_double_click(self);
    self->pressed = self->spot;
    self->gesture = BAL_WORLD_HOVERS;
    const BalRoom *room = get_pressed_room(self);
    if (room && (is_plain || pointer->secondary))
        bal_editor_set_room(editor, room->value.id);
    if (room && is_double) {
        self->gesture = BAL_WORLD_IDLE;
        bal_editor_show_page(editor, "room");
        return;
    }
    self->is_pressed = TRUE;
    self->has_left_start = FALSE;
}

static void drag(BalWorldView *self, BalEditor *editor)
{
    const BalRoom *room = get_pressed_room(self);
    if (self->pressed.handle != BAL_NO_HANDLE) {
        self->has_left_start |= self->spot.handle != self->pressed.handle;
        self->gesture = self->has_left_start ? BAL_WORLD_DRAGS_EXIT : BAL_WORLD_HOVERS;
    } else if (room) {
        gboolean is_away = !bal_point_equal(self->spot.place, self->pressed.place);
        self->has_left_start |= is_away;
        self->gesture = is_away ? BAL_WORLD_DRAGS_ROOM : BAL_WORLD_HOVERS;
        if (is_away)
            bal_editor_set_room(editor, room->value.id);
    } else if (bal_line_steps(self->pressed.at, self->spot.at) * bal_canvas_get_zoom(BAL_CANVAS(self->map)) > SLIP) {
        self->gesture = BAL_WORLD_DRAGS_BAND;
    }
    self->spot.handle = self->pressed.handle;
}

static void release_handle(BalWorldView *self, BalEditor *editor, gboolean both_ways)
{
    const BalWorld *world = bal_editor_get_world(editor);
    int number = bal_editor_get_room_number(editor);
    BalDirection direction = self->pressed.handle;
    if (self->has_left_start && room_at(self, self->spot) != BAL_NO_ROOM)
        bal_lead_exit(editor, direction, room_at(self, self->spot), both_ways);
    else if (!self->has_left_start && bal_world_exit(world, number, direction) != BAL_NO_ROOM)
        bal_lead_exit(editor, direction, BAL_NO_ROOM, both_ways);
    else if (!self->has_left_start)
        bal_lead_exit(editor, direction, bal_world_neighbour(world, number, direction), both_ways);
}

static void click(BalWorldView *self, BalEditor *editor, const BalPointer *pointer)
{
    const BalRoom *room = get_pressed_room(self);
    if (room && pointer->control)
        bal_toggle_room_selected(editor, room->value.id);
    else if (pointer->shift)
        bal_select_rooms_in(editor, bal_rect_between(bal_editor_get_room(editor)->place, self->pressed.place), TRUE);
    else if (pointer->control)
        return;
    else if (room || bal_count_selected_rooms(editor) > 1)
        bal_editor_select_rooms(editor, NULL);
    else if (self->pressed.inside)
        bal_add_room_at(editor, self->pressed.place);
}

static void show_menu(BalWorldView *self, BalPoint in_view)
{
    gboolean is_on_gap = self->pressed.handle == BAL_NO_HANDLE && room_at(self, self->pressed) == BAL_NO_ROOM;
    gtk_popover_menu_set_menu_model(self->menu, is_on_gap ? self->gap_menu : self->room_menu);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){in_view.x, in_view.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void release(BalWorldView *self, BalEditor *editor, const BalPointer *pointer)
{
    gboolean has_keys = pointer->control || pointer->shift;
    if (pointer->secondary)
        show_menu(self, pointer->in_view);
    else if (self->pressed.handle != BAL_NO_HANDLE)
        release_handle(self, editor, pointer->shift);
    else if (self->gesture == BAL_WORLD_DRAGS_BAND)
        bal_select_rooms_in(editor, bal_world_map_find_places(self->map, self->pressed.at, self->spot.at), has_keys);
    else if (self->gesture == BAL_WORLD_DRAGS_ROOM && has_keys)
        bal_copy_room(editor, &self->spot.place, pointer->shift);
    else if (self->gesture == BAL_WORLD_DRAGS_ROOM)
        bal_move_room(editor, self->spot.place);
    else if (!self->has_left_start)
        click(self, editor, pointer);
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
        press(self, editor, pointer);
    else if (self->is_pressed && pointer->phase == BAL_POINTER_DRAG && !pointer->secondary)
        drag(self, editor);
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
    self->room_menu = menu;
}

static void cancel(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BalWorldView *self = BAL_WORLD_VIEW(widget);
    if (!self->asks_for_layout && !self->is_pressed)
        bal_editor_select_rooms(bal_panel_get_editor(self), NULL);
    self->asks_for_layout = self->is_pressed = FALSE;
    self->gesture = BAL_WORLD_IDLE;
    bal_panel_update(self);
}

static BalWorldLine get_pressed_line(GtkWidget *widget, GVariant *is_row)
{
    BalPoint place = BAL_WORLD_VIEW(widget)->pressed.place;
    return g_variant_get_boolean(is_row) ? (BalWorldLine){TRUE, place.y} : (BalWorldLine){FALSE, place.x};
}

static void insert_line(GtkWidget *widget, const char *action, GVariant *is_row)
{
    bal_insert_world_line(bal_panel_get_editor(widget), get_pressed_line(widget, is_row));
}

static void remove_line(GtkWidget *widget, const char *action, GVariant *is_row)
{
    bal_remove_world_line(bal_panel_get_editor(widget), get_pressed_line(widget, is_row));
}

static void bal_world_view_class_init(BalWorldViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_world_view_update;

    g_type_ensure(BAL_TYPE_WORLD_MAP);
    gtk_widget_class_install_action(widget_class, "map.cancel", NULL, cancel);
    gtk_widget_class_install_action(widget_class, "map.insert-line", "b", insert_line);
    gtk_widget_class_install_action(widget_class, "map.remove-line", "b", remove_line);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("world/bal-world-view"));
    gtk_widget_class_bind_template_child(widget_class, BalWorldView, map);
    gtk_widget_class_bind_template_child(widget_class, BalWorldView, status);
    gtk_widget_class_bind_template_child(widget_class, BalWorldView, menu);
    gtk_widget_class_bind_template_child(widget_class, BalWorldView, gap_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
}

static void bal_world_view_init(BalWorldView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_add_shortcut(self, "Escape", "map.cancel");
}
