#include "bal-clash-marks.h"

enum { CLEAN_RGB = 0x26a269 };

#define SHADE_ALPHA 0.8

guint32 bal_clash_kind_get_rgb(BalClashKind kind)
{
    static const guint32 colours[BAL_CLASH_KIND_COUNT] = {0xff7800, 0x3584e4, 0xff5fa2};
    return colours[kind];
}

static gboolean holds(guint64 pixels, int x, int y)
{
    return bal_rect_contains((BalRect){0, 0, BAL_CHAR_SIZE, BAL_CHAR_SIZE}, (BalPoint){x, y}) &&
           pixels >> (y * BAL_CHAR_SIZE + x) & 1;
}

static void trace_edges(cairo_t *cr, guint64 pixels, BalPoint corner, int zoom)
{
    for (int y = 0; y <= BAL_CHAR_SIZE; y++)
        for (int x = 0; x <= BAL_CHAR_SIZE; x++) {
            /* Just outside, so that the pixels' own colour still shows. */
            gboolean inside = holds(pixels, x, y);
            if (inside != holds(pixels, x - 1, y))
                cairo_rectangle(cr, corner.x + x * zoom - inside, corner.y + y * zoom, 1, zoom);
            if (inside != holds(pixels, x, y - 1))
                cairo_rectangle(cr, corner.x + x * zoom, corner.y + y * zoom - inside, zoom, 1);
        }
}

void bal_overlay_clashes(cairo_t *cr, const GArray *clashes, BalPoint origin, int zoom)
{
    int side = BAL_CHAR_SIZE * zoom;
    for (BalClashKind kind = 0; kind < BAL_CLASH_KIND_COUNT; kind++) {
        for (guint i = 0; i < clashes->len; i++) {
            const BalClash *clash = &g_array_index(clashes, BalClash, i);
            if (clash->pixels[kind])
                trace_edges(cr, kind == BAL_CLASH_SCENERY ? G_MAXUINT64 : clash->pixels[kind],
                            (BalPoint){(clash->cell.x - origin.x) * side, (clash->cell.y - origin.y) * side}, zoom);
        }
        bal_cairo_set_rgb(cr, bal_clash_kind_get_rgb(kind), 1);
        cairo_fill(cr);
    }
}

cairo_surface_t *bal_surface_from_clash_map(const BalClashMap *map, BalRect room)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, room.width, room.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    /* The machine's colours are so strong that shades can only be read over a dimmed room. */
    bal_cairo_set_rgb(cr, 0x000000, 0.45);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);

    BalPoint middle = {(map->size.x - map->step.x) / 2, MAX(map->size.y - map->step.y, 0) / 2};
    for (int place = 0; place < map->columns * map->rows; place++) {
        int pixels = map->pixels[place];
        if (pixels == BAL_OUT_OF_REACH)
            continue;
        if (pixels == 0)
            bal_cairo_set_rgb(cr, CLEAN_RGB, SHADE_ALPHA);
        else
            cairo_set_source_rgba(cr, 0.95, 0.85 * (map->worst - pixels) / map->worst, 0.1, SHADE_ALPHA);
        BalPoint at = {place % map->columns * map->step.x, place / map->columns * map->step.y};
        cairo_rectangle(cr, middle.x + at.x, middle.y + at.y, map->step.x, map->step.y);
        cairo_fill(cr);
    }
    return surface;
}
