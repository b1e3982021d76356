#include "bal-object-view.h"

#include "bal-cast-edits.h"
#include "bal-controls.h"
#include "bal-game-clock.h"
#include "bal-object-commands.h"
#include "bal-object-marks.h"
#include "bal-room-canvas.h"
#include "bal-touch.h"
#include "bal-walk.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

struct _BalObjectView {
    BalPanel parent_instance;

    BalObjectDrag drag;
    gboolean has_pointer;
    BalPoint pointer;
    const BalObject *copied;
    const BalRoom *room; /* whose objects the actors are */
    GArray *actors;

    BalRoomCanvas *canvas;
    GtkDropDown *snap;
    GtkToggleButton *animate;
    GtkLabel *status;
};

G_DEFINE_FINAL_TYPE(BalObjectView, bal_object_view, BAL_TYPE_PANEL)

static void add_mark(GArray *marks, BalMarkKind kind, BalRect box, int number)
{
    g_array_append_vals(marks, &(BalMark){kind, box, number}, 1);
}

static void mark_object(GArray *marks, const BalProject *project, const BalObject *object, gboolean is_chosen)
{
    BalRect box = bal_project_get_object_box(project, object);
    int range = object->range;
    if (bal_project_get_motion(project, object) == BAL_MOTION_PATROL)
        add_mark(marks, is_chosen ? BAL_MARK_PATROL_WITH_HANDLES : BAL_MARK_PATROL,
                 bal_project_get_patrol_box(project, object), -1);
    if (bal_project_get_motion(project, object) == BAL_MOTION_CHASE && is_chosen)
        add_mark(marks, BAL_MARK_RANGE,
                 (BalRect){box.x + box.width / 2 - range, box.y + box.height / 2 - range, 2 * range, 2 * range}, -1);
    add_mark(marks, is_chosen ? BAL_MARK_CHOSEN : BAL_MARK_OBJECT, box,
             bal_project_get_object_sprite(project, object) || bal_object_looks_like_tile(project, object)
                 ? -1
                 : bal_list_index(project->object_types, object->type));
}

static gboolean would_place(BalObjectView *self)
{
    return self->has_pointer && !self->drag.grip && !bal_find_grip(self->drag.editor, self->pointer, NULL);
}

static GArray *list_marks(BalObjectView *self, BalEditor *editor)
{
    const BalProject *project = bal_editor_get_project(editor);
    const BalObject *chosen = bal_editor_get_object(editor);
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(BalMark));
    bal_for_each (BalObject, object, self->room->objects)
        if (object != chosen)
            mark_object(marks, project, object, FALSE);
    if (project->start_room == self->room->value.id)
        add_mark(marks, BAL_MARK_HERO, bal_project_get_start_box(project), -1);
    if (chosen)
        mark_object(marks, project, chosen, TRUE);
    if (would_place(self) && bal_object_drag_get_ghost(&self->drag, self->pointer).width > 0)
        add_mark(marks, BAL_MARK_GHOST, bal_object_drag_get_ghost(&self->drag, self->pointer), -1);
    return marks;
}

static const char *get_hint(BalObjectView *self, BalEditor *editor)
{
    static const char *const hints[] = {
        [BAL_GRIP_NONE] = N_("Click to place an object of the chosen type."),
        [BAL_GRIP_START] = N_("Drag to say where the hero starts."),
        [BAL_GRIP_OBJECT] = N_("Drag moves, Ctrl+drag copies, right-click takes its type."),
        [BAL_GRIP_LEAST] = N_("Drag the patrol’s left and top ends."),
        [BAL_GRIP_MOST] = N_("Drag the patrol’s right and bottom ends."),
    };
    BalGrip grip = self->drag.grip || !self->has_pointer ? self->drag.grip : bal_find_grip(editor, self->pointer, NULL);
    return grip || bal_editor_get_object_type(editor)
               ? _(hints[grip])
               : _("Add a type, and then click the room to place objects of it.");
}

