#include "bal-room-canvas.h"

#include "bal-clash-marks.h"
#include "bal-lettering.h"
#include "bal-object-marks.h"
#include "bal-room-overlays.h"
#include "bal-room-surface.h"
#include "bal-screen-edits.h"
#include "bal-touch.h"

#define GHOST_ALPHA 0.75
#define NEIGHBOUR_ALPHA 0.4
#define SELECTION_RGB 0x62a0ea
#define HIGHLIGHT_RGB 0xf6d32d

/* The room and those around it, by rows. */
enum { PLACES = 9, MIDDLE = PLACES / 2 };

struct _BalRoomCanvas {
    BalCanvas parent_instance;

    BalRoomScene scene;
    BalRoomSurface surfaces[PLACES];
    cairo_surface_t *pictures[PLACES]; /* as they show, ghost and all; NULL where there is no room */
    cairo_surface_t *panel;            /* the whole display, or NULL */
};

G_DEFINE_FINAL_TYPE(BalRoomCanvas, bal_room_canvas, BAL_TYPE_CANVAS)

static void clear_scene(BalRoomScene *scene)
{
    bal_value_unref(scene->project);
    bal_value_unref(scene->selection);
    bal_value_unref(scene->highlight);
    g_clear_pointer(&scene->marks, g_array_unref);
    g_clear_pointer(&scene->clashes, g_array_unref);
    g_clear_pointer(&scene->shading, cairo_surface_destroy);
    g_clear_pointer(&scene->heat, g_bytes_unref);
}

static int number_at(const BalRoomScene *scene, int place)
{
    return scene->surroundings.rooms[place / 3][place % 3];
}

static gboolean has_neighbours(const BalRoomScene *scene)
{
    for (int place = 0; place < PLACES; place++)
        if (place != MIDDLE && number_at(scene, place) != BAL_NO_ROOM)
            return TRUE;
    return FALSE;
}

/* In character cells from the middle room's corner. */
static BalPoint corner_of(const BalRoomScene *scene, int place)
{
    BalRect area = bal_play_area_get_rect(&scene->project->area);
    return (BalPoint){(place % 3 - 1) * area.width, (place / 3 - 1) * area.height};
}

static cairo_surface_t *new_picture(BalRoomCanvas *self, int place)
{
    const BalRoomScene *scene = &self->scene;
    const BalRoom *room = bal_project_get_room(scene->project, number_at(scene, place));
    if (!room)
        return NULL;
    BalRoomPose pose = {scene->look, place == MIDDLE ? scene->steps : 0, place == MIDDLE && scene->shows_sprites};
    g_autoptr(cairo_surface_t) surface =
        place == MIDDLE && scene->screen
            ? bal_surface_from_screen(scene->screen, bal_play_area_get_rect(&scene->project->area), scene->look)
            : cairo_surface_reference(bal_room_surface_get(&self->surfaces[place], scene->project, room, pose));

    const BalRoom *ghost = scene->ghost ? bal_project_get_room(scene->ghost, number_at(scene, place)) : NULL;
    if (!ghost || bal_rooms_look_alike(scene->project, room, scene->ghost, ghost))
        return g_steal_pointer(&surface);
    cairo_surface_t *mixed = bal_surface_from_room(scene->ghost, ghost, pose);
    g_autoptr(cairo_t) mixer = cairo_create(mixed);
    bal_cairo_paint_surface(mixer, surface, 0, 0, 1, 1 - GHOST_ALPHA);
    return mixed;
}

