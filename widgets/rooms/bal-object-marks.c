#include "bal-object-marks.h"

#include "bal-cast-edits.h"
#include "bal-touch.h"
#include "bal-world-marks.h"

#include <math.h>

#define PATROL_RGB 0x99c1f1

enum { HANDLE_RADIUS = 6, ARROW_HEAD = 9, NARROWEST_MARKED_ROOM = 32 };

static const guint32 role_colours[BAL_ROLE_COUNT] = {
    [BAL_ROLE_SCENERY] = 0xdeddda, [BAL_ROLE_ENEMY] = 0xf66151, [BAL_ROLE_PRIZE] = 0x57e389, [BAL_ROLE_KEY] = 0xf9f06b,
    [BAL_ROLE_LOCK] = 0xffa348,    [BAL_ROLE_DOOR] = 0xdc8add,  [BAL_ROLE_GOAL] = 0xffffff,
};

static const struct {
    guint32 rgb;
    float alpha;
    gboolean dashed, is_thin;
} styles[] = {
    [BAL_MARK_OBJECT] = {0xffffff, 0.7F, FALSE, FALSE},
    [BAL_MARK_CHOSEN] = {BAL_CHOSEN_RGB, 1, FALSE, FALSE},
    [BAL_MARK_GHOST] = {0xffffff, 0.9F, TRUE, FALSE},
    [BAL_MARK_HERO] = {0x33d17a, 1, FALSE, FALSE},
    [BAL_MARK_PATROL] = {PATROL_RGB, 0.7F, TRUE, FALSE},
    [BAL_MARK_PATROL_WITH_HANDLES] = {BAL_CHOSEN_RGB, 1, TRUE, FALSE},
    [BAL_MARK_FAINT_OBJECT] = {0xffffff, 0.6F, FALSE, TRUE},
    [BAL_MARK_FAINT_PATROL] = {PATROL_RGB, 0.8F, TRUE, TRUE},
    [BAL_MARK_RANGE] = {BAL_CHOSEN_RGB, 1, TRUE, FALSE},
};

static void trace(cairo_t *cr, BalMarkKind kind, BalRect box)
{
    if (styles[kind].is_thin) {
        cairo_rectangle(cr, box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);
        return;
    }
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
    cairo_set_line_width(cr, styles[mark->kind].is_thin ? 1 : 2);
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

GArray *bal_list_faint_marks(const BalProject *project, const BalRoom *room)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(BalMark));
    bal_for_each (BalObject, object, room->objects) {
        BalMark patrol = {BAL_MARK_FAINT_PATROL, bal_project_get_patrol_box(project, object), -1};
        BalMark outline = {BAL_MARK_FAINT_OBJECT, bal_project_get_object_box(project, object), -1};
        if (!bal_rect_equal(patrol.box, outline.box))
            g_array_append_val(marks, patrol);
        g_array_append_val(marks, outline);
    }
    return marks;
}

static void trace_small(cairo_t *cr, const BalProject *project, BalRect part, BalRect box)
{
    BalRect room = bal_project_get_room_box(project);
    part = bal_rect_intersect(part, room);
    BalRect small = {box.x + part.x * box.width / room.width, box.y + part.y * box.height / room.height,
                     part.width * box.width / room.width, part.height * box.height / room.height};
    if (part.width > 0)
        cairo_rectangle(cr, small.x + 0.5, small.y + 0.5, MAX(small.width - 1, 1), MAX(small.height - 1, 1));
}

void bal_mark_objects_small(cairo_t *cr, const BalProject *project, const BalRoom *room, BalRect box)
{
    if (box.width < NARROWEST_MARKED_ROOM)
        return;
    cairo_set_line_width(cr, 1);
    bal_for_each (BalObject, object, room->objects) {
        guint32 rgb = role_colours[bal_project_get_object_type(project, object)->role];
        trace_small(cr, project, bal_project_get_patrol_box(project, object), box);
        bal_cairo_set_rgb(cr, rgb, 0.7);
        cairo_stroke(cr);
        trace_small(cr, project, bal_project_get_object_box(project, object), box);
        bal_cairo_set_rgb(cr, rgb, bal_object_looks_like_tile(project, object) ? 0.15 : 0.6);
        cairo_fill_preserve(cr);
        bal_cairo_set_rgb(cr, rgb, 1);
        cairo_stroke(cr);
    }
}

void bal_mark_door(cairo_t *cr, BalPoint from, BalPoint to, gboolean stands_out)
{
    double angle = atan2(from.y - to.y, from.x - to.x);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, to.x, to.y);
        cairo_rel_line_to(cr, ARROW_HEAD * cos(angle + side * G_PI / 6), ARROW_HEAD * sin(angle + side * G_PI / 6));
    }
    bal_cairo_set_rgb(cr, 0x000000, 0.7);
    cairo_set_line_width(cr, stands_out ? 5 : 3);
    cairo_stroke_preserve(cr);
    bal_cairo_set_rgb(cr, role_colours[BAL_ROLE_DOOR], 1);
    cairo_set_line_width(cr, stands_out ? 2.5 : 1.5);
    cairo_stroke(cr);
}
