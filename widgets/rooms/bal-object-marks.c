#include "bal-object-marks.h"

#include "bal-world-marks.h"

enum { HANDLE_RADIUS = 6 };

static const struct {
    guint32 rgb;
    float alpha;
    gboolean dashed;
} styles[] = {
    [BAL_MARK_OBJECT] = {0xffffff, 0.7F, FALSE},  [BAL_MARK_CHOSEN] = {BAL_CHOSEN_RGB, 1, FALSE},
    [BAL_MARK_GHOST] = {0xffffff, 0.9F, TRUE},    [BAL_MARK_HERO] = {0x33d17a, 1, FALSE},
    [BAL_MARK_PATROL] = {0x99c1f1, 0.7F, TRUE},   [BAL_MARK_PATROL_WITH_HANDLES] = {BAL_CHOSEN_RGB, 1, TRUE},
    [BAL_MARK_RANGE] = {BAL_CHOSEN_RGB, 1, TRUE},
};

static void trace(cairo_t *cr, BalMarkKind kind, BalRect box)
{
    if (kind != BAL_MARK_RANGE) {
        cairo_rectangle(cr, box.x - 1, box.y - 1, box.width + 2, box.height + 2);
        return;
    }
    static const BalDirection round[] = {BAL_LEFT, BAL_UP, BAL_RIGHT, BAL_DOWN};
    for (int i = 0; i < BAL_DIRECTION_COUNT; i++)
        cairo_line_to(cr, bal_box_get_side(box, round[i], 0).x, bal_box_get_side(box, round[i], 0).y);
    cairo_close_path(cr);
}

static void draw_mark(cairo_t *cr, const BalMark *mark, BalRect box)
{
    trace(cr, mark->kind, box);
    cairo_set_line_width(cr, 2);
    bal_cairo_set_rgb(cr, 0x000000, 0.7);
    cairo_stroke_preserve(cr);
    cairo_set_dash(cr, (double[]){5}, styles[mark->kind].dashed, 0);
    bal_cairo_set_rgb(cr, styles[mark->kind].rgb, styles[mark->kind].alpha);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);

    for (int corner = 0; mark->kind == BAL_MARK_PATROL_WITH_HANDLES && corner < 2; corner++) {
        cairo_arc(cr, box.x + corner * box.width, box.y + corner * box.height, HANDLE_RADIUS, 0, 2 * G_PI);
        cairo_fill(cr);
    }
    if (mark->number >= 0) {
        BalLabel label = {.box = box, .rgb = BAL_LABEL_RGB};
        g_snprintf(label.text, sizeof label.text, "%d", mark->number);
        bal_mark_labels(cr, &label, 1);
    }
}

void bal_overlay_marks(cairo_t *cr, const GArray *marks, int zoom)
{
    for (guint i = 0; i < marks->len; i++)
        draw_mark(cr, &g_array_index(marks, BalMark, i), bal_rect_scale(g_array_index(marks, BalMark, i).box, zoom));
}
