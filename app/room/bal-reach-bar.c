#include "bal-reach-bar.h"

#include "bal-controls.h"

#include <glib/gi18n.h>

/* Premultiplied ARGB. */
#define REACHED 0x40083018U
#define OUTLINE 0xff57e389U
#define OUT_OF_REACH 0xa8000000U

struct _BalReachBar {
    BalPanel parent_instance;

    BalSolution *shaded;
    BalId shaded_room;
    cairo_surface_t *shading;

    GtkLabel *verdict;
    GtkSpinner *spinner;
    GtkToggleButton *show_button;
    GtkWidget *goal_button;
};

G_DEFINE_FINAL_TYPE(BalReachBar, bal_reach_bar, BAL_TYPE_PANEL)

static BalSolver *get_solver(BalReachBar *self)
{
    return bal_editor_get_solver(bal_panel_get_editor(self));
}

static cairo_surface_t *new_shading(const BalSolution *solution, int room)
{
    BalRect box = bal_project_get_room_box(solution->maze->project);
    g_autofree guint8 *cover = bal_solution_cover_room(solution, room);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, box.width, box.height);
    guint32 *pixels = (gpointer)cairo_image_surface_get_data(surface);
    for (int i = 0; i < box.width * box.height; i++) {
        gboolean is_outline = FALSE;
        for (BalDirection way = 0; cover[i] && way < BAL_DIRECTION_COUNT; way++) {
            BalPoint next = bal_point_step((BalPoint){i % box.width, i / box.width}, way);
            is_outline |= bal_rect_contains(box, next) && !cover[next.y * box.width + next.x];
        }
        pixels[i] = is_outline ? OUTLINE : cover[i] ? REACHED : OUT_OF_REACH;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

/* The last solution stays on show until the next has come. */
cairo_surface_t *bal_reach_bar_get_shading(BalReachBar *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    BalSolution *solution = bal_solver_get_solution(get_solver(self));
    BalId room = bal_editor_get_room(editor)->value.id;
    if (!bal_solution_is_searched(solution) ||
        !bal_rect_equal(bal_project_get_room_box(solution->maze->project),
                        bal_project_get_room_box(bal_editor_get_project(editor))))
        return NULL;
    if (solution != self->shaded || room != self->shaded_room) {
        int number = bal_world_room_with_id(solution->maze->world, room);
        g_clear_pointer(&self->shaded, bal_solution_unref);
        g_clear_pointer(&self->shading, cairo_surface_destroy);
        self->shaded = bal_solution_ref(solution);
        self->shaded_room = room;
        self->shading = number == BAL_NO_ROOM ? NULL : new_shading(solution, number);
    }
    return self->shading;
}

gboolean bal_reach_bar_is_picking(BalReachBar *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self)) && gtk_toggle_button_get_active(self->show_button);
}

void bal_reach_bar_pick(BalReachBar *self, BalPoint pixel)
{
    BalEditor *editor = bal_panel_get_editor(self);
    BalSpot spot = {bal_editor_get_room_number(editor), pixel};
    BalRect box = bal_project_get_room_box(bal_editor_get_project(editor));
    g_autofree guint8 *cover = bal_solution_cover_room(bal_solver_get_solution(get_solver(self)), spot.room);
    if (!bal_rect_contains(box, pixel) || !cover[pixel.y * box.width + pixel.x]) {
        bal_editor_tell(editor, _("The hero cannot get there"));
        return;
    }
    bal_solver_seek_way(get_solver(self), &spot);
    gtk_toggle_button_set_active(self->show_button, FALSE);
}

static void bal_reach_bar_update(BalPanel *panel, BalEditor *editor)
{
    BalReachBar *self = BAL_REACH_BAR(panel);
    BalSolver *solver = get_solver(self);
    const BalSolution *solution = bal_solver_get_solution(solver);
    gboolean is_ready = bal_solver_is_current(solver) && bal_solution_is_searched(solution);
    g_autofree char *verdict = solution ? bal_solution_describe(solution) : NULL;
    if (!is_ready)
        gtk_toggle_button_set_active(self->show_button, FALSE);
    bal_label_printf(self->verdict, "%s",
                     gtk_toggle_button_get_active(self->show_button) ? _("Click a place to see the hero go there.")
                     : bal_solver_is_seeking(solver) || !verdict     ? _("Searching…")
                                                                     : verdict);
    gtk_spinner_set_spinning(self->spinner, !bal_solver_is_current(solver) || bal_solver_is_seeking(solver));
    gtk_widget_set_sensitive(GTK_WIDGET(self->show_button), is_ready);
    gtk_widget_set_sensitive(self->goal_button, is_ready && solution->route);
}

static void on_show_goal(BalReachBar *self)
{
    bal_solver_seek_way(get_solver(self), NULL);
}

static void on_way_found(BalReachBar *self, gboolean is_found)
{
    BalEditor *editor = bal_panel_get_editor(self);
    bal_panel_update(self);
    if (is_found)
        bal_editor_set_walking(editor, TRUE);
    else
        bal_editor_tell(editor, _("No way there was found that works in play"));
}

static void bal_reach_bar_setup(BalPanel *panel, BalEditor *editor)
{
    g_signal_connect_object(bal_editor_get_solver(editor), "way-found", G_CALLBACK(on_way_found), panel,
                            G_CONNECT_SWAPPED);
}

static void bal_reach_bar_finalize(GObject *object)
{
    BalReachBar *self = BAL_REACH_BAR(object);
    g_clear_pointer(&self->shaded, bal_solution_unref);
    cairo_surface_destroy(self->shading);
    G_OBJECT_CLASS(bal_reach_bar_parent_class)->finalize(object);
}

static void bal_reach_bar_class_init(BalReachBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_reach_bar_finalize;
    BAL_PANEL_CLASS(klass)->setup = bal_reach_bar_setup;
    BAL_PANEL_CLASS(klass)->update = bal_reach_bar_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/bal-reach-bar"));
    gtk_widget_class_bind_template_child(widget_class, BalReachBar, verdict);
    gtk_widget_class_bind_template_child(widget_class, BalReachBar, spinner);
    gtk_widget_class_bind_template_child(widget_class, BalReachBar, show_button);
    gtk_widget_class_bind_template_child(widget_class, BalReachBar, goal_button);
    gtk_widget_class_bind_template_callback(widget_class, on_show_goal);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void bal_reach_bar_init(BalReachBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
