#include "bal-import-preview.h"

#include "bal-cast-edits.h"
#include "bal-lettering.h"
#include "bal-picture-edits.h"
#include "bal-walk.h"
#include "bal-world.h"

#include <math.h>

enum { SHEET_PIXELS = 256, MOST_KEPT_SURFACES = 512, LEAST_NUMBERED_PIXELS = 48, NUMBER_PIXELS = 12 };
enum { FRAME_GAP = 2, GLYPH_COLUMNS = 16 };
enum { GRID_RGB = 0xffffff, UNMATCHED_RGB = 0xff2040, OBJECT_RGB = 0x62a0ea, SEE_THROUGH_RGB = 0x606068 };

struct _BalImportPreview {
    BalCanvas parent_instance;

    const BalImportReport *report; /* borrowed */
    BalPreviewKind kind;
    BalPoint origin;      /* the top left place */
    GHashTable *surfaces; /* by room, picture or report */
};

G_DEFINE_FINAL_TYPE(BalImportPreview, bal_import_preview, BAL_TYPE_CANVAS)

/* From content to display pixels, so that neighbours meet exactly. */
static BalRect magnify(BalRect rect, double zoom)
{
    int left = (int)lround(rect.x * zoom);
    int top = (int)lround(rect.y * zoom);
    return (BalRect){left, top, (int)lround((rect.x + rect.width) * zoom) - left,
                     (int)lround((rect.y + rect.height) * zoom) - top};
}

static void outline(cairo_t *cr, BalRect box, guint32 rgb, double alpha)
{
    bal_cairo_set_rgb(cr, rgb, alpha);
    cairo_set_line_width(cr, 1);
    cairo_rectangle(cr, box.x + 0.5, box.y + 0.5, box.width, box.height);
    cairo_stroke(cr);
}

static void mark(cairo_t *cr, BalPoint corner, int side, double zoom, guint32 rgb)
{
    BalRect box = magnify((BalRect){corner.x, corner.y, side, side}, zoom);
    if (box.width >= 2 * BAL_CHAR_SIZE)
        bal_cairo_frame(cr, box, rgb);
    else
        outline(cr, box, rgb, box.width >= BAL_CHAR_SIZE / 2 ? 1 : 0.4);
}

static void mark_tile(BalImportPreview *self, cairo_t *cr, const BalTile *tile, BalPoint corner, double zoom)
{
    guint cells = tile ? GPOINTER_TO_UINT(g_hash_table_lookup(self->report->recoloured_tiles, tile->picture)) : 0;
    for (int cell = 0; cells >> cell; cell++)
        if (cells >> cell & 1)
            mark(cr,
                 (BalPoint){corner.x + cell % tile->picture->columns * BAL_CHAR_SIZE,
                            corner.y + cell / tile->picture->columns * BAL_CHAR_SIZE},
                 BAL_CHAR_SIZE, zoom, BAL_CHOSEN_RGB);
}

static void mark_cells(cairo_t *cr, const GArray *cells, int side, double zoom, guint32 rgb, BalRect visible)
{
    for (guint i = 0; i < cells->len; i++) {
        BalPoint corner = {g_array_index(cells, BalPoint, i).x * side, g_array_index(cells, BalPoint, i).y * side};
        if (bal_rect_intersect((BalRect){corner.x, corner.y, side, side}, visible).width > 0)
            mark(cr, corner, side, zoom, rgb);
    }
}

static void keep_surface(BalImportPreview *self, gconstpointer key, cairo_surface_t *surface)
{
    if (g_hash_table_size(self->surfaces) == MOST_KEPT_SURFACES)
        g_hash_table_remove_all(self->surfaces);
    g_hash_table_insert(self->surfaces, (gpointer)key, surface);
}

