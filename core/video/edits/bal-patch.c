#include "bal-patch.h"

#include "bal-dots.h"

#include <glib/gi18n.h>
#include <string.h>

enum { FADE_LEVELS = BAL_CHAR_SIZE * BAL_CHAR_SIZE };

const BalPattern bal_patterns[] = {
    {N_("Solid"), {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff}},
    {N_("Dither, 7 in 8"), {0x77, 0xff, 0xdd, 0xff, 0x77, 0xff, 0xdd, 0xff}},
    {N_("Dither, 3 in 4"), {0x77, 0xdd, 0x77, 0xdd, 0x77, 0xdd, 0x77, 0xdd}},
    {N_("Dither, 1 in 2"), {0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55}},
    {N_("Dither, 1 in 4"), {0x88, 0x22, 0x88, 0x22, 0x88, 0x22, 0x88, 0x22}},
    {N_("Dither, 1 in 8"), {0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00}},
    {N_("Dither, 1 in 32"), {0x80, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00}},
    {N_("Lines Across"), {0xff, 0x00, 0xff, 0x00, 0xff, 0x00, 0xff, 0x00}},
    {N_("Lines Down"), {0xaa, 0xaa, 0xaa, 0xaa, 0xaa, 0xaa, 0xaa, 0xaa}},
    {N_("Slanting Lines"), {0x11, 0x22, 0x44, 0x88, 0x11, 0x22, 0x44, 0x88}},
    {N_("Lattice"), {0x82, 0x44, 0x28, 0x10, 0x28, 0x44, 0x82, 0x01}},
    {N_("Bricks"), {0xfe, 0xfe, 0xfe, 0x00, 0xef, 0xef, 0xef, 0x00}},
    {N_("Chequers"), {0xf0, 0xf0, 0xf0, 0xf0, 0x0f, 0x0f, 0x0f, 0x0f}},
    {N_("Waves"), {0x60, 0x90, 0x09, 0x06, 0x60, 0x90, 0x09, 0x06}},
    {0},
};

static gsize measure_patch(int width, int height)
{
    return sizeof(BalPatch) + (gsize)width * height;
}

BalPatch *bal_patch_new(const BalPicture *picture, BalRect scope)
{
    BalRect whole = bal_picture_get_rect(picture);
    BalPatch *patch = g_malloc0(measure_patch(whole.width, whole.height));
    patch->width = whole.width;
    patch->height = whole.height;
    patch->scope = bal_rect_intersect(scope, whole);
    return patch;
}

BalPatch *bal_patch_copy(const BalPatch *patch)
{
    return g_memdup2(patch, measure_patch(patch->width, patch->height));
}

static gboolean has_bit(guint8 line, int x)
{
    return line >> (BAL_CHAR_SIZE - 1 - x % BAL_CHAR_SIZE) & 1;
}

/* The middle row and column always count, or a thin ellipse would fall short of its box. */
static gboolean ellipse_contains(BalRect box, BalPoint at)
{
    if (!bal_rect_contains(box, at))
        return FALSE;
    int x = 2 * (at.x - box.x) + 1 - box.width;
    int y = 2 * (at.y - box.y) + 1 - box.height;
    double across = (double)x / box.width;
    double down = (double)y / box.height;
    return ABS(x) <= 1 || ABS(y) <= 1 || across * across + down * down <= 1;
}

static void add_shape(BalPatch *patch, BalRect box, int thickness, gboolean (*contains)(BalRect box, BalPoint at))
{
    BalRect part = bal_rect_intersect(box, patch->scope);
    BalRect hole = bal_rect_grow(box, 1 - thickness);
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            if (contains(box, (BalPoint){x, y}) &&
                !(contains(hole, (BalPoint){x - 1, y}) && contains(hole, (BalPoint){x + 1, y}) &&
                  contains(hole, (BalPoint){x, y - 1}) && contains(hole, (BalPoint){x, y + 1})))
                patch->marks[y * patch->width + x] = BAL_PATCH_DRAWN;
}

