#include "bal-clash-view.h"

#include "bal-clash-mapper.h"
#include "bal-clash-marks.h"
#include "bal-clash-sample.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-game-clock.h"
#include "bal-mode-table.h"
#include "bal-names.h"
#include "bal-object-marks.h"
#include "bal-room-canvas.h"
#include "bal-touch.h"
#include "bal-travel-actions.h"
#include "bal-wrap-box.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

enum { FIRST_INK = 2, SWATCH_SIZE = 10, STEPS_A_CELL = 4 };

struct _BalClashView {
    BalPanel parent_instance;

    BalPoint at; /* in pixels of the room */
    int ink;
    gboolean goes_left;
    int steps;
    BalClashMapper *mapper;
    cairo_surface_t *shading; /* of the mapper's map */
    BalPoint worst_at;
    GtkLabel *counts[BAL_CLASH_KIND_COUNT];

    BalRoomCanvas *canvas;
    GtkToggleButton *by_cells, *moves, *marks, *shows_map, *is_missile;
    GtkWidget *worst_button;
    BalColourButton *ink_button;
    GtkBox *legend;
    GtkLabel *status, *room_title;
    BalModeTable *modes;
    BalClashSample *close_up;
};

G_DEFINE_FINAL_TYPE(BalClashView, bal_clash_view, BAL_TYPE_PANEL)

static gboolean is_on(GtkToggleButton *button)
{
    return gtk_toggle_button_get_active(button);
}

/* With the frame on show, which is also the one that is mapped. */
static BalFigure get_figure(BalClashView *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    return (BalFigure){is_on(self->is_missile) ? NULL : bal_editor_get_sprite(editor),
                       bal_editor_get_sprite_choice(editor).frame, self->ink};
}

static BalPoint confine(BalClashView *self, BalPoint at)
{
    BalFigure figure = get_figure(self);
    return bal_figure_confine(&figure, is_on(self->by_cells),
                              bal_project_get_room_box(bal_editor_get_project(bal_panel_get_editor(self))), at);
}

static void show_map(BalClashView *self, BalEditor *editor, const BalFigure *figure)
{
    const BalProject *project = bal_editor_get_project(editor);
    const BalClashMap *map = is_on(self->shows_map)
                                 ? bal_clash_mapper_ask(self->mapper, project, bal_editor_get_room_number(editor),
                                                        figure, is_on(self->by_cells))
                                 : NULL;
    gtk_widget_set_visible(self->worst_button, map && map->worst > 0);
    if (!map) {
        g_clear_pointer(&self->shading, cairo_surface_destroy);
        bal_label_printf(self->status, is_on(self->shows_map) ? _("Mapping…") : "%d, %d", self->at.x, self->at.y);
        return;
    }
    if (!self->shading)
        self->shading = bal_surface_from_clash_map(map, bal_project_get_room_box(project));
    self->worst_at = map->worst_at;
    g_autofree char *clashing = bal_format_count(map->clashing);
    g_autofree char *reached = bal_format_count(map->reached);
    bal_label_printf(self->status, _("Clashes at %s of %s places"), clashing, reached);
}

static void show_counts(BalClashView *self, const GArray *clashes)
{
    static const char *const formats[BAL_CLASH_KIND_COUNT] = {
        N_("Scenery recoloured: %d"),
        N_("Sprite recoloured: %d"),
        N_("Sprite hidden: %d"),
    };
    BalClashSum sum = bal_clash_add_up(clashes);
    for (int kind = 0; kind < BAL_CLASH_KIND_COUNT; kind++)
        bal_label_printf(self->counts[kind], _(formats[kind]), sum.pixels[kind]);
}

static void show_figure(BalClashView *self, BalEditor *editor, const BalFigure *figure)
{
    const BalProject *project = bal_editor_get_project(editor);
    BalPoint size = bal_figure_get_size(figure);
    BalPoint at = {project->area.column * BAL_CHAR_SIZE + self->at.x, project->area.row * BAL_CHAR_SIZE + self->at.y};
    g_autoptr(BalScreen) screen = bal_render_room(project, bal_editor_get_room(editor));
    if (figure->sprite)
        bal_mode_table_show(self->modes, screen, figure, at, is_on(self->marks));
    g_autoptr(GArray) clashes = bal_clash_draw(screen, figure, at);
    show_counts(self, clashes);

    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(BalMark));
    if (self->shading)
        g_array_append_vals(marks, &(BalMark){BAL_MARK_OBJECT, {self->at.x, self->at.y, size.x, size.y}, -1}, 1);
    const BalRoomScene scene = {
        .project = project,
        .room = bal_editor_get_room(editor),
        .surroundings = bal_surroundings_alone(bal_editor_get_room_number(editor)),
        .screen = screen,
        .shading = self->shading,
        .clashes = is_on(self->marks) ? clashes : NULL,
        .marks = marks,
    };
    bal_room_canvas_show(self->canvas, &scene);
    bal_clash_sample_show(self->close_up, screen, (BalRect){at.x, at.y, size.x, size.y}, scene.clashes);
}

static void bal_clash_view_update(BalPanel *panel, BalEditor *editor)
{
    BalClashView *self = BAL_CLASH_VIEW(panel);
    BalFigure figure = get_figure(self);
    self->at = confine(self, self->at);
    show_map(self, editor, &figure);
    if (figure.sprite && is_on(self->moves))
        figure.frame = bal_sprite_choose_frame(figure.sprite, self->goes_left ? BAL_LEFT : BAL_RIGHT, self->steps);
    show_figure(self, editor, &figure);

    g_autofree char *title = bal_room_describe(bal_editor_get_room(editor), bal_editor_get_room_number(editor));
    /* The arrow keys move the figure, not a pointer. */
    bal_canvas_set_key_step(BAL_CANVAS(self->canvas), 0, 0);
    bal_label_printf(self->room_title, "%s", title);
    bal_colour_button_show(self->ink_button, bal_machine_get_rgb(bal_editor_get_project(editor)->machine, self->ink));
    gtk_widget_set_visible(GTK_WIDGET(self->ink_button), !figure.sprite);
    gtk_widget_set_visible(GTK_WIDGET(self->close_up), !figure.sprite);
    gtk_widget_set_visible(GTK_WIDGET(self->modes), figure.sprite != NULL);
}

