#include "bal-room-view.h"

#include "bal-animation-clock.h"
#include "bal-cell-commands.h"
#include "bal-clash-bar.h"
#include "bal-clash.h"
#include "bal-controls.h"
#include "bal-object-marks.h"
#include "bal-pen-bar.h"
#include "bal-reach-bar.h"
#include "bal-room-canvas.h"
#include "bal-room-status.h"
#include "bal-screen-edits.h"
#include "bal-tool-bar.h"
#include "bal-tool.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

struct _BalRoomView {
    BalPanel parent_instance;

    GActionMap *actions; /* borrowed from the widget */
    BalStroke stroke;
    gboolean has_pointer;
    BalPoint pointer;
    gboolean drags_sprite;
    guint flash_timer;
    gboolean flashed;
    gboolean hides_neighbours, hides_panel; /* the two take the same room, and the panel comes first */

    BalRoomCanvas *canvas;
    BalClashBar *clash_bar;
    BalReachBar *reach_bar;
    BalPenBar *pen_bar;
    GtkWidget *clash_button, *sprite_button, *flash_button, *panel_button;
    GtkLabel *hint;
    GtkWidget *hint_space;
    GtkInscription *status, *cost;
};

G_DEFINE_FINAL_TYPE(BalRoomView, bal_room_view, BAL_TYPE_PANEL)

static gboolean shows(BalRoomView *self, const char *name)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self->actions), name);
    return g_variant_get_boolean(state);
}

static gboolean is_over_sprite(BalRoomView *self)
{
    return shows(self, "clash") && !self->stroke.tool &&
           (self->drags_sprite || bal_clash_bar_covers(self->clash_bar, self->pointer));
}

static gboolean is_over_room(BalRoomView *self)
{
    return bal_layout_contains(bal_editor_get_layout(self->stroke.editor), self->stroke.cell.x, self->stroke.cell.y);
}

static BalLook get_look(BalRoomView *self)
{
    if (shows(self, "pixels-only"))
        return BAL_LOOK_PIXELS_ONLY;
    return self->flashed ? BAL_LOOK_FLASHED : BAL_LOOK_NORMAL;
}

static void show_scene(BalRoomView *self, BalEditor *editor)
{
    gboolean aims = self->stroke.tool || (self->has_pointer && is_over_room(self) && !is_over_sprite(self) &&
                                          !bal_reach_bar_is_picking(self->reach_bar));
    g_autoptr(BalProject) ghost = aims ? bal_stroke_preview(&self->stroke) : NULL;
    g_autoptr(GArray) marks = shows(self, "objects")
                                  ? bal_list_faint_marks(bal_editor_get_project(editor), bal_editor_get_room(editor))
                                  : NULL;
    BalRoomScene scene = {
        .project = bal_editor_get_project(editor),
        .room = bal_editor_get_room(editor),
        .surroundings = bal_stroke_get_surroundings(&self->stroke),
        .look = get_look(self),
        .steps = bal_animation_clock_read_room(self, bal_editor_get_project(editor), bal_editor_get_room(editor)),
        .shows_sprites = shows(self, "objects"),
        .marks = marks,
        .grid = shows(self, "grid"),
        .properties = shows(self, "properties") || bal_editor_get_tool(editor) == &bal_override_tool,
        .hides_panel = self->hides_panel,
        .heat = shows(self, "heat")
                    ? bal_meter_get_heat(bal_editor_get_meter(editor), bal_editor_get_room(editor)->value.id)
                    : NULL,
        .shading = shows(self, "reach") ? bal_reach_bar_get_shading(self->reach_bar) : NULL,
        .ghost = ghost,
        .selection = bal_editor_get_selection(editor),
        .highlight = bal_editor_get_highlight(editor),
        .cursor = aims ? bal_stroke_get_cursor(&self->stroke) : (BalRect){0},
    };

    g_autoptr(BalScreen) screen = shows(self, "clash") ? bal_render_room(scene.project, scene.room) : NULL;
    g_autoptr(GArray) clashes = screen ? bal_clash_bar_draw(self->clash_bar, screen) : NULL;
    scene.screen = screen;
    scene.clashes = clashes;
    bal_room_canvas_show(self->canvas, &scene);
}

