#include "bal-picture-edits.h"

#include "bal-dots.h"

/* The whole colour cells that `part` touches. */
static BalRect widen_to_cells(const BalPicture *picture, BalRect part)
{
    int lines = bal_picture_count_colour_lines(picture);
    BalRect cells = {.x = bal_floor_divide(part.x, BAL_CHAR_SIZE) * BAL_CHAR_SIZE,
                     .y = bal_floor_divide(part.y, lines) * lines};
    cells.width = -bal_floor_divide(cells.x - part.x - part.width, BAL_CHAR_SIZE) * BAL_CHAR_SIZE;
    cells.height = -bal_floor_divide(cells.y - part.y - part.height, lines) * lines;
    return cells;
}

static gboolean is_whole_cells(const BalPicture *picture, BalRect part)
{
    BalRect cells = widen_to_cells(picture, part);
    return cells.width == part.width && cells.height == part.height;
}

BalPen bal_pen_new(void)
{
    BalPen pen;
    for (int i = 0; i < BAL_MAX_COLOUR_FIELDS; i++)
        pen.values[i] = BAL_PEN_KEEPS;
    return pen;
}

BalPen bal_pen_from_picture(const BalPicture *picture, BalPoint at)
{
    const BalVideo *video = bal_video_for(picture->machine);
    BalPen pen = bal_pen_new();
    if (bal_machine_has_direct_colour(picture->machine)) {
        pen.values[BAL_FIELD_INK] = bal_picture_get_pixel(picture, at.x, at.y);
        return pen;
    }
    for (int i = 0; i < video->field_count; i++)
        pen.values[i] = (picture->bytes[bal_picture_locate_colours(picture, at.x, at.y)] >> video->fields[i].shift) %
                        video->fields[i].count;
    return pen;
}

int bal_pen_get_value(const BalPen *pen, const BalMachine *machine, int field)
{
    if (pen->values[field] != BAL_PEN_KEEPS || !bal_machine_has_direct_colour(machine))
        return pen->values[field];
    return field == BAL_FIELD_INK ? machine->default_ink : machine->default_paper;
}

BalPicture *bal_picture_new_blank(const BalMachine *machine, int columns, int rows)
{
    BalPicture *picture = bal_picture_new(machine, columns, rows);
    bal_video_for(machine)->set_colours(picture, machine->default_ink, machine->default_paper);
    return picture;
}

BalPicture *bal_picture_resize(const BalPicture *picture, int columns, int rows)
{
    BalPicture *resized = bal_picture_new_blank(picture->machine, columns, rows);
    g_autoptr(BalClip) clip = bal_clip_new(picture, bal_picture_get_rect(picture));
    bal_picture_paste(resized, clip, (BalPoint){0, 0});
    return resized;
}

BalRect bal_picture_get_rect(const BalPicture *picture)
{
    return bal_rect_scale((BalRect){0, 0, picture->columns, picture->rows}, BAL_CHAR_SIZE);
}

void bal_picture_colour(BalPicture *picture, BalRect part, const BalPen *pen)
{
    const BalVideo *video = bal_video_for(picture->machine);
    int changed = 0;
    int bits = 0;
    if (bal_machine_has_direct_colour(picture->machine))
        return;
    for (int i = 0; i < video->field_count; i++)
        if (pen->values[i] != BAL_PEN_KEEPS) {
            changed |= (video->fields[i].count - 1) << video->fields[i].shift;
            bits |= pen->values[i] << video->fields[i].shift;
        }

    part = widen_to_cells(picture, bal_rect_intersect(part, bal_picture_get_rect(picture)));
    for (int y = part.y; y < part.y + part.height; y += bal_picture_count_colour_lines(picture))
        for (int x = part.x; x < part.x + part.width; x += BAL_CHAR_SIZE) {
            guint8 *colours = &picture->bytes[bal_picture_locate_colours(picture, x, y)];
            *colours = (*colours & ~changed) | bits;
        }
}

/* Where each pixel is its own colour, ink and paper are just the pen's two colours. */
static int choose_pixel(const BalMachine *machine, int pixel, const BalPen *pen)
{
    if (!bal_machine_has_direct_colour(machine))
        return pixel;
    return bal_pen_get_value(pen, machine, pixel ? BAL_FIELD_INK : BAL_FIELD_PAPER);
}

