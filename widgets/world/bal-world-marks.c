#include "bal-world-marks.h"

#include "bal-world.h"

#include <math.h>

enum { LABEL_HEIGHT = 12, LABEL_PADDING = 2, LEAST_BEND = 40 };

static const guint32 link_colours[] = {
    [BAL_LINK_TWO_WAY] = 0x99c1f1, [BAL_LINK_ONE_WAY] = 0xf6d32d, [BAL_LINK_CLOSED] = 0xed333b};

static BalPoint unit_of(BalDirection direction)
{
    return bal_point_step((BalPoint){0, 0}, direction);
}

BalPoint bal_box_get_side(BalRect box, BalDirection direction, int distance)
{
    BalPoint unit = unit_of(direction);
    return (BalPoint){box.x + box.width * (unit.x + 1) / 2 + unit.x * distance,
                      box.y + box.height * (unit.y + 1) / 2 + unit.y * distance};
}

static void trace_arrow_head(cairo_t *cr, BalPoint tip, BalDirection direction, double size)
{
    BalPoint unit = unit_of(direction);
    cairo_move_to(cr, tip.x, tip.y);
    cairo_line_to(cr, tip.x - unit.x * size + unit.y * size * 0.7, tip.y - unit.y * size + unit.x * size * 0.7);
    cairo_line_to(cr, tip.x - unit.x * size - unit.y * size * 0.7, tip.y - unit.y * size - unit.x * size * 0.7);
    cairo_close_path(cr);
}

/* A bar that goes out from one side of the box, between two distances. */
static void trace_bar(cairo_t *cr, BalRect box, BalDirection direction, int near, int far, int breadth)
{
    BalPoint a = bal_box_get_side(box, direction, near);
    BalPoint b = bal_box_get_side(box, direction, far);
    if (unit_of(direction).x != 0)
        cairo_rectangle(cr, a.x, a.y - (breadth >> 1), b.x - a.x, breadth);
    else
        cairo_rectangle(cr, a.x - (breadth >> 1), a.y, breadth, b.y - a.y);
}

void bal_trace_short_link(cairo_t *cr, BalRect box, BalDirection direction, int gap, BalLinkKind kind)
{
    if (kind == BAL_LINK_TWO_WAY)
        trace_bar(cr, box, direction, 0, gap + 1, CLAMP(gap / 3, 2, 6));
    else if (kind == BAL_LINK_CLOSED)
        trace_bar(cr, box, direction, 0, 2, MIN(box.width, box.height) / 3);
    else
        trace_arrow_head(cr, bal_box_get_side(box, direction, MAX(gap, 6)), direction, CLAMP(gap, 8, 16));
}

void bal_fill_short_links(cairo_t *cr, BalLinkKind kind)
{
    bal_cairo_set_rgb(cr, link_colours[kind], 1);
    cairo_fill(cr);
}

void bal_mark_long_link(cairo_t *cr, BalPoint from, BalPoint to, BalDirection direction, BalLinkKind kind,
                        gboolean stands_out)
{
    /* The bow keeps a link along a row or a column clear of the short ones there. */
    BalPoint unit = unit_of(direction);
    double bend = MIN(hypot(to.x - from.x, to.y - from.y) / 3, 2 * LEAST_BEND);
    double bow = ((to.x - from.x) * unit.x + (to.y - from.y) * unit.y < 0 ? MAX(bend, LEAST_BEND) : 0) / 2;
    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, from.x + unit.x * bend - ABS(unit.y) * bow, from.y + unit.y * bend - ABS(unit.x) * bow,
                   to.x - unit.x * bend - ABS(unit.y) * bow, to.y - unit.y * bend - ABS(unit.x) * bow,
                   to.x - unit.x * 4, to.y - unit.y * 4);
    bal_cairo_set_rgb(cr, 0x000000, 0.7);
    cairo_set_line_width(cr, stands_out ? 6 : 4);
    cairo_stroke_preserve(cr);
    bal_cairo_set_rgb(cr, link_colours[kind], 1);
    cairo_set_line_width(cr, stands_out ? 3 : 1.5);
    cairo_stroke(cr);
    trace_arrow_head(cr, (BalPoint){to.x + unit.x * 4, to.y + unit.y * 4}, direction, 11);
    cairo_fill(cr);
}

void bal_mark_handle(cairo_t *cr, BalPoint centre, BalDirection direction, gboolean lit)
{
    BalPoint unit = unit_of(direction);
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, BAL_HANDLE_RADIUS, 0, 2 * G_PI);
    bal_cairo_set_rgb(cr, lit ? 0xffffff : BAL_CHOSEN_RGB, 1);
    cairo_fill(cr);
    trace_arrow_head(cr, (BalPoint){centre.x + unit.x * 4, centre.y + unit.y * 4}, direction, 6);
    bal_cairo_set_rgb(cr, 0x000000, 1);
    cairo_fill(cr);
}

void bal_mark_plus(cairo_t *cr, BalRect box)
{
    BalPoint centre = {box.x + box.width / 2, box.y + box.height / 2};
    int arm = CLAMP(box.height / 5, 3, 14);
    bal_cairo_set_rgb(cr, 0xffffff, 0.12);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
    bal_cairo_set_rgb(cr, 0xffffff, 0.9);
    cairo_rectangle(cr, centre.x - arm, centre.y - 1, 2 * arm, 2);
    cairo_rectangle(cr, centre.x - 1, centre.y - arm, 2, 2 * arm);
    cairo_fill(cr);
}

/* Traces the ground of a label that fits its box, and adds its text to `glyphs`. */
static void lay_out_label(cairo_t *cr, const BalLabel *label, GArray *glyphs)
{
    BalRect box = label->box;
    if (box.height < 2 * LABEL_HEIGHT)
        return;
    int top = label->at_foot ? box.y + box.height - LABEL_HEIGHT : box.y;
    cairo_glyph_t run[sizeof label->text];
    cairo_glyph_t *first = run;
    int count = G_N_ELEMENTS(run);
    cairo_text_extents_t extents;
    cairo_scaled_font_t *font = cairo_get_scaled_font(cr);
    cairo_scaled_font_text_to_glyphs(font, box.x + LABEL_PADDING, top + LABEL_HEIGHT - LABEL_PADDING, label->text, -1,
                                     &first, &count, NULL, NULL, NULL);
    cairo_scaled_font_glyph_extents(font, run, count, &extents);
    double width = ceil(extents.x_advance) + 2 * LABEL_PADDING;
    if (width > box.width)
        return;
    cairo_rectangle(cr, box.x, top, width, LABEL_HEIGHT);
    g_array_append_vals(glyphs, run, count);
}

/* Cairo's own text, all in one go, since hundreds of Pango layouts would take most of a frame. */
void bal_mark_labels(cairo_t *cr, const BalLabel *labels, guint count)
{
    g_autoptr(GArray) glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t));
    cairo_set_font_size(cr, LABEL_HEIGHT - LABEL_PADDING);
    for (guint i = 0; i < count; i++) {
        lay_out_label(cr, &labels[i], glyphs);
        if (i + 1 == count || labels[i + 1].rgb != labels[i].rgb) {
            bal_cairo_set_rgb(cr, labels[i].rgb, 1);
            cairo_fill(cr);
        }
    }
    bal_cairo_set_rgb(cr, 0xffffff, 1);
    cairo_show_glyphs(cr, (gconstpointer)glyphs->data, (int)glyphs->len);
}