static gboolean draws_pixels(BalRoomView *self)
{
    return bal_editor_get_tool(self->stroke.editor)->by_pixels;
}

static void show_pen(BalRoomView *self, BalEditor *editor)
{
    gtk_widget_set_visible(GTK_WIDGET(self->pen_bar), draws_pixels(self));
    bal_canvas_set_secondary_picks(BAL_CANVAS(self->canvas), !draws_pixels(self));
    bal_action_enable(self->actions, "eyedropper", draws_pixels(self));
    if (draws_pixels(self))
        bal_pen_bar_show(self->pen_bar, bal_editor_get_project(editor)->machine, bal_pencil_get_pen(editor), TRUE);
}

static void on_colour_picked(BalRoomView *self, int field, int value)
{
    bal_pencil_get_pen(self->stroke.editor)->values[field] = value;
    bal_panel_update(self);
}

static void on_eyedropper(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_editor_set_tool(bal_panel_get_editor(self), &bal_eyedropper_tool);
}

static void bal_room_view_update(BalPanel *panel, BalEditor *editor)
{
    BalRoomView *self = BAL_ROOM_VIEW(panel);
    gboolean has_panel = bal_project_find_screen(bal_editor_get_project(editor), BAL_SCREEN_PANEL) != NULL;
    self->stroke.crosses_edges = !self->hides_neighbours && (!has_panel || self->hides_panel);
    bal_action_show_state(self->actions, "neighbours", g_variant_new_boolean(self->stroke.crosses_edges));
    bal_action_show_state(self->actions, "panel", g_variant_new_boolean(!self->hides_panel));
    gtk_widget_set_visible(self->panel_button, has_panel);
    show_scene(self, editor);
    show_pen(self, editor);

    gboolean has_clash = bal_machine_has_clash(bal_editor_get_project(editor)->machine);
    gtk_widget_set_visible(self->clash_button, has_clash);
    gtk_widget_set_visible(self->sprite_button, !has_clash);
    gboolean flashes = bal_video_for(bal_editor_get_project(editor)->machine)->flash_milliseconds > 0;
    gtk_widget_set_visible(self->flash_button, flashes);
    if (!flashes && shows(self, "flash"))
        g_action_change_state(g_action_map_lookup_action(self->actions, "flash"), g_variant_new_boolean(FALSE));

    g_autofree char *status = bal_describe_pointer(&self->stroke, self->has_pointer ? &self->pointer : NULL);
    g_autofree char *cost = bal_describe_room_cost(editor);
    bal_inscription_show(self->status, status);
    bal_inscription_show(self->cost, cost);
    bal_label_printf(self->hint, "%s", _(bal_editor_get_tool(editor)->hint));
}

static void open_neighbour(BalRoomView *self, BalPoint cell)
{
    BalEditor *editor = self->stroke.editor;
    BalSurroundings surroundings = bal_stroke_get_surroundings(&self->stroke);
    const BalRoom *room = bal_surroundings_locate(&surroundings, bal_editor_get_project(editor), &cell);
    if (room)
        bal_editor_set_room(editor, room->value.id);
    else
        bal_select_none(editor);
}

static void press(BalRoomView *self, const BalPointer *pointer, BalPoint cell)
{
    BalEditor *editor = self->stroke.editor;
    bal_editor_set_highlight(editor, NULL);
    self->drags_sprite = !pointer->secondary && is_over_sprite(self);
    if (self->drags_sprite)
        bal_clash_bar_grab(self->clash_bar, pointer->at);
    else if (is_over_room(self) && bal_reach_bar_is_picking(self->reach_bar))
        bal_reach_bar_pick(self->reach_bar, pointer->at);
    else if (draws_pixels(self) &&
             (pointer->alt || pointer->control || bal_editor_get_tool(editor) == &bal_eyedropper_tool))
        bal_stroke_press(&self->stroke, &bal_eyedropper_tool, cell);
    else if (draws_pixels(self) && pointer->secondary && is_over_room(self))
        bal_stroke_press(&self->stroke, &bal_rubber_tool, cell);
    else if (pointer->secondary || pointer->alt)
        bal_stroke_press(&self->stroke, &bal_pick_tool, cell);
    else if (is_over_room(self))
        bal_stroke_press(&self->stroke, bal_editor_get_tool(editor), cell);
    else
        open_neighbour(self, cell);
}

