#include "bal-room-overlays.h"

/* Grey shows on black and on white alike. */
#define GRID_RGB 0x909090
#define MISSING_RGB 0xed333b

void bal_overlay_grid(cairo_t *cr, const BalLayout *layout, int side)
{
    bal_cairo_set_rgb(cr, GRID_RGB, 0.35);
    for (int x = 1; x < layout->width; x++)
        cairo_rectangle(cr, x * side, 0, 1, layout->height * side);
    cairo_fill(cr);
    for (int y = 1; y < layout->height; y++)
        cairo_rectangle(cr, 0, y * side, layout->width * side, 1);
    cairo_fill(cr);

    int middle = side / 2 - 1;
    bal_cairo_set_rgb(cr, GRID_RGB, 0.6);
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++)
            if (bal_layout_get(layout, x, y) == BAL_CELL_EMPTY)
                cairo_rectangle(cr, x * side + middle, y * side + middle, 2, 2);
    cairo_fill(cr);
}

static void paint_property_bands(cairo_t *cr, const BalProject *project, guint8 properties, BalRect box)
{
    int bits[BAL_PROPERTY_COUNT];
    int count = 0;
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (properties >> bit & 1)
            bits[count++] = bit;

    for (int band = 0; band < count; band++) {
        int left = box.width * band / count;
        int right = box.width * (band + 1) / count;
        bal_cairo_set_rgb(cr, project->property_colours[bits[band]], 0.65);
        cairo_rectangle(cr, box.x + left, box.y, right - left, box.height);
        cairo_fill(cr);
    }
}

void bal_overlay_properties(cairo_t *cr, const BalProject *project, const BalRoom *room, int side)
{
    const BalLayout *layout = bal_project_get_layout(project, room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);

    /* The machine's colours are so strong that a tint can only be read over a dimmed room. */
    bal_cairo_set_rgb(cr, 0x000000, 0.5);
    cairo_rectangle(cr, 0, 0, layout->width * side, layout->height * side);
    cairo_fill(cr);

    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++) {
            const BalTile *tile = bal_tileset_get_tile(tileset, bal_layout_get(layout, x, y));
            BalRect box = {x * side + 1, y * side + 1, side - 1, side - 1};
            paint_property_bands(cr, project, bal_room_get_properties(room, tile, x, y), box);
            if (bal_room_get_override(room, x, y) != BAL_CELL_EMPTY)
                bal_cairo_frame(cr, box, BAL_CHOSEN_RGB);
        }
}

static void paint_bits(cairo_t *cr, double bits, BalRect box)
{
    enum { HOTTEST_BITS = 12, LEAST_SIDE_FOR_FIGURES = 20 };
    double heat = MIN(bits / HOTTEST_BITS, 1);
    cairo_set_source_rgba(cr, MIN(0.65 + heat, 1), 0.08 + 0.85 * heat, 0.45 * heat * heat, MIN(0.55 * bits, 0.88));
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
    if (bits < 0.5 || box.width < LEAST_SIDE_FOR_FIGURES)
        return;

    char figure[16];
    cairo_text_extents_t extents;
    g_snprintf(figure, sizeof figure, "%.0f", bits);
    cairo_text_extents(cr, figure, &extents);
    cairo_move_to(cr, box.x + (box.width - extents.x_advance) / 2, box.y + (box.height + extents.height) / 2);
    bal_cairo_set_rgb(cr, heat < 0.35 ? 0xffffff : 0x000000, 1);
    cairo_show_text(cr, figure);
}

void bal_overlay_heat(cairo_t *cr, const BalLayout *layout, GBytes *heat, int side)
{
    gsize size = 0;
    const float *bits = g_bytes_get_data(heat, &size);
    /* The figures may be of an earlier version, whose rooms had another size. */
    if (size != sizeof *bits * layout->width * layout->height)
        return;
    bal_cairo_set_rgb(cr, 0x000000, 0.6);
    cairo_rectangle(cr, 0, 0, layout->width * side, layout->height * side);
    cairo_fill(cr);
    cairo_set_font_size(cr, MIN(side / 2, 16));
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++)
            paint_bits(cr, *bits++, (BalRect){x * side + 1, y * side + 1, side - 1, side - 1});
}

void bal_overlay_missing_tiles(cairo_t *cr, const BalLayout *layout, const BalTileset *tileset, int side)
{
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++)
            if (bal_layout_get(layout, x, y) >= bal_list_length(tileset->tiles)) {
                cairo_move_to(cr, x * side + 2, y * side + 2);
                cairo_rel_line_to(cr, side - 4, side - 4);
                cairo_rel_move_to(cr, 0, 4 - side);
                cairo_rel_line_to(cr, 4 - side, side - 4);
            }
    bal_cairo_set_rgb(cr, MISSING_RGB, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void bal_overlay_border(cairo_t *cr, const BalLayout *layout, int side)
{
    bal_cairo_set_rgb(cr, GRID_RGB, 1);
    cairo_set_line_width(cr, 1);
    cairo_rectangle(cr, -0.5, -0.5, layout->width * side + 1, layout->height * side + 1);
    cairo_stroke(cr);
}

static void trace_outline(cairo_t *cr, const BalRegion *region, int side, int thickness)
{
    int half = thickness / 2;
    for (int y = 0; y <= region->height; y++)
        for (int x = 0; x <= region->width; x++) {
            gboolean inside = bal_region_holds(region, (BalPoint){x, y});
            if (inside != bal_region_holds(region, (BalPoint){x - 1, y}))
                cairo_rectangle(cr, x * side - half, y * side - half, thickness, side + thickness);
            if (inside != bal_region_holds(region, (BalPoint){x, y - 1}))
                cairo_rectangle(cr, x * side - half, y * side - half, side + thickness, thickness);
        }
}

void bal_overlay_region(cairo_t *cr, const BalRegion *region, int side, guint32 rgb, double alpha)
{
    for (int y = 0; y < region->height; y++)
        for (int x = 0; x < region->width; x++)
            if (bal_region_holds(region, (BalPoint){x, y}))
                cairo_rectangle(cr, x * side, y * side, side, side);
    bal_cairo_set_rgb(cr, rgb, alpha);
    cairo_fill(cr);

    trace_outline(cr, region, side, 4);
    bal_cairo_set_rgb(cr, 0x000000, 0.8);
    cairo_fill(cr);
    trace_outline(cr, region, side, 2);
    bal_cairo_set_rgb(cr, rgb, 1);
    cairo_fill(cr);
}