void bal_picture_paint(BalPicture *picture, BalRect part, int pixel, const BalPen *pen)
{
    pixel = choose_pixel(picture->machine, pixel, pen);
    part = bal_rect_intersect(part, bal_picture_get_rect(picture));
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            bal_picture_set_pixel(picture, x, y, pixel);
    bal_picture_colour(picture, part, pen);
}

void bal_picture_invert(BalPicture *picture, BalRect part, const BalPen *pen)
{
    int ink = choose_pixel(picture->machine, 1, pen);
    int paper = choose_pixel(picture->machine, 0, pen);
    part = bal_rect_intersect(part, bal_picture_get_rect(picture));
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            int pixel = bal_picture_get_pixel(picture, x, y);
            if (pixel == ink || pixel == paper)
                bal_picture_set_pixel(picture, x, y, ink + paper - pixel);
        }
}

void bal_picture_swap_ink_and_paper(BalPicture *picture, BalRect part)
{
    if (bal_machine_has_direct_colour(picture->machine))
        return;
    part = widen_to_cells(picture, bal_rect_intersect(part, bal_picture_get_rect(picture)));
    BalPen keeping = bal_pen_new();
    bal_picture_invert(picture, part, &keeping);
    for (int y = part.y; y < part.y + part.height; y += bal_picture_count_colour_lines(picture))
        for (int x = part.x; x < part.x + part.width; x += BAL_CHAR_SIZE) {
            BalPen old = bal_pen_from_picture(picture, (BalPoint){x, y});
            BalPen pen = old;
            pen.values[BAL_FIELD_INK] = old.values[BAL_FIELD_PAPER];
            pen.values[BAL_FIELD_PAPER] = old.values[BAL_FIELD_INK];
            bal_picture_colour(picture, (BalRect){x, y, 1, 1}, &pen);
        }
}

static gsize measure_clip(int width, int height)
{
    return sizeof(BalClip) + sizeof((BalClip *)NULL)->dots[0] * width * height;
}

BalClip *bal_clip_new(const BalPicture *picture, BalRect part)
{
    BalClip *clip = g_malloc0(measure_clip(part.width, part.height));
    clip->machine = picture->machine;
    clip->width = part.width;
    clip->height = part.height;
    clip->has_colours = !bal_machine_has_direct_colour(picture->machine) && is_whole_cells(picture, part);
    for (int i = 0; i < part.width * part.height; i++) {
        BalPoint at = {part.x + i % part.width, part.y + i / part.width};
        clip->dots[i].pixel = (guint8)bal_picture_get_pixel(picture, at.x, at.y);
        if (!bal_machine_has_direct_colour(picture->machine))
            clip->dots[i].colours = picture->bytes[bal_picture_locate_colours(picture, at.x, at.y)];
    }
    return clip;
}

BalClip *bal_clip_copy(const BalClip *clip)
{
    return g_memdup2(clip, measure_clip(clip->width, clip->height));
}

static gboolean brings_colours(const BalPicture *picture, const BalClip *clip, BalPoint at)
{
    return clip->has_colours && !bal_machine_has_direct_colour(picture->machine) &&
           is_whole_cells(picture, (BalRect){at.x, at.y, clip->width, clip->height});
}

void bal_picture_paste(BalPicture *picture, const BalClip *clip, BalPoint at)
{
    BalRect part = bal_rect_intersect((BalRect){at.x, at.y, clip->width, clip->height}, bal_picture_get_rect(picture));
    gboolean with_colours = brings_colours(picture, clip, at);
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            int index = (y - at.y) * clip->width + x - at.x;
            if (clip->dots[index].is_clear)
                continue;
            bal_picture_set_pixel(picture, x, y, clip->dots[index].pixel);
            if (with_colours)
                picture->bytes[bal_picture_locate_colours(picture, x, y)] = clip->dots[index].colours;
        }
}