static void draw_number(cairo_t *cr, BalRect box, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    cairo_text_extents_t extents;
    cairo_set_font_size(cr, NUMBER_PIXELS);
    cairo_text_extents(cr, text, &extents);
    bal_cairo_set_rgb(cr, GRID_RGB, 0.9);
    cairo_rectangle(cr, box.x, box.y, ceil(extents.x_advance) + 6, NUMBER_PIXELS + 3);
    cairo_fill(cr);
    bal_cairo_set_rgb(cr, 0x000000, 1);
    cairo_move_to(cr, box.x + 3, box.y + NUMBER_PIXELS);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

static BalRect locate_room(BalImportPreview *self, const BalRoom *room)
{
    const BalPlayArea *area = &self->report->found->area;
    int width = area->width * area->tile_size;
    int height = area->height * area->tile_size;
    return (BalRect){(room->place.x - self->origin.x) * width, (room->place.y - self->origin.y) * height, width,
                     height};
}

static cairo_surface_t *render_with_objects(const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalScreen) screen = bal_render_room(project, room);
    g_autoptr(GArray) actors = bal_actors_new(room);
    bal_draw_actors(screen, project, actors);
    return bal_surface_from_screen(screen, bal_play_area_get_rect(&project->area), BAL_LOOK_NORMAL);
}

static void draw_room(BalImportPreview *self, cairo_t *cr, const BalRoom *room, double zoom)
{
    const BalProject *project = self->report->found;
    BalRect rect = locate_room(self, room);
    if (!g_hash_table_contains(self->surfaces, room))
        keep_surface(self, room, render_with_objects(project, room));
    bal_cairo_paint_surface(cr, g_hash_table_lookup(self->surfaces, room), rect.x * zoom, rect.y * zoom, zoom, 1);
    for (int i = 0; i < bal_list_length(room->objects); i++) {
        BalRect box = bal_project_get_object_box(project, bal_list_at(BalObject, room->objects, i));
        outline(cr, magnify((BalRect){rect.x + box.x, rect.y + box.y, box.width, box.height}, zoom), OBJECT_RGB, 1);
    }

    /* Any smaller, and the outlines would hide the room. */
    const BalLayout *layout = zoom >= 0.5 ? bal_project_get_layout(project, room) : NULL;
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    int size = project->area.tile_size;
    for (int i = 0; layout && i < layout->width * layout->height; i++)
        mark_tile(self, cr, bal_tileset_get_tile(tileset, layout->cells[i]),
                  (BalPoint){rect.x + i % layout->width * size, rect.y + i / layout->width * size}, zoom);
}

static void draw_rooms(BalImportPreview *self, cairo_t *cr, double zoom, BalRect visible)
{
    const BalProject *project = self->report->found;
    bal_for_each (BalRoom, room, project->rooms)
        if (bal_rect_intersect(locate_room(self, room), visible).width > 0)
            draw_room(self, cr, room, zoom);
    mark_cells(cr, self->report->recoloured_cells, BAL_CHAR_SIZE, zoom, BAL_CHOSEN_RGB, visible);
    mark_cells(cr, self->report->unmatched_cells, project->area.tile_size, zoom, UNMATCHED_RGB, visible);

    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        BalRect rect = locate_room(self, bal_project_get_room(project, number));
        BalRect box = magnify(rect, zoom);
        if (bal_rect_intersect(rect, visible).width == 0)
            continue;
        /* Edged in black, so that it shows on any room. */
        outline(cr, (BalRect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, 0x000000, 0.8);
        outline(cr, box, GRID_RGB, 1);
        if (box.width >= LEAST_NUMBERED_PIXELS)
            draw_number(cr, box, self->report->first_room + number);
    }
}

/* Tiles stand as in their picture, unless that is a strip. */
static int count_sheet_columns(const BalImportReport *report)
{
    int size = report->found->area.tile_size;
    int count = bal_list_length(bal_list_at(BalTileset, report->found->tilesets, 0)->tiles);
    int columns = report->sheet_columns;
    if (columns > 2 && columns * size <= 2 * SHEET_PIXELS)
        return columns;
    columns = MAX(SHEET_PIXELS / size, (int)ceil(sqrt(count)));
    return bal_list_length(report->found->tilesets) == 1 ? MIN(columns, count) : columns;
}