void bal_patch_add_rectangle(BalPatch *patch, BalRect box, int thickness)
{
    add_shape(patch, box, thickness, bal_rect_contains);
}

void bal_patch_add_ellipse(BalPatch *patch, BalRect box, int thickness)
{
    add_shape(patch, box, thickness, ellipse_contains);
}

void bal_patch_add_line(BalPatch *patch, BalPoint from, BalPoint to, int size)
{
    for (int step = 0; step <= bal_line_steps(from, to); step++) {
        BalPoint at = bal_line_cell(from, to, step);
        bal_patch_add_ellipse(patch, (BalRect){at.x - size / 2, at.y - size / 2, size, size}, size);
    }
}

void bal_patch_add_words(BalPatch *patch, const BalFont *font, const char *words, BalPoint corner, int scale)
{
    g_autofree gunichar *characters = bal_words_spell(words);
    for (int i = 0; characters[i] && corner.x < patch->width; i++, corner.x += BAL_CHAR_SIZE * scale) {
        const BalGlyph *glyph = bal_font_get_glyph(font, characters[i]);
        for (int y = 0; y < BAL_CHAR_SIZE; y++)
            for (int x = 0; x < BAL_CHAR_SIZE; x++)
                if (has_bit(glyph->lines[y], x))
                    bal_patch_add_rectangle(patch, (BalRect){corner.x + x * scale, corner.y + y * scale, scale, scale},
                                            scale);
    }
}

static int read_look(const BalPicture *picture, int x, int y)
{
    return bal_dot_get_colour(bal_picture_get_dot(picture, x, y));
}

void bal_patch_add_flood(BalPatch *patch, const BalPicture *picture, BalPoint start, gboolean by_look)
{
    if (!bal_rect_contains(patch->scope, start))
        return;
    int (*read)(const BalPicture *, int, int) = by_look ? read_look : bal_picture_get_pixel;
    int wanted = read(picture, start.x, start.y);
    g_autofree BalPoint *pending = g_new(BalPoint, (gsize)patch->width * patch->height);
    int count = 0;
    pending[count++] = start;
    patch->marks[start.y * patch->width + start.x] = BAL_PATCH_DRAWN;
    while (count > 0) {
        BalPoint at = pending[--count];
        const BalPoint around[] = {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (const BalPoint *next = around; next < around + G_N_ELEMENTS(around); next++)
            if (bal_rect_contains(patch->scope, *next) && !patch->marks[next->y * patch->width + next->x] &&
                read(picture, next->x, next->y) == wanted) {
                patch->marks[next->y * patch->width + next->x] = BAL_PATCH_DRAWN;
                pending[count++] = *next;
            }
    }
}

void bal_patch_apply_pattern(BalPatch *patch, const BalPattern *pattern)
{
    guint8 *mark = patch->marks;
    for (int y = 0; y < patch->height && pattern != bal_patterns; y++)
        for (int x = 0; x < patch->width; x++, mark++)
            if (*mark && !has_bit(pattern->lines[y % BAL_CHAR_SIZE], x))
                *mark = BAL_PATCH_GAP;
}

/* An ordered dither: each pixel of a cell has a rank of its own, and neighbours are far apart. */
static int rank_pixel(int x, int y)
{
    int rank = 0;
    for (int bit = 1; bit < BAL_CHAR_SIZE; bit *= 2)
        rank = rank * 4 + ((x ^ y) & bit ? 2 : 0) + (y & bit ? 1 : 0);
    return rank;
}

void bal_patch_apply_fade(BalPatch *patch, BalPoint from, BalPoint to)
{
    gint64 across = to.x - from.x;
    gint64 down = to.y - from.y;
    gint64 length = across * across + down * down;
    guint8 *mark = patch->marks;
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x++, mark++)
            if (*mark && ((x - from.x) * across + (y - from.y) * down) * FADE_LEVELS > rank_pixel(x, y) * length)
                *mark = BAL_PATCH_GAP;
}