/* Whether all that differs is in the rooms' pictures, the middle room's cells and the cursor. */
static gboolean differ_in_cells_only(const BalRoomScene *a, const BalRoomScene *b)
{
    return a->project && b->project && a->room == b->room && a->project->tilesets == b->project->tilesets &&
           memcmp(&a->project->area, &b->project->area, sizeof a->project->area) == 0 &&
           memcmp(a->project->property_colours, b->project->property_colours, sizeof a->project->property_colours) ==
               0 &&
           memcmp(&a->surroundings, &b->surroundings, sizeof a->surroundings) == 0 && a->grid == b->grid &&
           a->properties == b->properties && a->selection == b->selection && a->highlight == b->highlight &&
           a->heat == b->heat && a->shading == b->shading && bal_arrays_equal(a->clashes, b->clashes) &&
           bal_arrays_equal(a->marks, b->marks);
}

/* `cells` are character cells. */
static void redraw_cells(BalRoomCanvas *self, BalRect cells, int margin)
{
    int side = BAL_CHAR_SIZE * (int)bal_canvas_get_zoom(BAL_CANVAS(self));
    if (cells.width > 0)
        bal_canvas_redraw_part(BAL_CANVAS(self), bal_rect_grow(bal_rect_scale(cells, side), margin));
}

static gboolean differ_in_cell(cairo_surface_t *a, cairo_surface_t *b, BalPoint cell)
{
    for (int y = cell.y * BAL_CHAR_SIZE; y < (cell.y + 1) * BAL_CHAR_SIZE; y++) {
        const guint32 *one = (gconstpointer)cairo_image_surface_get_data(a);
        const guint32 *other = (gconstpointer)cairo_image_surface_get_data(b);
        int at = y * cairo_image_surface_get_width(a) + cell.x * BAL_CHAR_SIZE;
        if (memcmp(one + at, other + at, BAL_CHAR_SIZE * sizeof *one) != 0)
            return TRUE;
    }
    return FALSE;
}

static void redraw_changed_pixels(BalRoomCanvas *self, int place, cairo_surface_t *old)
{
    BalRect area = bal_play_area_get_rect(&self->scene.project->area);
    BalPoint corner = corner_of(&self->scene, place);
    for (BalPoint cell = {0, 0}; cell.y < area.height && old != self->pictures[place]; cell.y++)
        for (cell.x = 0; cell.x < area.width; cell.x++)
            if (differ_in_cell(old, self->pictures[place], cell))
                redraw_cells(self, (BalRect){corner.x + cell.x, corner.y + cell.y, 1, 1}, 0);
}

/* A tile may look like another, and yet be marked differently. */
static void redraw_changed_tiles(BalRoomCanvas *self, const BalLayout *old)
{
    const BalLayout *layout = bal_project_get_layout(self->scene.project, self->scene.room);
    int side = self->scene.project->area.tile_size / BAL_CHAR_SIZE;
    for (int i = 0; i < layout->width * layout->height; i++)
        if (layout->cells[i] != old->cells[i])
            redraw_cells(self, bal_rect_scale((BalRect){i % layout->width, i / layout->width, 1, 1}, side), 0);
}

static void update_pictures(BalRoomCanvas *self, const BalRoomScene *old)
{
    gboolean is_local = differ_in_cells_only(old, &self->scene);
    for (int place = 0; place < PLACES; place++) {
        g_autoptr(cairo_surface_t) old_picture = self->pictures[place];
        self->pictures[place] = new_picture(self, place);
        if (is_local)
            redraw_changed_pixels(self, place, old_picture);
    }
    if (!is_local) {
        bal_canvas_redraw(BAL_CANVAS(self));
        return;
    }
    redraw_changed_tiles(self, bal_project_get_layout(old->project, old->room));
    if (!bal_rect_equal(old->cursor, self->scene.cursor)) {
        redraw_cells(self, old->cursor, BAL_FRAME_REACH);
        redraw_cells(self, self->scene.cursor, BAL_FRAME_REACH);
    }
}

static gboolean shows_panel(const BalRoomScene *scene)
{
    return scene->project && !scene->hides_panel && !has_neighbours(scene) &&
           bal_project_find_screen(scene->project, BAL_SCREEN_PANEL);
}

