#include "bal-room-canvas.h"

#include "bal-clash-marks.h"
#include "bal-object-marks.h"
#include "bal-room-overlays.h"
#include "bal-room-surface.h"

#define GHOST_ALPHA 0.75
#define NEIGHBOUR_ALPHA 0.4
#define SELECTION_RGB 0x62a0ea
#define HIGHLIGHT_RGB 0xf6d32d

struct _BalRoomCanvas {
    BalCanvas parent_instance;

    BalRoomScene scene;
    BalRoomSurface surfaces[3][3];
};

G_DEFINE_FINAL_TYPE(BalRoomCanvas, bal_room_canvas, BAL_TYPE_CANVAS)

static void clear_scene(BalRoomScene *scene)
{
    bal_value_unref(scene->project);
    bal_value_unref(scene->ghost);
    bal_value_unref(scene->selection);
    bal_value_unref(scene->highlight);
    g_free((gpointer)scene->screen);
    g_clear_pointer(&scene->marks, g_array_unref);
    g_clear_pointer(&scene->clashes, g_array_unref);
    g_clear_pointer(&scene->shading, cairo_surface_destroy);
    g_clear_pointer(&scene->heat, g_bytes_unref);
}

static gboolean has_neighbours(const BalSurroundings *surroundings)
{
    int count = 0;
    for (int i = 0; i < 9; i++)
        count += surroundings->rooms[i / 3][i % 3] != BAL_NO_ROOM;
    return count > 1;
}

void bal_room_canvas_show(BalRoomCanvas *self, const BalRoomScene *scene)
{
    BalRoomScene old = self->scene;
    self->scene = *scene;
    bal_value_ref(scene->project);
    bal_value_ref(scene->ghost);
    bal_value_ref(scene->selection);
    bal_value_ref(scene->highlight);
    self->scene.screen = scene->screen ? bal_screen_copy(scene->screen) : NULL;
    self->scene.clashes = scene->clashes ? g_array_ref(scene->clashes) : NULL;
    cairo_surface_reference(scene->shading);
    self->scene.heat = scene->heat ? g_bytes_ref(scene->heat) : NULL;
    self->scene.marks = scene->marks ? g_array_ref(scene->marks) : NULL;
    clear_scene(&old);

    BalRect pixels = bal_rect_scale(bal_play_area_get_rect(&scene->project->area), BAL_CHAR_SIZE);
    bal_canvas_set_content_size(BAL_CANVAS(self), pixels.width, pixels.height,
                                has_neighbours(&scene->surroundings) ? MAX(pixels.width, pixels.height) : 0);
    bal_canvas_set_key_step(BAL_CANVAS(self), scene->project->area.tile_size, scene->project->area.tile_size);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void paint_room(BalRoomCanvas *self, cairo_t *cr, BalPoint step, double zoom)
{
    const BalRoomScene *scene = &self->scene;
    int number = scene->surroundings.rooms[step.y + 1][step.x + 1];
    const BalRoom *room = bal_project_get_room(scene->project, number);
    if (!room)
        return;

    BalRect area = bal_play_area_get_rect(&scene->project->area);
    gboolean is_middle = step.x == 0 && step.y == 0;
    double alpha = is_middle ? 1 : NEIGHBOUR_ALPHA;
    double x = step.x * area.width * BAL_CHAR_SIZE * zoom;
    double y = step.y * area.height * BAL_CHAR_SIZE * zoom;
    g_autoptr(cairo_surface_t) surface =
        is_middle && scene->screen ? bal_surface_from_screen(scene->screen, area, scene->look)
                                   : cairo_surface_reference(bal_room_surface_get(
                                         &self->surfaces[step.y + 1][step.x + 1], scene->project, room, scene->look));

    const BalRoom *ghost = scene->ghost ? bal_project_get_room(scene->ghost, number) : NULL;
    if (ghost && !bal_rooms_look_alike(scene->project, room, scene->ghost, ghost)) {
        cairo_surface_t *mixed = bal_surface_from_room(scene->ghost, ghost, scene->look);
        g_autoptr(cairo_t) mixer = cairo_create(mixed);
        bal_cairo_paint_surface(mixer, surface, 0, 0, 1, 1 - GHOST_ALPHA);
        cairo_surface_destroy(surface);
        surface = mixed;
    }
    bal_cairo_paint_surface(cr, surface, x, y, zoom, alpha);
}

static void bal_room_canvas_draw(BalCanvas *canvas, cairo_t *cr, double zoom)
{
    BalRoomCanvas *self = BAL_ROOM_CANVAS(canvas);
    const BalRoomScene *scene = &self->scene;
    if (!scene->project)
        return;

    for (int i = 0; i < 9; i++)
        paint_room(self, cr, (BalPoint){i % 3 - 1, i / 3 - 1}, zoom);

    int side = scene->project->area.tile_size * (int)zoom;
    const BalLayout *layout = bal_project_get_layout(scene->project, scene->room);
    bal_overlay_border(cr, layout, side);
    if (scene->heat)
        bal_overlay_heat(cr, layout, scene->heat, side);
    if (scene->properties)
        bal_overlay_properties(cr, scene->project, scene->room, side);
    if (scene->grid)
        bal_overlay_grid(cr, layout, side);
    bal_overlay_missing_tiles(cr, layout, bal_project_get_tileset(scene->project, scene->room), side);
    if (scene->shading)
        bal_cairo_paint_surface(cr, scene->shading, 0, 0, zoom, 1);
    if (scene->clashes)
        bal_overlay_clashes(cr, scene->clashes, (BalPoint){scene->project->area.column, scene->project->area.row},
                            (int)zoom);
    if (scene->marks)
        bal_overlay_marks(cr, scene->marks, (int)zoom);
    if (scene->selection)
        bal_overlay_region(cr, scene->selection, side, SELECTION_RGB, 0.3);
    if (scene->highlight)
        bal_overlay_region(cr, scene->highlight, side, HIGHLIGHT_RGB, 0);
    if (scene->cursor.width > 0)
        bal_cairo_frame(cr, bal_rect_scale(scene->cursor, BAL_CHAR_SIZE * (int)zoom), 0xffffff);
}

static void bal_room_canvas_finalize(GObject *object)
{
    BalRoomCanvas *self = BAL_ROOM_CANVAS(object);
    clear_scene(&self->scene);
    for (int i = 0; i < 9; i++)
        bal_room_surface_clear(&self->surfaces[i / 3][i % 3]);
    G_OBJECT_CLASS(bal_room_canvas_parent_class)->finalize(object);
}

static void bal_room_canvas_class_init(BalRoomCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_room_canvas_finalize;
    BAL_CANVAS_CLASS(klass)->draw = bal_room_canvas_draw;
}

static void bal_room_canvas_init(BalRoomCanvas *self)
{
}