/* Tilesets go one below another, a row apart. Returns the rows that they take, and only counts them without `cr`. */
static int draw_tiles(BalImportPreview *self, cairo_t *cr, double zoom, BalRect visible)
{
    const BalProject *project = self->report->found;
    int size = project->area.tile_size;
    int columns = count_sheet_columns(self->report);
    int top = 0;
    bal_for_each (BalTileset, tileset, project->tilesets) {
        for (int number = 0; cr && number < bal_list_length(tileset->tiles); number++) {
            const BalTile *tile = bal_tileset_get_tile(tileset, number);
            BalRect rect = {number % columns * size, (top + number / columns) * size, size, size};
            if (bal_rect_intersect(rect, visible).width == 0)
                continue;
            if (!g_hash_table_contains(self->surfaces, tile->picture))
                keep_surface(self, tile->picture, bal_surface_from_picture(tile->picture, BAL_LOOK_NORMAL));
            bal_cairo_paint_surface(cr, g_hash_table_lookup(self->surfaces, tile->picture), rect.x * zoom,
                                    rect.y * zoom, zoom, 1);
            outline(cr, magnify(rect, zoom), 0x808080, 0.7);
            mark_tile(self, cr, tile, (BalPoint){rect.x, rect.y}, zoom);
        }
        top += (bal_list_length(tileset->tiles) + columns - 1) / columns + 1;
    }
    return top - 1;
}

/* Grey wherever the background would show. */
static cairo_surface_t *render_frame(const BalFrame *frame)
{
    cairo_surface_t *surface = bal_surface_from_picture(frame->picture, BAL_LOOK_NORMAL);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    BalRect whole = bal_picture_get_rect(frame->picture);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            if (bal_picture_get_pixel(frame->mask, x, y) && !bal_picture_get_pixel(frame->picture, x, y))
                cairo_rectangle(cr, x, y, 1, 1);
    bal_cairo_set_rgb(cr, SEE_THROUGH_RGB, 1);
    cairo_fill(cr);
    return surface;
}

/* A row for each. Returns the pixels that they take, and only counts them without `cr`. */
static BalPoint draw_sprites(BalImportPreview *self, cairo_t *cr, double zoom, BalRect visible)
{
    const BalList *sprites = self->report->found->sprites;
    BalPoint extent = {0, FRAME_GAP};
    bal_for_each (BalSprite, sprite, sprites) {
        BalPoint size = bal_sprite_get_size(sprite);
        for (int number = 0; number < bal_list_length(sprite->frames); number++) {
            const BalFrame *frame = bal_list_at(BalFrame, sprite->frames, number);
            BalRect rect = {FRAME_GAP + number * (size.x + FRAME_GAP), extent.y, size.x, size.y};
            extent.x = MAX(extent.x, rect.x + size.x + FRAME_GAP);
            if (!cr || bal_rect_intersect(rect, visible).width == 0)
                continue;
            if (!g_hash_table_contains(self->surfaces, frame))
                keep_surface(self, frame, render_frame(frame));
            bal_cairo_paint_surface(cr, g_hash_table_lookup(self->surfaces, frame), rect.x * zoom, rect.y * zoom, zoom,
                                    1);
        }
        extent.y += size.y + FRAME_GAP;
    }
    return extent;
}

/* The screen, or the sheet of the font's glyphs. */
static BalPicture *get_picture(const BalProject *found, BalPreviewKind kind)
{
    if (kind == BAL_PREVIEW_SCREEN)
        return bal_value_ref(bal_list_at(BalScreenArt, found->screens, 0)->picture);
    const BalMachine *machine = found->machine;
    const BalFont *font = bal_list_get(found->fonts, 0);
    g_autoptr(BalScreen) screen = bal_screen_new(machine);
    for (int i = 0; i < font->count; i++) {
        g_autoptr(BalPicture) glyph = bal_glyph_to_picture(
            &font->glyphs[i], machine, (BalColourPair){machine->default_ink, machine->default_paper});
        bal_screen_fill(screen, glyph, (BalRect){i % GLYPH_COLUMNS, i / GLYPH_COLUMNS, 1, 1});
    }
    return bal_screen_grab(screen, (BalRect){0, 0, GLYPH_COLUMNS, bal_divide_up(font->count, GLYPH_COLUMNS)});
}