static void update_panel(BalRoomCanvas *self, const BalRoomScene *old)
{
    const BalRoomScene *scene = &self->scene;
    if (scene->display) {
        if (scene->display != self->panel)
            bal_canvas_redraw(BAL_CANVAS(self));
        cairo_surface_reference(scene->display);
        cairo_surface_destroy(self->panel);
        self->panel = scene->display;
        return;
    }
    if (!old->display && shows_panel(scene) == (self->panel != NULL) &&
        (!self->panel || (old->project->screens == scene->project->screens && old->look == scene->look &&
                          old->project->fonts == scene->project->fonts && old->room == scene->room)))
        return;
    g_clear_pointer(&self->panel, cairo_surface_destroy);
    bal_canvas_redraw(BAL_CANVAS(self));
    if (!shows_panel(scene))
        return;
    g_autoptr(BalScreen) screen = bal_screen_new(scene->project->machine);
    bal_draw_panel(screen, scene->project, scene->room);
    self->panel = bal_surface_from_screen(screen, bal_screen_get_rect(screen), scene->look);
}

/* In pixels from the room's corner. */
static BalRect get_display(const BalProject *project)
{
    return (BalRect){-project->area.column * BAL_CHAR_SIZE, -project->area.row * BAL_CHAR_SIZE,
                     project->machine->columns * BAL_CHAR_SIZE, project->machine->rows * BAL_CHAR_SIZE};
}

void bal_room_canvas_show(BalRoomCanvas *self, const BalRoomScene *scene)
{
    BalRoomScene old = self->scene;
    self->scene = *scene;
    bal_value_ref(scene->project);
    bal_value_ref(scene->selection);
    bal_value_ref(scene->highlight);
    self->scene.clashes = scene->clashes ? g_array_ref(scene->clashes) : NULL;
    cairo_surface_reference(scene->shading);
    self->scene.heat = scene->heat ? g_bytes_ref(scene->heat) : NULL;
    self->scene.marks = scene->marks ? g_array_ref(scene->marks) : NULL;
    update_pictures(self, &old);
    update_panel(self, &old);
    /* These two are in the pictures now. */
    self->scene.ghost = NULL;
    self->scene.screen = NULL;
    clear_scene(&old);

    BalRect pixels = bal_project_get_room_box(scene->project);
    bal_canvas_set_content_size(BAL_CANVAS(self), pixels.width, pixels.height,
                                has_neighbours(scene) ? MAX(pixels.width, pixels.height) : 0);
    bal_canvas_set_surround(BAL_CANVAS(self), self->panel ? get_display(scene->project) : (BalRect){0});
    bal_canvas_set_key_step(BAL_CANVAS(self), scene->project->area.tile_size, scene->project->area.tile_size);
}

static void bal_room_canvas_draw(BalCanvas *canvas, cairo_t *cr, double zoom)
{
    BalRoomCanvas *self = BAL_ROOM_CANVAS(canvas);
    const BalRoomScene *scene = &self->scene;
    if (!scene->project)
        return;

    BalRect display = get_display(scene->project);
    if (self->panel)
        bal_cairo_paint_surface(cr, self->panel, display.x * zoom, display.y * zoom, zoom, 1);
    for (int place = 0; place < PLACES; place++) {
        BalPoint corner = corner_of(scene, place);
        if (self->pictures[place])
            bal_cairo_paint_surface(cr, self->pictures[place], corner.x * BAL_CHAR_SIZE * zoom,
                                    corner.y * BAL_CHAR_SIZE * zoom, zoom, place == MIDDLE ? 1 : NEIGHBOUR_ALPHA);
    }

    int side = scene->project->area.tile_size * (int)zoom;
    const BalLayout *layout = bal_project_get_layout(scene->project, scene->room);
    if (!self->panel || scene->grid)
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
    cairo_surface_destroy(self->panel);
    for (int place = 0; place < PLACES; place++) {
        bal_room_surface_clear(&self->surfaces[place]);
        cairo_surface_destroy(self->pictures[place]);
    }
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
