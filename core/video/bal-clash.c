#include "bal-clash.h"

#include "bal-picture-edits.h"
#include "bal-sprite-draw.h"

#include <string.h>

enum { MISSILE_LENGTH = 8, CELL_PIXELS = BAL_CHAR_SIZE * BAL_CHAR_SIZE };

BalPoint bal_figure_get_size(const BalFigure *figure)
{
    return figure->sprite ? bal_sprite_get_size(figure->sprite) : (BalPoint){MISSILE_LENGTH, 1};
}

BalPoint bal_figure_get_step(const BalFigure *figure, gboolean by_cells)
{
    if (by_cells)
        return (BalPoint){BAL_CHAR_SIZE, BAL_CHAR_SIZE};
    const BalFrame *frame = figure->sprite ? bal_list_at(BalFrame, figure->sprite->frames, 0) : NULL;
    return (BalPoint){frame && bal_machine_has_clash(frame->picture->machine) ? figure->sprite->step : 1, 1};
}

BalPoint bal_figure_confine(const BalFigure *figure, gboolean by_cells, BalRect room, BalPoint at)
{
    BalPoint size = bal_figure_get_size(figure);
    BalPoint step = bal_figure_get_step(figure, by_cells);
    return (BalPoint){MAX(MIN(at.x, room.width - size.x), 0) / step.x * step.x,
                      MAX(MIN(at.y, room.height - size.y), 0) / step.y * step.y};
}

static BalRect find_cells(const BalScreen *screen, BalRect box)
{
    BalPoint last = {box.x + box.width - 1, box.y + box.height - 1};
    return bal_rect_intersect(bal_rect_between(bal_point_to_cell((BalPoint){box.x, box.y}, BAL_CHAR_SIZE),
                                               bal_point_to_cell(last, BAL_CHAR_SIZE)),
                              bal_screen_get_rect(screen));
}

static BalPicture *copy_colours(const BalPicture *picture)
{
    BalPicture *copy = bal_value_copy(picture);
    memset(copy->bytes, 0, bal_picture_pixel_bytes(copy));
    return copy;
}

/* A line that is ORed on in the screen's own colours, all but the ink. */
static BalPlacedSprite place_missile(const BalScreen *screen, int ink, BalPoint at)
{
    BalRect cells = find_cells(screen, (BalRect){at.x, at.y, MISSILE_LENGTH, 1});
    g_autoptr(BalPicture) beneath = bal_screen_grab(screen, cells);
    g_autoptr(BalPicture) line = copy_colours(beneath);
    BalPen pen = bal_pen_new();
    pen.values[BAL_FIELD_INK] = ink % screen->video->fields[BAL_FIELD_INK].count;
    bal_picture_paint(
        line, (BalRect){at.x - cells.x * BAL_CHAR_SIZE, at.y - cells.y * BAL_CHAR_SIZE, MISSILE_LENGTH, 1}, 1, &pen);
    return (BalPlacedSprite){bal_frame_new(BAL_NO_ID, line, NULL),
                             {.picture = line, .mode = BAL_DRAW_OR, .with_colours = TRUE},
                             {cells.x, cells.y}};
}

/* The cells under a blit. */
typedef struct {
    const BalBlit *blit;
    BalPoint offset; /* from a pixel of these pictures to the blit's */
    const BalPicture *before;
    const BalImage *shown;
    const BalImage *otherwise; /* had it brought its colours, or had it not */
    const BalImage *paper;     /* as shown, without any ink */
} Drawings;

/* Whether nothing parts a pixel of the blit from the scenery, as an outline would. */
static gboolean is_exposed(const BalBlit *blit, BalPoint at)
{
    if (blit->mode != BAL_DRAW_MASK)
        return blit->mode != BAL_DRAW_LD;
    const BalPoint around[] = {at, {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(around); i++)
        if (!bal_rect_contains(bal_picture_get_rect(blit->mask), around[i]) ||
            bal_picture_get_pixel(blit->mask, around[i].x, around[i].y))
            return TRUE;
    return FALSE;
}

/* A sprite that is only brighter or dimmer still looks its own colour. */
static gboolean is_same_hue(guint32 rgb, guint32 other)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (!(rgb >> shift & 0xff) != !(other >> shift & 0xff))
            return FALSE;
    return TRUE;
}

