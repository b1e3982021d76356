#include "bal-walk-view.h"

#include "bal-cast-edits.h"
#include "bal-controls.h"
#include "bal-game-clock.h"
#include "bal-object-marks.h"
#include "bal-room-canvas.h"
#include "bal-start.h"
#include "bal-walk.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

struct _BalWalkView {
    BalPanel parent_instance;

    BalWalk *walk;
    guint held, tapped; /* keys; a tap counts for one step even if it ends before it */

    BalRoomCanvas *canvas;
    GtkLabel *score;
};

G_DEFINE_FINAL_TYPE(BalWalkView, bal_walk_view, BAL_TYPE_PANEL)

static const struct {
    guint key, bit;
} controls[] = {
    {GDK_KEY_Left, BAL_KEY(BAL_LEFT)}, {GDK_KEY_Right, BAL_KEY(BAL_RIGHT)}, {GDK_KEY_Up, BAL_KEY(BAL_UP)},
    {GDK_KEY_Down, BAL_KEY(BAL_DOWN)}, {GDK_KEY_o, BAL_KEY(BAL_LEFT)},      {GDK_KEY_p, BAL_KEY(BAL_RIGHT)},
    {GDK_KEY_q, BAL_KEY(BAL_UP)},      {GDK_KEY_a, BAL_KEY(BAL_DOWN)},      {GDK_KEY_space, BAL_KEY_JUMP},
};

static void begin(BalWalkView *self, BalPoint at)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_clear_pointer(&self->walk, bal_walk_free);
    self->walk = bal_walk_new(bal_editor_get_project(editor), bal_editor_get_room_number(editor), at);
}

static void follow_editor(BalWalkView *self, BalEditor *editor)
{
    const BalProject *project = bal_editor_get_project(editor);
    if (!self->walk || self->walk->hero.room != bal_editor_get_room_number(editor))
        begin(self, bal_choose_start(project, bal_editor_get_room_number(editor)));
    else if (self->walk->original != project)
        begin(self, self->walk->hero.at);
}

/* Whatever has no sprite is shown as a box. */
static GArray *list_marks(const BalWalk *walk)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(BalMark));
    for (guint i = 0; i < walk->actors->len; i++) {
        const BalActor *actor = &g_array_index(walk->actors, BalActor, i);
        BalMark mark = {BAL_MARK_OBJECT, bal_actor_get_box(actor, walk->project),
                        bal_list_index(walk->project->object_types, actor->object->type)};
        if (!bal_project_get_object_sprite(walk->project, actor->object))
            g_array_append_val(marks, mark);
    }
    if (!walk->project->play.hero)
        g_array_append_vals(marks, &(BalMark){BAL_MARK_HERO, bal_hero_get_box(&walk->hero), -1}, 1);
    return marks;
}

static void bal_walk_view_update(BalPanel *panel, BalEditor *editor)
{
    BalWalkView *self = BAL_WALK_VIEW(panel);
    follow_editor(self, editor);

    const BalWalk *walk = self->walk;
    const BalRoom *room = bal_project_get_room(walk->project, walk->hero.room);
    g_autoptr(BalScreen) screen = bal_render_room(walk->project, room);
    g_autoptr(GArray) marks = list_marks(walk);
    bal_draw_actors(screen, walk->project, walk->actors);
    bal_draw_hero(screen, walk->project, &walk->hero);
    bal_room_canvas_show(self->canvas, &(BalRoomScene){.project = walk->project,
                                                       .room = room,
                                                       .screen = screen,
                                                       .marks = marks,
                                                       .surroundings = bal_surroundings_alone(walk->hero.room)});
    bal_label_printf(self->score, _("Room %d  ·  Prizes: %d  ·  Deaths: %d"), walk->hero.room, walk->prizes,
                     walk->deaths);
}

static void take_step(gpointer data)
{
    BalWalkView *self = data;
    bal_walk_step(self->walk, self->held | self->tapped);
    self->tapped = 0;
    bal_editor_set_room(bal_panel_get_editor(self),
                        bal_project_get_room(self->walk->project, self->walk->hero.room)->value.id);
    bal_panel_update(self);
}

static guint bit_of(guint key)
{
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
        if (controls[i].key == gdk_keyval_to_lower(key))
            return controls[i].bit;
    return 0;
}

static gboolean on_key_pressed(BalWalkView *self, guint key, guint code, GdkModifierType modifiers)
{
    guint bit = modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK) ? 0 : bit_of(key);
    self->tapped |= bit & ~self->held;
    self->held |= bit;
    return bit != 0;
}

static void on_key_released(BalWalkView *self, guint key)
{
    self->held &= ~bit_of(key);
}

static void let_go(BalWalkView *self)
{
    self->held = 0;
}

static void on_pointer(BalWalkView *self, const BalPointer *pointer)
{
    if (self->walk && pointer->phase == BAL_POINTER_PRESS)
        begin(self, (BalPoint){(pointer->at.x - self->walk->hero.size.x / 2) & ~1,
                               (pointer->at.y - self->walk->hero.size.y / 2) & ~1});
}

static void on_unmapped(BalWalkView *self)
{
    g_clear_pointer(&self->walk, bal_walk_free);
    let_go(self);
}

static void bal_walk_view_class_init(BalWalkViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_walk_view_update;

    g_type_ensure(BAL_TYPE_ROOM_CANVAS);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-walk-view"));
    gtk_widget_class_bind_template_child(widget_class, BalWalkView, canvas);
    gtk_widget_class_bind_template_child(widget_class, BalWalkView, score);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_key_released);
    gtk_widget_class_bind_template_callback(widget_class, let_go);
    gtk_widget_class_bind_template_callback(widget_class, on_unmapped);
}

static void bal_walk_view_init(BalWalkView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_game_clock_attach(self, take_step);
}
