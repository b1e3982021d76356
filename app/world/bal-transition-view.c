#include "bal-transition-view.h"

#include "bal-controls.h"
#include "bal-room-canvas.h"
#include "bal-technique-forms.h"
#include "bal-transition.h"

#include <glib/gi18n.h>

/* Near the two or three frames that a step takes on the machine. */
enum { STEP_MILLISECONDS = 50 };

struct _BalTransitionView {
    BalPanel parent_instance;

    guint timer;

    AdwBin *form;
    GtkLabel *needs;
    GtkDropDown *kind; /* the fade, and then a slide for each direction */
    GtkAdjustment *step;
    BalRoomCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(BalTransitionView, bal_transition_view, BAL_TYPE_PANEL)

static BalTransition get_transition(BalTransitionView *self)
{
    guint chosen = gtk_drop_down_get_selected(self->kind);
    return chosen == 0 ? (BalTransition){TRUE, BAL_RIGHT} : (BalTransition){FALSE, chosen - 1};
}

/* Where the exit leads nowhere, the next room stands in. */
static const BalRoom *get_destination(BalEditor *editor, BalDirection direction)
{
    const BalProject *project = bal_editor_get_project(editor);
    int number = bal_editor_get_room_number(editor);
    int target = bal_world_exit(bal_editor_get_world(editor), number, direction);
    return bal_project_get_room(project,
                                target == BAL_NO_ROOM ? (number + 1) % bal_project_count_rooms(project) : target);
}

static void show_needs(BalTransitionView *self, const BalProject *project)
{
    static const char *const needs[] = {
        [BAL_STAGE_SCREEN] = N_("Rooms are seen being drawn. This takes no memory."),
        [BAL_STAGE_COLOURS_LAST] =
            N_("Rooms are drawn in black, and their colours appear at once. The fade needs at least this."),
        [BAL_STAGE_BUFFER] =
            N_("Rooms appear whole, which takes 6,912 bytes of memory. The slides need at least this."),
        [BAL_STAGE_SHADOW_SCREEN] =
            N_("Rooms appear at once. The 128K’s second screen takes bank 7, so no rooms are stored there."),
    };
    bal_label_printf(self->needs, "%s", _(needs[bal_techniques_get_stage(&project->techniques)]));
}

static void bal_transition_view_update(BalPanel *panel, BalEditor *editor)
{
    BalTransitionView *self = BAL_TRANSITION_VIEW(panel);
    const BalProject *project = bal_editor_get_project(editor);
    if (!project->machine->has_transitions)
        return;
    const BalRoom *room = bal_editor_get_room(editor);
    BalTransition transition = get_transition(self);
    int steps = bal_transition_count_steps(transition, &project->area);
    int step = MIN((int)gtk_adjustment_get_value(self->step), steps);
    gtk_adjustment_configure(self->step, step, 0, steps, 1, 1, 0);
    show_needs(self, project);

    g_autoptr(BalScreen) from = bal_render_room(project, room);
    g_autoptr(BalScreen) to = bal_screen_copy(from);
    bal_draw_room(to, project, get_destination(editor, transition.direction));
    g_autoptr(BalScreen) screen = bal_transition_show(transition, &project->area, from, to, step);
    bal_room_canvas_show(self->canvas,
                         &(BalRoomScene){.project = project,
                                         .room = room,
                                         .surroundings = bal_surroundings_alone(bal_editor_get_room_number(editor)),
                                         .screen = screen});
}

static gboolean advance(gpointer data)
{
    BalTransitionView *self = data;
    gtk_adjustment_set_value(self->step, gtk_adjustment_get_value(self->step) + 1);
    if (gtk_adjustment_get_value(self->step) < gtk_adjustment_get_upper(self->step))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

static void play(BalTransitionView *self)
{
    if (!bal_panel_is_listening(self))
        return;
    gtk_adjustment_set_value(self->step, 0);
    bal_panel_update(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(STEP_MILLISECONDS, advance, self);
}

static void bal_transition_view_dispose(GObject *object)
{
    g_clear_handle_id(&BAL_TRANSITION_VIEW(object)->timer, g_source_remove);
    G_OBJECT_CLASS(bal_transition_view_parent_class)->dispose(object);
}

static void bal_transition_view_class_init(BalTransitionViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_transition_view_dispose;
    BAL_PANEL_CLASS(klass)->update = bal_transition_view_update;

    g_type_ensure(BAL_TYPE_ROOM_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("world/bal-transition-view"));
    gtk_widget_class_bind_template_child(widget_class, BalTransitionView, form);
    gtk_widget_class_bind_template_child(widget_class, BalTransitionView, needs);
    gtk_widget_class_bind_template_child(widget_class, BalTransitionView, kind);
    gtk_widget_class_bind_template_child(widget_class, BalTransitionView, step);
    gtk_widget_class_bind_template_child(widget_class, BalTransitionView, canvas);
    gtk_widget_class_bind_template_callback(widget_class, play);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void bal_transition_view_init(BalTransitionView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->form, bal_form_new(&bal_transition_form, 0));
    bal_choice_show(self->kind,
                    (const char *[]){_("Fade"), _("Slide, going left"), _("Slide, going right"), _("Slide, going up"),
                                     _("Slide, going down"), NULL},
                    0);
}