/* Only the pencil, colours by the line or pixel, and hardware sprites care where the pointer is within a character
 * cell. */
static gboolean is_news(BalRoomView *self, const BalPointer *pointer)
{
    gboolean has_clash = bal_machine_has_clash(bal_editor_get_project(self->stroke.editor)->machine);
    int grain = has_clash && !draws_pixels(self) ? BAL_CHAR_SIZE : 1;
    gboolean moves = pointer->phase == BAL_POINTER_HOVER || pointer->phase == BAL_POINTER_DRAG;
    return !moves || !self->has_pointer || pointer->shift != self->stroke.shift ||
           !bal_point_equal(bal_point_to_cell(pointer->at, grain), bal_point_to_cell(self->pointer, grain));
}

static void on_pointer(BalRoomView *self, const BalPointer *pointer)
{
    if (!bal_panel_is_listening(self) || !is_news(self, pointer))
        return;
    BalPoint cell = bal_point_to_cell(pointer->at, bal_editor_get_project(self->stroke.editor)->area.tile_size);
    self->has_pointer = pointer->phase != BAL_POINTER_LEAVE;
    self->pointer = pointer->at;

    bal_stroke_hold_keys(&self->stroke, pointer->shift, pointer->control);
    bal_stroke_move_to_pixel(&self->stroke, pointer->at);
    if (self->drags_sprite)
        bal_clash_bar_drag(self->clash_bar, pointer->at);
    if (pointer->phase == BAL_POINTER_PRESS)
        press(self, pointer, cell);
    if (pointer->phase == BAL_POINTER_RELEASE) {
        bal_stroke_release(&self->stroke);
        self->drags_sprite = FALSE;
    }
    bal_canvas_set_cursor(BAL_CANVAS(self->canvas), is_over_sprite(self) ? "move" : NULL);
    bal_panel_update(self);
}

static void on_toggle(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    bal_panel_update(self);
}

static void on_neighbours(GSimpleAction *action, GVariant *state, gpointer data)
{
    BalRoomView *self = data;
    self->hides_neighbours = !g_variant_get_boolean(state);
    self->hides_panel |= !self->hides_neighbours && gtk_widget_get_visible(self->panel_button);
    on_toggle(action, state, self);
}

static void on_panel(GSimpleAction *action, GVariant *state, gpointer self)
{
    BAL_ROOM_VIEW(self)->hides_panel = !g_variant_get_boolean(state);
    on_toggle(action, state, self);
}

static void on_clash(GSimpleAction *action, GVariant *state, gpointer data)
{
    BalRoomView *self = data;
    gtk_widget_set_visible(self->hint_space, !g_variant_get_boolean(state));
    gtk_widget_set_visible(GTK_WIDGET(self->clash_bar), g_variant_get_boolean(state));
    on_toggle(action, state, self);
}

static void on_reach(GSimpleAction *action, GVariant *state, gpointer self)
{
    gtk_widget_set_visible(GTK_WIDGET(BAL_ROOM_VIEW(self)->reach_bar), g_variant_get_boolean(state));
    on_toggle(action, state, self);
}

static gboolean flash(gpointer self)
{
    BAL_ROOM_VIEW(self)->flashed ^= TRUE;
    bal_panel_update(self);
    return G_SOURCE_CONTINUE;
}