/* `corner` is the cell's first pixel in the drawings. */
static gboolean judge_cell(const Drawings *drawings, BalPoint corner, BalClash *clash)
{
    const BalBlit *blit = drawings->blit;
    BalRect whole = bal_picture_get_rect(blit->picture);
    for (int i = 0; i < CELL_PIXELS; i++) {
        BalPoint at = {corner.x + i % BAL_CHAR_SIZE, corner.y + i / BAL_CHAR_SIZE};
        BalPoint own = {at.x + drawings->offset.x, at.y + drawings->offset.y};
        int index = at.y * drawings->shown->width + at.x;
        guint32 shown = drawings->shown->pixels[index];
        guint32 otherwise = drawings->otherwise->pixels[index];
        guint64 bit = G_GUINT64_CONSTANT(1) << i;

        if (!bal_rect_contains(whole, own) || !bal_picture_get_pixel(blit->picture, own.x, own.y))
            clash->pixels[BAL_CLASH_SCENERY] |= shown != otherwise && blit->with_colours ? bit : 0;
        else if (shown == drawings->paper->pixels[index] ||
                 (bal_picture_get_pixel(drawings->before, at.x, at.y) && is_exposed(blit, own)))
            clash->pixels[BAL_CLASH_HIDDEN] |= bit;
        else if (!blit->with_colours && !is_same_hue(shown, otherwise))
            clash->pixels[BAL_CLASH_TINTED] |= bit;
    }
    return clash->pixels[BAL_CLASH_SCENERY] || clash->pixels[BAL_CLASH_TINTED] || clash->pixels[BAL_CLASH_HIDDEN];
}

static BalImage *show_otherwise(const BalScreen *screen, const BalPlacedSprite *placed, BalRect cells)
{
    g_autoptr(BalScreen) copy = bal_screen_copy(screen);
    BalBlit blit = placed->blit;
    blit.with_colours = !blit.with_colours;
    bal_screen_blit(copy, &blit, placed->cell.x, placed->cell.y);
    return bal_screen_to_image(copy, cells, BAL_LOOK_NORMAL);
}

GArray *bal_clash_draw(BalScreen *screen, const BalFigure *figure, BalPoint at)
{
    GArray *clashes = g_array_new(FALSE, FALSE, sizeof(BalClash));
    if (figure->sprite && !bal_machine_has_clash(screen->machine)) {
        bal_draw_sprite(screen, figure->sprite, figure->frame, at);
        return clashes;
    }

    g_auto(BalPlacedSprite) placed =
        figure->sprite ? bal_sprite_place(figure->sprite, figure->frame, at) : place_missile(screen, figure->ink, at);
    BalRect box = bal_picture_get_rect(placed.blit.picture);
    box.x = placed.cell.x * BAL_CHAR_SIZE;
    box.y = placed.cell.y * BAL_CHAR_SIZE + placed.blit.drop;
    BalRect cells = find_cells(screen, box);

    g_autoptr(BalPicture) before = bal_screen_grab(screen, cells);
    g_autoptr(BalImage) otherwise = show_otherwise(screen, &placed, cells);
    bal_screen_blit(screen, &placed.blit, placed.cell.x, placed.cell.y);
    g_autoptr(BalPicture) after = bal_screen_grab(screen, cells);
    g_autoptr(BalPicture) colours = copy_colours(after);
    g_autoptr(BalImage) shown = bal_picture_to_image(after, BAL_LOOK_NORMAL);
    g_autoptr(BalImage) paper = bal_picture_to_image(colours, BAL_LOOK_NORMAL);
    BalPoint offset = {cells.x * BAL_CHAR_SIZE - box.x, cells.y * BAL_CHAR_SIZE - box.y};
    const Drawings drawings = {&placed.blit, offset, before, shown, otherwise, paper};

    for (int row = 0; row < cells.height; row++)
        for (int column = 0; column < cells.width; column++) {
            BalClash clash = {.cell = {cells.x + column, cells.y + row}};
            if (judge_cell(&drawings, (BalPoint){column * BAL_CHAR_SIZE, row * BAL_CHAR_SIZE}, &clash))
                g_array_append_val(clashes, clash);
        }
    return clashes;
}

BalClashSum bal_clash_add_up(const GArray *clashes)
{
    BalClashSum sum = {0};
    for (guint i = 0; i < clashes->len; i++)
        for (int kind = 0; kind < BAL_CLASH_KIND_COUNT; kind++)
            for (guint64 bits = g_array_index(clashes, BalClash, i).pixels[kind]; bits; bits &= bits - 1) {
                sum.pixels[kind]++;
                sum.total++;
            }
    return sum;
}