static void move_to(BalClashView *self, BalPoint at)
{
    self->at = at;
    bal_panel_update(self);
}

static void on_pointer(BalClashView *self, const BalPointer *pointer)
{
    if (!bal_panel_is_listening(self) || (pointer->phase != BAL_POINTER_PRESS && pointer->phase != BAL_POINTER_DRAG))
        return;
    /* Its middle goes to the pointer, which is also where the map shades a place. */
    BalFigure figure = get_figure(self);
    BalPoint size = bal_figure_get_size(&figure);
    BalPoint step = bal_figure_get_step(&figure, is_on(self->by_cells));
    move_to(self, (BalPoint){pointer->at.x - (size.x - step.x) / 2, pointer->at.y - MAX(size.y - step.y, 0) / 2});
}

static gboolean on_key(BalClashView *self, guint key, guint code, GdkModifierType modifiers)
{
    BalPoint unit = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left), (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    if ((unit.x == 0 && unit.y == 0) || modifiers & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    BalFigure figure = get_figure(self);
    BalPoint step = bal_figure_get_step(&figure, is_on(self->by_cells));
    move_to(self, (BalPoint){self->at.x + unit.x * step.x, self->at.y + unit.y * step.y});
    return GDK_EVENT_STOP;
}

static void take_step(gpointer data)
{
    BalClashView *self = data;
    if (!is_on(self->moves))
        return;
    BalFigure figure = get_figure(self);
    int step = bal_figure_get_step(&figure, is_on(self->by_cells)).x;
    if (++self->steps % STEPS_A_CELL != 0 && step == BAL_CHAR_SIZE)
        return;
    BalPoint next = confine(self, (BalPoint){self->at.x + (self->goes_left ? -step : step), self->at.y});
    self->goes_left ^= bal_point_equal(next, self->at);
    move_to(self, next);
}

static void on_worst(BalClashView *self)
{
    gtk_toggle_button_set_active(self->moves, FALSE);
    move_to(self, self->worst_at);
}

static void on_previous(GtkWidget *self)
{
    gtk_widget_activate_action(self, "travel.step", "i", -1);
}

static void on_next(GtkWidget *self)
{
    gtk_widget_activate_action(self, "travel.step", "i", 1);
}

static void on_ink(BalClashView *self, int colour)
{
    self->ink = colour;
    bal_panel_update(self);
}

static void bal_clash_view_setup(BalPanel *panel, BalEditor *editor)
{
    BalClashView *self = BAL_CLASH_VIEW(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const BalVideo *video = bal_video_for(project->machine);
    BalRect room = bal_project_get_room_box(project);
    self->at = (BalPoint){room.width / 2, room.height / 2};
    self->ink = FIRST_INK;
    bal_colour_button_offer(self->ink_button, _("Missile Ink"), video->fields[BAL_FIELD_INK].count, video->get_rgb,
                            video->get_colour_name);
    bal_travel_actions_install(GTK_WIDGET(self), editor);
}

static void bal_clash_view_dispose(GObject *object)
{
    BalClashView *self = BAL_CLASH_VIEW(object);
    g_clear_object(&self->mapper);
    g_clear_pointer(&self->shading, cairo_surface_destroy);
    G_OBJECT_CLASS(bal_clash_view_parent_class)->dispose(object);
}

static void bal_clash_view_class_init(BalClashViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_clash_view_dispose;
    BAL_PANEL_CLASS(klass)->setup = bal_clash_view_setup;
    BAL_PANEL_CLASS(klass)->update = bal_clash_view_update;

    g_type_ensure(BAL_TYPE_CLASH_SAMPLE);
    g_type_ensure(BAL_TYPE_COLOUR_BUTTON);
    g_type_ensure(BAL_TYPE_MODE_TABLE);
    g_type_ensure(BAL_TYPE_ROOM_CANVAS);
    g_type_ensure(BAL_TYPE_WRAP_BOX);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("sprites/bal-clash-view"));
    gtk_widget_class_bind_template_child(widget_class, BalClashView, canvas);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, by_cells);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, moves);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, marks);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, shows_map);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, is_missile);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, worst_button);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, ink_button);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, legend);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, status);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, room_title);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, modes);
    gtk_widget_class_bind_template_child(widget_class, BalClashView, close_up);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_worst);
    gtk_widget_class_bind_template_callback(widget_class, on_ink);
    gtk_widget_class_bind_template_callback(widget_class, on_previous);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void bal_clash_view_init(BalClashView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_game_clock_attach(self, take_step);
    bal_widget_set_name(adw_bin_get_child(ADW_BIN(self->ink_button)), _("Missile Ink"));
    self->mapper = g_object_new(BAL_TYPE_CLASH_MAPPER, NULL);
    g_signal_connect_object(self->mapper, "changed", G_CALLBACK(bal_panel_update), self, G_CONNECT_SWAPPED);

    for (BalClashKind kind = 0; kind < BAL_CLASH_KIND_COUNT; kind++) {
        self->counts[kind] =
            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 18, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
        gtk_box_append(self->legend, bal_swatch_new(bal_clash_kind_get_rgb(kind), SWATCH_SIZE));
        gtk_box_append(self->legend, GTK_WIDGET(self->counts[kind]));
    }
}