static void on_flash(GSimpleAction *action, GVariant *state, gpointer data)
{
    BalRoomView *self = data;
    const BalVideo *video = bal_video_for(bal_editor_get_project(self->stroke.editor)->machine);
    g_clear_handle_id(&self->flash_timer, g_source_remove);
    self->flashed = g_variant_get_boolean(state);
    if (self->flashed)
        self->flash_timer = g_timeout_add(video->flash_milliseconds, flash, self);
    on_toggle(action, state, self);
}

static void on_escape(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BalRoomView *self = data;
    if (self->stroke.tool)
        bal_stroke_cancel(&self->stroke);
    else
        bal_select_none(self->stroke.editor);
    bal_editor_set_highlight(self->stroke.editor, NULL);
    bal_panel_update(self);
}

static const GActionEntry actions[] = {
    {.name = "grid", .state = "true", .change_state = on_toggle},
    {.name = "neighbours", .state = "true", .change_state = on_neighbours},
    {.name = "panel", .state = "true", .change_state = on_panel},
    {.name = "objects", .state = "true", .change_state = on_toggle},
    {.name = "properties", .state = "false", .change_state = on_toggle},
    {.name = "reach", .state = "false", .change_state = on_reach},
    {.name = "heat", .state = "false", .change_state = on_toggle},
    {.name = "pixels-only", .state = "false", .change_state = on_toggle},
    {.name = "clash", .state = "false", .change_state = on_clash},
    {.name = "flash", .state = "false", .change_state = on_flash},
    {.name = "eyedropper", .activate = on_eyedropper},
    {.name = "escape", .activate = on_escape},
};

static const BalShortcut shortcuts[] = {
    {"<Primary>g", "view.grid"},  {"<Primary>b", "view.neighbours"}, {"<Primary><Shift>p", "view.properties"},
    {"<Primary>k", "view.clash"}, {"Escape", "view.escape"},         {"i", "view.eyedropper"},
};

static void bal_room_view_setup(BalPanel *panel, BalEditor *editor)
{
    BAL_ROOM_VIEW(panel)->stroke.editor = editor;
}

static void bal_room_view_dispose(GObject *object)
{
    BalRoomView *self = BAL_ROOM_VIEW(object);
    g_clear_handle_id(&self->flash_timer, g_source_remove);
    bal_stroke_clear(&self->stroke);
    G_OBJECT_CLASS(bal_room_view_parent_class)->dispose(object);
}

static void bal_room_view_class_init(BalRoomViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_room_view_dispose;
    BAL_PANEL_CLASS(klass)->setup = bal_room_view_setup;
    BAL_PANEL_CLASS(klass)->update = bal_room_view_update;

    g_type_ensure(BAL_TYPE_CLASH_BAR);
    g_type_ensure(BAL_TYPE_PEN_BAR);
    g_type_ensure(BAL_TYPE_REACH_BAR);
    g_type_ensure(BAL_TYPE_ROOM_CANVAS);
    g_type_ensure(BAL_TYPE_TOOL_BAR);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/bal-room-view"));
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, canvas);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, clash_bar);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, reach_bar);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, pen_bar);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, clash_button);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, sprite_button);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, flash_button);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, panel_button);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, hint);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, hint_space);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, status);
    gtk_widget_class_bind_template_child(widget_class, BalRoomView, cost);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
    gtk_widget_class_bind_template_callback(widget_class, on_colour_picked);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void measure_hint(GtkWidget *space, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                         int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(space), orientation, -1, minimum, NULL, NULL, NULL);
    *natural = *minimum;
}

/* A few letters of a hint are worse than none. */
static void allocate_hint(GtkWidget *space, int width, int height, int baseline)
{
    enum { LEAST_WIDTH = 120 };
    GtkWidget *hint = gtk_widget_get_first_child(space);
    gtk_widget_set_child_visible(hint, width >= LEAST_WIDTH);
    gtk_widget_allocate(hint, width, height, -1, NULL);
}

static void bal_room_view_init(BalRoomView *self)
{
    self->actions = bal_widget_add_actions(self, "view", actions, G_N_ELEMENTS(actions), self);
    bal_widget_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(self->hint_space, gtk_custom_layout_new(NULL, measure_hint, allocate_hint));
}