static int paste_cell(BalPicture *picture, const BalClip *clip, BalPoint at, BalPoint corner, gboolean is_figure)
{
    BalDot dots[BAL_MOST_DOTS];
    gboolean is_covered = FALSE;
    for (int i = 0; i < BAL_CHAR_SIZE * bal_picture_count_colour_lines(picture); i++) {
        BalPoint to = {corner.x + i % BAL_CHAR_SIZE, corner.y + i / BAL_CHAR_SIZE};
        int index = (to.y - at.y) * clip->width + to.x - at.x;
        gboolean covers = to.x >= at.x && to.x < at.x + clip->width && !clip->dots[index].is_clear;
        dots[i] = covers ? bal_dot_new(clip->machine, clip->dots[index].pixel, clip->dots[index].colours)
                         : bal_picture_get_dot(picture, to.x, to.y);
        is_covered |= covers;
    }
    return is_covered ? bal_picture_fit_cell(picture, corner, dots, is_figure) : 0;
}

gboolean bal_clip_has_holes(const BalClip *clip)
{
    for (int i = 0; i < clip->width * clip->height; i++)
        if (clip->dots[i].is_clear)
            return TRUE;
    return FALSE;
}

int bal_picture_paste_look(BalPicture *picture, const BalClip *clip, BalPoint at, gboolean is_figure)
{
    if (!bal_machine_has_line_colours(picture->machine) &&
        !(brings_colours(picture, clip, at) && bal_clip_has_holes(clip))) {
        bal_picture_paste(picture, clip, at);
        return 0;
    }
    BalRect whole = {at.x, at.y, clip->width, clip->height};
    BalRect cells = widen_to_cells(picture, bal_rect_intersect(whole, bal_picture_get_rect(picture)));
    int changed = 0;
    for (int y = cells.y; y < cells.y + cells.height; y += bal_picture_count_colour_lines(picture))
        for (int x = cells.x; x < cells.x + cells.width; x += BAL_CHAR_SIZE)
            changed += paste_cell(picture, clip, at, (BalPoint){x, y}, is_figure);
    return changed;
}

BalClip *bal_clip_transform(const BalClip *clip, BalTransform transform)
{
    /* Where a pixel of the result comes from: after any turn, each coordinate times a sign plus a step, wrapping. */
    static const struct {
        gboolean turns, moves_colours;
        BalPoint sign, step;
    } sources[] = {
        [BAL_SHIFT_LEFT] = {FALSE, FALSE, {1, 1}, {1, 0}},
        [BAL_SHIFT_RIGHT] = {FALSE, FALSE, {1, 1}, {-1, 0}},
        [BAL_SHIFT_UP] = {FALSE, FALSE, {1, 1}, {0, 1}},
        [BAL_SHIFT_DOWN] = {FALSE, FALSE, {1, 1}, {0, -1}},
        [BAL_MIRROR_ACROSS] = {FALSE, TRUE, {-1, 1}, {-1, 0}},
        [BAL_MIRROR_DOWN] = {FALSE, TRUE, {1, -1}, {0, -1}},
        [BAL_TURN_CLOCKWISE] = {TRUE, TRUE, {1, -1}, {0, -1}},
        [BAL_TURN_ANTICLOCKWISE] = {TRUE, TRUE, {-1, 1}, {-1, 0}},
    };
    gboolean turns = sources[transform].turns;
    BalPoint sign = sources[transform].sign;
    BalPoint step = sources[transform].step;

    BalClip *result = bal_clip_copy(clip);
    result->width = turns ? clip->height : clip->width;
    result->height = turns ? clip->width : clip->height;
    for (int y = 0; y < result->height; y++)
        for (int x = 0; x < result->width; x++) {
            int from_x = ((turns ? y : x) * sign.x + step.x + clip->width) % clip->width;
            int from_y = ((turns ? x : y) * sign.y + step.y + clip->height) % clip->height;
            int from = from_y * clip->width + from_x;
            result->dots[y * result->width + x].pixel = clip->dots[from].pixel;
            result->dots[y * result->width + x].is_clear = clip->dots[from].is_clear;
            if (sources[transform].moves_colours || bal_machine_has_line_colours(clip->machine))
                result->dots[y * result->width + x].colours = clip->dots[from].colours;
        }
    return result;
}