static void bal_object_view_update(BalPanel *panel, BalEditor *editor)
{
    BalObjectView *self = BAL_OBJECT_VIEW(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const int snaps[] = {project->area.tile_size, BAL_CHAR_SIZE, 2, 1};
    self->drag.editor = editor;
    self->drag.snap = snaps[gtk_drop_down_get_selected(self->snap)];
    if (bal_value_set(&self->room, bal_editor_get_room(editor)) || !gtk_toggle_button_get_active(self->animate)) {
        g_clear_pointer(&self->actors, g_array_unref);
        self->actors = bal_actors_new(self->room);
    }

    g_autoptr(BalScreen) screen = bal_render_room(project, self->room);
    g_autoptr(GArray) marks = list_marks(self, editor);
    bal_draw_actors(screen, project, self->actors);
    if (project->start_room == self->room->value.id)
        bal_draw_hero(screen, project, &(BalHero){.at = project->play.start, .facing = BAL_RIGHT});
    bal_room_canvas_show(self->canvas,
                         &(BalRoomScene){.project = project,
                                         .room = self->room,
                                         .screen = screen,
                                         .marks = marks,
                                         .surroundings = bal_surroundings_alone(bal_editor_get_room_number(editor))});
    bal_canvas_set_key_step(BAL_CANVAS(self->canvas), self->drag.snap, self->drag.snap);
    bal_label_printf(self->status, "%s", get_hint(self, editor));
}

static void take_step(gpointer data)
{
    BalObjectView *self = data;
    BalEditor *editor = self->drag.editor;
    if (!gtk_toggle_button_get_active(self->animate) || self->drag.grip || self->actors->len == 0)
        return;
    for (guint i = 0; i < self->actors->len; i++)
        bal_actor_step(&g_array_index(self->actors, BalActor, i), bal_editor_get_project(editor),
                       bal_editor_get_room_number(editor), NULL, NULL);
    bal_panel_update(self);
}

static void pick(BalEditor *editor, BalPoint at)
{
    const BalObject *object = NULL;
    bal_find_grip(editor, at, &object);
    bal_editor_set_object(editor, object ? object->value.id : BAL_NO_ID);
    if (object)
        bal_editor_set_object_type(editor, object->type);
}

static void on_pointer(BalObjectView *self, const BalPointer *pointer)
{
    if (!bal_panel_is_listening(self))
        return;
    self->has_pointer = pointer->phase != BAL_POINTER_LEAVE;
    self->pointer = pointer->at;
    if (pointer->phase == BAL_POINTER_PRESS && pointer->secondary)
        pick(self->drag.editor, pointer->at);
    else if (pointer->phase == BAL_POINTER_PRESS)
        bal_object_drag_press(&self->drag, pointer->at, pointer->control);
    else if (pointer->phase == BAL_POINTER_DRAG)
        bal_object_drag_move(&self->drag, pointer->at);
    else
        self->drag.grip = BAL_GRIP_NONE;
    bal_canvas_set_cursor(BAL_CANVAS(self->canvas), would_place(self) ? NULL : "move");
    bal_panel_update(self);
}

static void on_copy(GSimpleAction *action, GVariant *cuts, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (bal_editor_get_object(editor))
        bal_value_set(&BAL_OBJECT_VIEW(self)->copied, bal_editor_get_object(editor));
    if (g_variant_get_boolean(cuts))
        bal_delete_object(editor);
}

static void on_paste(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_paste_object(bal_panel_get_editor(self), BAL_OBJECT_VIEW(self)->copied);
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_delete_object(bal_panel_get_editor(self));
}

static void on_let_go(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_editor_set_object(bal_panel_get_editor(self), BAL_NO_ID);
}

static const GActionEntry actions[] = {
    {.name = "copy", .activate = on_copy, .parameter_type = "b"},
    {.name = "paste", .activate = on_paste},
    {.name = "delete", .activate = on_delete},
    {.name = "let-go", .activate = on_let_go},
};

static const BalShortcut shortcuts[] = {
    {"<Primary>c", "object.copy(false)"},  {"<Primary>x", "object.copy(true)"}, {"<Primary>v", "object.paste"},
    {"Delete|BackSpace", "object.delete"}, {"Escape", "object.let-go"},
};

static void bal_object_view_finalize(GObject *object)
{
    BalObjectView *self = BAL_OBJECT_VIEW(object);
    g_clear_pointer(&self->actors, g_array_unref);
    bal_value_unref(self->room);
    bal_value_unref(self->copied);
    G_OBJECT_CLASS(bal_object_view_parent_class)->finalize(object);
}

static void bal_object_view_class_init(BalObjectViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_object_view_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_object_view_update;

    g_type_ensure(BAL_TYPE_ROOM_CANVAS);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-object-view"));
    gtk_widget_class_bind_template_child(widget_class, BalObjectView, canvas);
    gtk_widget_class_bind_template_child(widget_class, BalObjectView, snap);
    gtk_widget_class_bind_template_child(widget_class, BalObjectView, animate);
    gtk_widget_class_bind_template_child(widget_class, BalObjectView, status);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void bal_object_view_init(BalObjectView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_game_clock_attach(self, take_step);
    bal_widget_add_actions(self, "object", actions, G_N_ELEMENTS(actions), self);
    bal_widget_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
    bal_choice_show(
        self->snap,
        (const char *[]){_("Snap to Tiles"), _("Snap to 8 Pixels"), _("Snap to 2 Pixels"), _("No Snapping"), NULL}, 1);
}
