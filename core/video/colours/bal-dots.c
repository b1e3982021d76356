#include "bal-dots.h"

BalDot bal_dot_new(const BalMachine *machine, int pixel, guint8 colours)
{
    if (bal_machine_has_direct_colour(machine))
        return (BalDot){pixel != 0, {pixel ? pixel : machine->default_ink, 0}};
    return (BalDot){pixel != 0, bal_video_for(machine)->read_pair(colours)};
}

BalDot bal_picture_get_dot(const BalPicture *picture, int x, int y)
{
    gboolean is_direct = bal_machine_has_direct_colour(picture->machine);
    return bal_dot_new(picture->machine, bal_picture_get_pixel(picture, x, y),
                       is_direct ? 0 : picture->bytes[bal_picture_locate_colours(picture, x, y)]);
}

typedef struct {
    const BalVideo *video;
    const BalDot *dots;
    int count;
    gboolean is_figure;
} Cell;

static int measure(const Cell *cell, int colour, int other)
{
    return colour == other ? 0 : bal_rgb_distance(cell->video->get_rgb(colour), cell->video->get_rgb(other));
}

/* What the machine makes of a pair: on the Spectrum the two share their brightness. */
static BalColourPair allow(const Cell *cell, BalColourPair pair)
{
    return cell->video->read_pair(cell->video->write_pair(pair));
}

static gboolean takes_ink(const Cell *cell, BalDot dot, BalColourPair pair, gboolean keeps_pixels)
{
    int colour = bal_dot_get_colour(dot);
    return keeps_pixels ? dot.is_ink : measure(cell, colour, pair.ink) < measure(cell, colour, pair.paper);
}

static int measure_dot(const Cell *cell, BalDot dot, BalColourPair pair, gboolean keeps_pixels)
{
    if (cell->is_figure && !dot.is_ink)
        return 0;
    return measure(cell, bal_dot_get_colour(dot), takes_ink(cell, dot, pair, keeps_pixels) ? pair.ink : pair.paper);
}

static int measure_loss(const Cell *cell, BalColourPair pair, gboolean keeps_pixels)
{
    int loss = 0;
    for (int i = 0; i < cell->count; i++)
        loss += measure_dot(cell, cell->dots[i], pair, keeps_pixels);
    return loss;
}

static BalColourPair find_commonest_pair(const Cell *cell)
{
    int inks[BAL_PALETTE_SIZE] = {0};
    int papers[BAL_PALETTE_SIZE] = {0};
    BalColourPair pair = cell->dots[0].pair;
    for (const BalDot *dot = cell->dots; dot < cell->dots + cell->count; dot++)
        if (dot->is_ink && ++inks[dot->pair.ink] > inks[pair.ink])
            pair.ink = dot->pair.ink;
        else if (!dot->is_ink && ++papers[dot->pair.paper] > papers[pair.paper])
            pair.paper = dot->pair.paper;
    return allow(cell, pair);
}

/* Returns whether two of the cell's colours lose less than `best` does with the pixels as they are. Of two pairs that
 * lose alike, the one with the commoner paper wins. */
static gboolean find_better_pair(const Cell *cell, BalColourPair *best)
{
    int least = measure_loss(cell, *best, TRUE);
    int counts[BAL_PALETTE_SIZE] = {0};
    int paper_count = G_MAXINT;
    for (int i = 0; i < cell->count; i++)
        counts[bal_dot_get_colour(cell->dots[i])]++;

    for (int paper = 0; paper < BAL_PALETTE_SIZE; paper++)
        for (int ink = 0; counts[paper] && ink < BAL_PALETTE_SIZE; ink++) {
            if (!counts[ink] || ink == paper)
                continue;
            BalColourPair pair = allow(cell, (BalColourPair){ink, paper});
            int loss = measure_loss(cell, pair, FALSE);
            if (loss < least || (loss == least && counts[paper] > paper_count)) {
                least = loss;
                paper_count = counts[paper];
                *best = pair;
            }
        }
    return paper_count != G_MAXINT;
}

int bal_picture_fit_cell(BalPicture *picture, BalPoint corner, const BalDot *dots, gboolean is_figure)
{
    const BalMachine *machine = picture->machine;
    if (bal_machine_has_direct_colour(machine)) {
        bal_picture_set_pixel(picture, corner.x, corner.y, is_figure && !dots->is_ink ? 0 : bal_dot_get_colour(*dots));
        return 0;
    }

    BalPoint size = bal_machine_get_colour_cell(machine);
    const Cell cell = {bal_video_for(machine), dots, size.x * size.y, is_figure};
    BalColourPair pair = find_commonest_pair(&cell);
    gboolean keeps_pixels = is_figure || measure_loss(&cell, pair, TRUE) == 0 || !find_better_pair(&cell, &pair);
    picture->bytes[bal_picture_locate_colours(picture, corner.x, corner.y)] = cell.video->write_pair(pair);

    int changed = 0;
    for (int i = 0; i < cell.count; i++) {
        bal_picture_set_pixel(picture, corner.x + i % size.x, corner.y + i / size.x,
                              takes_ink(&cell, dots[i], pair, keeps_pixels));
        changed += measure_dot(&cell, dots[i], pair, keeps_pixels) > 0;
    }
    return changed;
}