void bal_pen_pick(BalPen *pen, const BalPicture *picture, BalPoint at)
{
    if (!bal_rect_contains(bal_picture_get_rect(picture), at))
        return;
    int paper = pen->values[BAL_FIELD_PAPER];
    *pen = bal_pen_from_picture(picture, at);
    if (bal_machine_has_direct_colour(picture->machine))
        pen->values[BAL_FIELD_PAPER] = paper;
}

gboolean bal_pen_goes_by_look(const BalPen *pen, const BalMachine *machine, int pixel)
{
    return bal_machine_has_line_colours(machine) &&
           pen->values[pixel ? BAL_FIELD_INK : BAL_FIELD_PAPER] != BAL_PEN_KEEPS &&
           pen->values[pixel ? BAL_FIELD_PAPER : BAL_FIELD_INK] == BAL_PEN_KEEPS;
}

/* The marks of the eight pixels from `start`, or NULL where the patch has none of them. */
static const guint8 *get_run(const BalPatch *patch, BalPoint start)
{
    static const guint8 none[BAL_CHAR_SIZE];
    const guint8 *marks = &patch->marks[start.y * patch->width + start.x];
    return memcmp(marks, none, sizeof none) != 0 ? marks : NULL;
}

static void paint_run_by_look(BalPicture *picture, BalPoint start, const guint8 *marks, int pixel, int colour)
{
    if (!memchr(marks, BAL_PATCH_DRAWN, BAL_CHAR_SIZE))
        return;
    BalColourPair pair = bal_picture_get_dot(picture, start.x, start.y).pair;
    gboolean spoils[2] = {FALSE, FALSE}; /* whether giving `colour` to the paper, or the ink, would change the rest */
    for (int i = 0; i < BAL_CHAR_SIZE; i++) {
        int own = bal_picture_get_pixel(picture, start.x + i, start.y);
        spoils[own] |= marks[i] != BAL_PATCH_DRAWN && (own ? pair.ink : pair.paper) != colour;
    }
    gboolean is_other = (pixel ? pair.paper : pair.ink) == colour && pair.ink != pair.paper;
    if (is_other || (spoils[pixel] && !spoils[!pixel]))
        pixel = !pixel;

    for (int i = 0; i < BAL_CHAR_SIZE; i++)
        if (marks[i] == BAL_PATCH_DRAWN)
            bal_picture_set_pixel(picture, start.x + i, start.y, pixel);
    BalPen pen = bal_pen_new();
    pen.values[pixel ? BAL_FIELD_INK : BAL_FIELD_PAPER] = colour;
    bal_picture_colour(picture, (BalRect){start.x, start.y, 1, 1}, &pen);
}

void bal_patch_paint(const BalPatch *patch, BalPicture *picture, int pixel, const BalPen *pen, gboolean by_look)
{
    gboolean is_direct = bal_machine_has_direct_colour(picture->machine);
    int colour = bal_pen_get_value(pen, picture->machine, pixel ? BAL_FIELD_INK : BAL_FIELD_PAPER);
    int drawn = is_direct ? colour : pixel;
    int gap = is_direct ? bal_pen_get_value(pen, picture->machine, BAL_FIELD_PAPER) : 0;
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x += BAL_CHAR_SIZE) {
            const guint8 *marks = get_run(patch, (BalPoint){x, y});
            if (marks && by_look)
                paint_run_by_look(picture, (BalPoint){x, y}, marks, pixel, colour);
            for (int i = 0; marks && !by_look && i < BAL_CHAR_SIZE; i++)
                if (marks[i] == BAL_PATCH_DRAWN || (marks[i] == BAL_PATCH_GAP && pixel))
                    bal_picture_set_pixel(picture, x + i, y, marks[i] == BAL_PATCH_DRAWN ? drawn : gap);
        }
    if (!by_look)
        bal_patch_colour(patch, picture, pen);
}

void bal_patch_colour(const BalPatch *patch, BalPicture *picture, const BalPen *pen)
{
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x += BAL_CHAR_SIZE)
            if (get_run(patch, (BalPoint){x, y}))
                bal_picture_colour(picture, (BalRect){x, y, 1, 1}, pen);
}
