/* Times the real window at 1280x800 with 256 rooms: from an input to the end of the frame that shows it, leaving out
 * the wait for the display's clock. Run it with `meson test -C _build --benchmark --verbose window`. */
#include "bal-application.h"
#include "bal-asset-commands.h"
#include "bal-convert.h"
#include "bal-picture-editor.h"
#include "bal-room-canvas.h"
#include "bal-screens-page.h"
#include "bal-window.h"
#include "bal-world-map.h"
#include "bench-world.h"

enum { WORLD_SIDE = 16, STEPS = 200, MEDIAN = STEPS / 2, PERCENTILE_95 = STEPS * 95 / 100 };

typedef struct {
    GtkWidget *window;
    BalCanvas *canvas;
    gint64 frame_start, busy;
    gboolean painted;
} Rig;

static gpointer find_widget(GtkWidget *widget, GType type)
{
    gpointer found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_widget(child, type);
    return found;
}

static void on_frame_start(GdkFrameClock *clock, Rig *rig)
{
    rig->frame_start = g_get_monotonic_time();
}

static void on_frame_end(GdkFrameClock *clock, Rig *rig)
{
    gdk_display_sync(gtk_widget_get_display(rig->window));
    rig->busy += g_get_monotonic_time() - rig->frame_start;
    rig->painted = TRUE;
}

static void await_frame(Rig *rig)
{
    gtk_widget_queue_draw(GTK_WIDGET(rig->canvas));
    for (rig->painted = FALSE; !rig->painted;)
        g_main_context_iteration(NULL, TRUE);
}

static void point(Rig *rig, BalPointerPhase phase, int x, int y)
{
    g_signal_emit_by_name(rig->canvas, "pointer", &(BalPointer){.phase = phase, .at = {x, y}});
}

static void brush_step(Rig *rig, int step)
{
    point(rig, step == 0 ? BAL_POINTER_PRESS : BAL_POINTER_DRAG, (step / 16 % 2 ? 15 - step % 16 : step % 16) * 16,
          step / 16 * 16);
}

static void pencil_step(Rig *rig, int step)
{
    point(rig, step == 0 ? BAL_POINTER_PRESS : BAL_POINTER_DRAG, (step / 50 % 2 ? 49 - step % 50 : step % 50) * 5,
          step * 9 / 10);
}

static void hover_step(Rig *rig, int step)
{
    point(rig, BAL_POINTER_HOVER, (step % WORLD_SIDE + 1) * 288 + 144, (step / WORLD_SIDE + 1) * 224 + 112);
}

/* As after an edit or a scroll. */
static void redraw_step(Rig *rig, int step)
{
    bal_canvas_redraw(rig->canvas);
}

static void zoom_step(Rig *rig, int step)
{
    bal_canvas_zoom_by(rig->canvas, step / 8 % 2 ? -1 : 1);
}

static int compare_times(const void *a, const void *b)
{
    return (int)(*(const gint64 *)a - *(const gint64 *)b);
}

static void measure(Rig *rig, const char *name, void (*take_step)(Rig *rig, int step))
{
    gint64 times[STEPS];
    for (int step = 0; step < STEPS; step++) {
        gint64 start = g_get_monotonic_time();
        take_step(rig, step);
        rig->busy = g_get_monotonic_time() - start;
        await_frame(rig);
        times[step] = rig->busy;
    }
    qsort(times, STEPS, sizeof *times, compare_times);
    g_print("%-22s median %5.1f ms, 95th percentile %5.1f ms\n", name, (double)times[MEDIAN] / 1000,
            (double)times[PERCENTILE_95] / 1000);
}

/* The search for the smallest encoding must not be what is timed. */
static void settle(Rig *rig)
{
    BalEditor *editor = bal_panel_get_editor(gtk_widget_get_ancestor(GTK_WIDGET(rig->canvas), BAL_TYPE_PANEL));
    BalPlanner *planner = bal_editor_get_planner(editor);
    while (!bal_planner_get_error(planner) &&
           (!bal_planner_get_plan(planner) ||
            bal_plan_get_project(bal_planner_get_plan(planner)) != bal_editor_get_project(editor)))
        g_main_context_iteration(NULL, TRUE);
    do
        await_frame(rig);
    while (BAL_IS_WORLD_MAP(rig->canvas) && !bal_world_map_is_complete(BAL_WORLD_MAP(rig->canvas)));
}

/* With a brush of 8 pixels, a pattern and an ink, on a screen that fills the display. */
static void measure_screen(Rig *rig, BalEditor *editor, const BalMachine *machine)
{
    g_autoptr(BalProject) small = bench_world_new(1, 1);
    g_autoptr(BalProject) project = bal_project_convert(small, machine);
    bal_editor_apply(editor, project, "Convert");
    bal_add_asset(editor, &bal_screen_kind);
    bal_editor_show_page(editor, "screens");
    BalPictureEditor *pixels = find_widget(find_widget(rig->window, BAL_TYPE_SCREENS_PAGE), BAL_TYPE_PICTURE_EDITOR);
    rig->canvas = find_widget(GTK_WIDGET(pixels), BAL_TYPE_PIXEL_CANVAS);
    settle(rig);

    BalSketch *sketch = bal_picture_editor_get_sketch(pixels);
    sketch->options.size = 8;
    sketch->options.pattern = &bal_patterns[1];
    sketch->pen.values[BAL_FIELD_INK] = 2;
    g_autofree char *name = g_strconcat("Screen brush, ", machine->name, NULL);
    measure(rig, name, pencil_step);
    point(rig, BAL_POINTER_RELEASE, 0, 0);
}

int main(void)
{
    g_autoptr(GApplication) application = bal_application_new();
    g_application_register(application, NULL, NULL);
    g_autoptr(BalProject) project = bench_world_new(WORLD_SIDE, WORLD_SIDE);
    g_autoptr(BalDocument) document = bal_document_new(project, "bench");
    Rig rig = {.window = GTK_WIDGET(bal_window_open(document))};
    g_signal_connect(gtk_widget_get_frame_clock(rig.window), "before-paint", G_CALLBACK(on_frame_start), &rig);
    g_signal_connect_after(gtk_widget_get_frame_clock(rig.window), "after-paint", G_CALLBACK(on_frame_end), &rig);

    rig.canvas = find_widget(rig.window, BAL_TYPE_ROOM_CANVAS);
    settle(&rig);
    measure(&rig, "Brush step", brush_step);
    point(&rig, BAL_POINTER_RELEASE, 0, 0);

    g_action_group_activate_action(G_ACTION_GROUP(rig.window), "page", g_variant_new_string("world"));
    rig.canvas = find_widget(rig.window, BAL_TYPE_WORLD_MAP);
    settle(&rig);
    measure(&rig, "World, pointing", hover_step);
    measure(&rig, "World, redrawn whole", redraw_step);
    measure(&rig, "World, while zooming", zoom_step);

    BalEditor *editor = bal_panel_get_editor(gtk_widget_get_ancestor(GTK_WIDGET(rig.canvas), BAL_TYPE_PANEL));
    for (int i = 0; bal_machines[i]; i++)
        measure_screen(&rig, editor, bal_machines[i]);
    gtk_window_destroy(GTK_WINDOW(rig.window));
    return 0;
}
