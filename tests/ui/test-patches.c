/* A canvas redraws only what it thinks has changed. After any change, it must show what drawing it whole would. */
#include "bal-room-canvas.h"
#include "bal-room-edits.h"
#include "bal-starter.h"
#include "bal-test.h"
#include "bal-world-map.h"

enum { VIEW_WIDTH = 600, VIEW_HEIGHT = 420, STEPS = 120 };

typedef struct {
    GRand *rand;
    GtkWidget *canvas;
    int patched_steps;
} Rig;

static int pick(Rig *rig, int below)
{
    return g_rand_int_range(rig->rand, 0, below);
}

static void start(Rig *rig, GType type)
{
    *rig = (Rig){.rand = g_rand_new_with_seed(1)};
    rig->canvas = g_object_ref_sink(g_object_new(type, "hadjustment", NULL, "vadjustment", NULL, NULL));
}

static void finish(Rig *rig)
{
    assert_in_range(rig->patched_steps, STEPS / 3, STEPS);
    g_object_unref(rig->canvas);
    g_rand_free(rig->rand);
}

static GskRenderNode *take_snapshot(Rig *rig)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(rig->canvas)->snapshot(rig->canvas, snapshot);
    return gtk_snapshot_free_to_node(snapshot);
}

static cairo_surface_t *photograph(Rig *rig)
{
    GskRenderNode *node = take_snapshot(rig);
    rig->patched_steps += gsk_render_node_get_node_type(node) == GSK_CONTAINER_NODE;
    cairo_surface_t *photograph = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, VIEW_WIDTH, VIEW_HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(photograph);
    gsk_render_node_draw(node, cr);
    gsk_render_node_unref(node);
    return photograph;
}

static void lay_out(Rig *rig)
{
    gtk_widget_measure(rig->canvas, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate(rig->canvas, VIEW_WIDTH, VIEW_HEIGHT, -1, NULL);
}

static void assert_patches_are_right(Rig *rig)
{
    /* Cairo may shade a curve's edge a little differently under another clip. */
    enum { TOLERANCE = 8 };
    g_autoptr(cairo_surface_t) patched = photograph(rig);
    bal_canvas_redraw(BAL_CANVAS(rig->canvas));
    g_autoptr(cairo_surface_t) whole = photograph(rig);
    const guchar *got = cairo_image_surface_get_data(patched);
    const guchar *wanted = cairo_image_surface_get_data(whole);
    int pixel_size = sizeof(guint32);
    int size = VIEW_WIDTH * VIEW_HEIGHT * pixel_size;
    if (memcmp(got, wanted, size) == 0)
        return;
    for (int i = 0; i < size; i++)
        if (ABS(got[i] - wanted[i]) > TOLERANCE)
            fail_msg("(%d, %d) is stale", i / pixel_size % VIEW_WIDTH, i / pixel_size / VIEW_WIDTH);
}

/* A tile may be empty or missing, and its room any of the project's. */
static BalProject *with_a_cell_changed(Rig *rig, const BalProject *project)
{
    BalProject *draft = bal_value_copy(project);
    const BalRoom *room = bal_project_get_room(draft, pick(rig, 2) * pick(rig, bal_project_count_rooms(draft)));
    BalLayout *layout = bal_project_edit_layout(draft, room->layout);
    const BalCell tiles[] = {BAL_CELL_EMPTY, 0, (BalCell)pick(rig, 16), BAL_MAX_TILES - 1};
    layout->cells[pick(rig, layout->width * layout->height)] = tiles[pick(rig, G_N_ELEMENTS(tiles))];
    return draft;
}

static void a_room_is_patched_wherever_it_changes(void **state)
{
    Rig rig;
    start(&rig, BAL_TYPE_ROOM_CANVAS);
    g_autoptr(BalProject) project = bal_example_project_new();
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRoomScene scene = {.surroundings = bal_surroundings_new(project, world, 0), .grid = TRUE};
    for (int step = 0; step < STEPS; step++) {
        bal_value_take(&project, with_a_cell_changed(&rig, project));
        project->techniques.casts_shadows = step > STEPS / 2;
        g_autoptr(BalProject) ghost = pick(&rig, 2) ? with_a_cell_changed(&rig, project) : NULL;
        scene.project = project;
        scene.room = bal_project_get_room(project, 0);
        scene.ghost = ghost;
        scene.properties ^= pick(&rig, 20) == 0;
        scene.cursor = (BalRect){pick(&rig, 36) - 2, pick(&rig, 28) - 2, pick(&rig, 4), 2};
        bal_room_canvas_show(BAL_ROOM_CANVAS(rig.canvas), &scene);
        lay_out(&rig);
        assert_patches_are_right(&rig);
    }
    finish(&rig);
}

static void the_world_is_patched_wherever_the_pointer_goes(void **state)
{
    Rig rig;
    start(&rig, BAL_TYPE_WORLD_MAP);
    BalWorldMap *map = BAL_WORLD_MAP(rig.canvas);
    g_autoptr(BalProject) project = bal_example_project_new();
    BalWorldScene scene = {.project = project};
    bal_world_map_show(map, &scene);
    lay_out(&rig);
    for (int step = 0; step < STEPS; step++) {
        while (!bal_world_map_is_complete(map)) {
            bal_canvas_redraw(BAL_CANVAS(map));
            gsk_render_node_unref(take_snapshot(&rig));
        }
        scene.gesture = pick(&rig, 10) ? (BalWorldGesture)pick(&rig, BAL_WORLD_DRAGS_EXIT) : BAL_WORLD_DRAGS_EXIT;
        scene.spot = bal_world_map_locate(map, (BalPoint){pick(&rig, 1500), pick(&rig, 1000)});
        if (scene.gesture == BAL_WORLD_DRAGS_EXIT || pick(&rig, 4) == 0)
            scene.spot.handle = pick(&rig, BAL_DIRECTION_COUNT);
        bal_world_map_show(map, &scene);
        assert_patches_are_right(&rig);
    }
    finish(&rig);
}

int main(void)
{
    gtk_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_patched_wherever_it_changes),
        cmocka_unit_test(the_world_is_patched_wherever_the_pointer_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
