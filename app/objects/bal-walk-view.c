#include "bal-walk-view.h"

#include "bal-cast-edits.h"
#include "bal-controls.h"
#include "bal-game-clock.h"
#include "bal-object-marks.h"
#include "bal-primary.h"
#include "bal-room-canvas.h"
#include "bal-start.h"
#include "bal-tile-animation.h"
#include "bal-walk.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>
#include <string.h>

enum { SHOWN_NUMBERS = 5 };

struct _BalWalkView {
    BalPanel parent_instance;

    BalWalk *walk;
    GByteArray *way; /* that is being shown, or NULL */
    guint way_steps;
    gboolean is_changing_room; /* the editor has yet to follow the hero there */
    int shown_numbers[SHOWN_NUMBERS];
    cairo_surface_t *display; /* drawn with those numbers; NULL where there is no panel */
    BalScreen *ending;
    guint held, tapped; /* keys; a tap counts for one step even if it ends before it */

    BalRoomCanvas *canvas;
    GtkLabel *score, *hint;
};

G_DEFINE_FINAL_TYPE(BalWalkView, bal_walk_view, BAL_TYPE_PANEL)

static const struct {
    guint key, bit;
} controls[] = {
    {GDK_KEY_Left, BAL_KEY(BAL_LEFT)}, {GDK_KEY_Right, BAL_KEY(BAL_RIGHT)}, {GDK_KEY_Up, BAL_KEY(BAL_UP)},
    {GDK_KEY_Down, BAL_KEY(BAL_DOWN)}, {GDK_KEY_o, BAL_KEY(BAL_LEFT)},      {GDK_KEY_p, BAL_KEY(BAL_RIGHT)},
    {GDK_KEY_q, BAL_KEY(BAL_UP)},      {GDK_KEY_a, BAL_KEY(BAL_DOWN)},      {GDK_KEY_space, BAL_KEY_JUMP},
};

static void stop(BalWalkView *self)
{
    g_clear_pointer(&self->walk, bal_walk_free);
    g_clear_pointer(&self->way, g_byte_array_unref);
    g_clear_pointer(&self->display, cairo_surface_destroy);
    g_clear_pointer(&self->ending, g_free);
    self->shown_numbers[0] = BAL_NO_ROOM;
}

static void begin(BalWalkView *self, BalPoint at)
{
    BalEditor *editor = bal_panel_get_editor(self);
    stop(self);
    self->walk = bal_walk_new(bal_editor_get_project(editor), bal_editor_get_room_number(editor), at);
}

/* `way` may be NULL. */
static void begin_at_start(BalWalkView *self, GByteArray *way)
{
    BalEditor *editor = bal_panel_get_editor(self);
    stop(self);
    self->walk = bal_walk_new_at_start(bal_editor_get_project(editor));
    self->walk->spares_hero = way != NULL;
    self->way = way;
    self->way_steps = 0;
    self->is_changing_room = TRUE;
}

static void follow_editor(BalWalkView *self, BalEditor *editor)
{
    const BalProject *project = bal_editor_get_project(editor);
    GByteArray *way = bal_solver_take_way(bal_editor_get_solver(editor));
    if (way)
        begin_at_start(self, way);
    if (!self->walk || (self->walk->hero.room != bal_editor_get_room_number(editor) && !self->is_changing_room))
        begin(self, bal_choose_start(project, bal_editor_get_room_number(editor)));
    else if (self->walk->original != project)
        begin(self, self->walk->hero.at);
}

static void update_display(BalWalkView *self)
{
    const BalWalk *walk = self->walk;
    const int numbers[SHOWN_NUMBERS] = {walk->hero.room, walk->lives, walk->prizes, walk->keys, walk->state};
    if (memcmp(numbers, self->shown_numbers, sizeof numbers) == 0)
        return;
    memcpy(self->shown_numbers, numbers, sizeof numbers);
    g_autoptr(BalScreen) screen = bal_screen_new(walk->original->machine);
    const BalScreenArt *art = bal_draw_walk_surround(screen, walk);
    cairo_surface_destroy(self->display);
    self->display = art ? bal_surface_from_screen(screen, bal_screen_get_rect(screen), BAL_LOOK_NORMAL) : NULL;
    if (art && art->role == BAL_SCREEN_ENDING && !self->ending)
        self->ending = g_steal_pointer(&screen);
}

static const char *get_hint(BalWalkView *self)
{
    if (self->walk->state != BAL_WALK_GOES_ON)
        return self->walk->state == BAL_WALK_WON ? _("The goal is reached. Space plays again from the start.")
                                                 : _("No lives are left. Space plays again from the start.");
    return self->way ? _("Showing the way, with enemies harmless. Move the hero to take over.")
                     : _("Arrows, or Q A O P, move and climb. Space jumps. A click puts the hero there. F6 stops.");
}

/* Whatever has no sprite is shown as a box. */
static GArray *list_marks(const BalWalk *walk)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(BalMark));
    for (guint i = 0; i < walk->actors->len; i++) {
        const BalActor *actor = &g_array_index(walk->actors, BalActor, i);
        BalMark mark = {BAL_MARK_OBJECT, bal_actor_get_box(actor, walk->project),
                        bal_list_index(walk->project->object_types, actor->object->type)};
        if (!bal_project_get_object_sprite(walk->project, actor->object) &&
            !bal_object_looks_like_tile(walk->project, actor->object))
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
    g_autoptr(BalScreen) screen = bal_screen_new(walk->project->machine);
    g_autoptr(GArray) marks = list_marks(walk);
    update_display(self);
    bal_draw_room_at_step(screen, walk->project, room, walk->steps);
    bal_draw_actors(screen, walk->project, walk->actors);
    bal_draw_hero(screen, walk->project, &walk->hero);
    bal_room_canvas_show(self->canvas, &(BalRoomScene){.project = walk->project,
                                                       .room = room,
                                                       .screen = self->ending ? self->ending : screen,
                                                       .display = self->display,
                                                       .marks = self->ending ? NULL : marks,
                                                       .surroundings = bal_surroundings_alone(walk->hero.room)});
    bal_label_printf(self->score, _("Room %d  ·  Lives: %d  ·  Prizes: %d  ·  Keys: %d"), walk->hero.room, walk->lives,
                     walk->prizes, walk->keys);
    bal_label_printf(self->hint, "%s", get_hint(self));
}

/* At the end of a way the game stands still until the user moves. */
static void take_step(gpointer data)
{
    BalWalkView *self = data;
    guint keys = self->held | self->tapped;
    if (self->walk->state != BAL_WALK_GOES_ON && self->tapped & BAL_KEY_JUMP) {
        begin_at_start(self, NULL);
    } else if (self->way && !keys) {
        if (self->way_steps < self->way->len)
            bal_walk_step(self->walk, self->way->data[self->way_steps++]);
    } else {
        g_clear_pointer(&self->way, g_byte_array_unref);
        self->walk->spares_hero = FALSE;
        bal_walk_step(self->walk, keys);
    }
    self->tapped = 0;
    bal_editor_set_room(bal_panel_get_editor(self),
                        bal_project_get_room(self->walk->project, self->walk->hero.room)->value.id);
    self->is_changing_room = FALSE;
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
    guint bit = modifiers & (GDK_ALT_MASK | BAL_PRIMARY_MASK) ? 0 : bit_of(key);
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
    stop(self);
    self->is_changing_room = FALSE;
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
    gtk_widget_class_bind_template_child(widget_class, BalWalkView, hint);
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