static void draw_picture(BalImportPreview *self, cairo_t *cr, double zoom, BalRect visible)
{
    bal_cairo_paint_surface(cr, g_hash_table_lookup(self->surfaces, self->report), 0, 0, zoom, 1);
    mark_cells(cr, self->report->recoloured_cells, BAL_CHAR_SIZE, zoom, BAL_CHOSEN_RGB, visible);
}

static void bal_import_preview_draw(BalCanvas *canvas, cairo_t *cr, double zoom)
{
    BalImportPreview *self = BAL_IMPORT_PREVIEW(canvas);
    cairo_save(cr);
    cairo_scale(cr, zoom, zoom);
    BalRect visible = bal_cairo_get_clip(cr);
    cairo_restore(cr);
    if (self->report && self->kind == BAL_PREVIEW_ROOMS)
        draw_rooms(self, cr, zoom, visible);
    else if (self->report && self->kind == BAL_PREVIEW_SPRITES)
        draw_sprites(self, cr, zoom, visible);
    else if (self->report && self->kind == BAL_PREVIEW_TILES)
        draw_tiles(self, cr, zoom, visible);
    else if (self->report)
        draw_picture(self, cr, zoom, visible);
}

void bal_import_preview_show(BalImportPreview *self, const BalImportReport *report, BalPreviewKind kind)
{
    gboolean is_other_view = kind != self->kind;
    self->report = report;
    self->kind = kind;
    g_hash_table_remove_all(self->surfaces);
    bal_canvas_redraw(BAL_CANVAS(self));
    if (!report)
        return;

    const BalPlayArea *area = &report->found->area;
    BalPoint tiles = {count_sheet_columns(report), draw_tiles(self, NULL, 1, (BalRect){0})};
    if (kind == BAL_PREVIEW_ROOMS) {
        g_autoptr(BalWorld) world = bal_world_new(report->found);
        BalRect bounds = bal_world_get_bounds(world);
        self->origin = (BalPoint){bounds.x, bounds.y};
        tiles = (BalPoint){bounds.width * area->width, bounds.height * area->height};
    }
    BalPoint pixels = kind == BAL_PREVIEW_SPRITES ? draw_sprites(self, NULL, 1, (BalRect){0})
                                                  : (BalPoint){tiles.x * area->tile_size, tiles.y * area->tile_size};
    if (kind == BAL_PREVIEW_SCREEN || kind == BAL_PREVIEW_FONT) {
        g_autoptr(BalPicture) picture = get_picture(report->found, kind);
        keep_surface(self, report, bal_surface_from_picture(picture, BAL_LOOK_NORMAL));
        pixels = (BalPoint){picture->columns * BAL_CHAR_SIZE, picture->rows * BAL_CHAR_SIZE};
    }
    bal_canvas_set_content_size(BAL_CANVAS(self), pixels.x, pixels.y, 0);
    if (is_other_view)
        bal_canvas_fit(BAL_CANVAS(self));
}

static void bal_import_preview_finalize(GObject *object)
{
    g_hash_table_unref(BAL_IMPORT_PREVIEW(object)->surfaces);
    G_OBJECT_CLASS(bal_import_preview_parent_class)->finalize(object);
}

static void bal_import_preview_class_init(BalImportPreviewClass *klass)
{
    static const double zooms[] = {0.125, 0.1875, 0.25, 0.3125, 0.375, 0.5, 0.75, 1, 2, 3, 4, 6, 8, 0};
    G_OBJECT_CLASS(klass)->finalize = bal_import_preview_finalize;
    BAL_CANVAS_CLASS(klass)->draw = bal_import_preview_draw;
    BAL_CANVAS_CLASS(klass)->zooms = zooms;
}

static void bal_import_preview_init(BalImportPreview *self)
{
    self->surfaces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
}
