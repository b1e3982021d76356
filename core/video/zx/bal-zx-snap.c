/* No two tools agree on the Spectrum's RGB values, so a pixel is not matched against one palette. Its hue comes from
 * which channels stand out, and BRIGHT from its level. */
#include "bal-zx-snap.h"

#include "bal-zx-colours.h"

enum { BLACK = 0, GREEN = 4, WHITE = 7, HUES = 8, COLOURS = 16, CELL_PIXELS = BAL_CHAR_SIZE * BAL_CHAR_SIZE };

enum {
    MOST_BLACK_LEVEL = 0x40, /* half the dimmest palette's level */
    LEAST_BRIGHT_LEVEL = 0xdc,
    PALETTE_SLACK = 0x38, /* how far palettes stray from a pure hue, and from each other */
};

/* One palette in use gives each hue levels of its own, so its bright blue is darker than its normal red. */
static const guint32 uneven_palette[COLOURS] = {
    0x000000, 0x0000a0, 0xdc0000, 0xe400b4, 0x00d400, 0x00d4d4, 0xd0d000, 0xc8c8c8,
    0x000000, 0x0000ac, 0xf00000, 0xfc00dc, 0x00f000, 0x00fcfc, 0xfcfc00, 0xfcfcfc,
};

/* What the whole image says about its cells. */
typedef struct {
    const BalImage *image;
    gboolean is_uneven;
    int transparent_colour;
    int cells_with_hue[HUES];
} Survey;

typedef struct {
    int colour;
    int level;
    gboolean is_foreign; /* to every Spectrum palette */
} Shade;

typedef struct {
    guint8 colours[CELL_PIXELS];
    int counts[COLOURS];
    guint hues; /* a bit for each that is present */
    gboolean has_foreign_colour;
} Cell;

static int channel(guint32 rgb, int index)
{
    /* In the order of a colour number's bits: blue, red, green. */
    return (int)(rgb >> (index == 0 ? 0 : index == 1 ? 16 : 8) & 0xff);
}

static int find_uneven_colour(guint32 pixel)
{
    for (int colour = 0; colour < COLOURS; colour++)
        if ((pixel & ~BAL_OPAQUE) == uneven_palette[colour])
            return colour;
    return -1;
}

static Shade classify(guint32 pixel)
{
    int most = MAX(channel(pixel, 0), MAX(channel(pixel, 1), channel(pixel, 2)));
    int least = MIN(channel(pixel, 0), MIN(channel(pixel, 1), channel(pixel, 2)));
    if (most <= MOST_BLACK_LEVEL)
        return (Shade){BLACK, most, most > PALETTE_SLACK};

    Shade shade = {most >= LEAST_BRIGHT_LEVEL ? BAL_ZX_BRIGHT_COLOUR : 0, most, FALSE};
    gboolean is_grey = (most - least) * 4 < most;
    for (int i = 0; i < 3; i++) {
        gboolean is_on = is_grey || channel(pixel, i) * 2 > most + least;
        shade.colour |= is_on << i;
        shade.is_foreign |= ABS(channel(pixel, i) - (is_on ? most : 0)) > PALETTE_SLACK;
    }
    return shade;
}

static Shade get_shade(const Survey *survey, int x, int y)
{
    const BalImage *image = survey->image;
    guint32 pixel = x < image->width && y < image->height ? image->pixels[y * image->width + x] : 0;
    if (!bal_pixel_shows(pixel))
        return (Shade){.colour = survey->transparent_colour};
    return survey->is_uneven ? (Shade){.colour = find_uneven_colour(pixel)} : classify(pixel);
}

static Cell read_cell(const Survey *survey, int column, int row)
{
    Cell cell = {0};
    int levels[COLOURS] = {0};
    for (int i = 0; i < CELL_PIXELS; i++) {
        Shade shade =
            get_shade(survey, column * BAL_CHAR_SIZE + i % BAL_CHAR_SIZE, row * BAL_CHAR_SIZE + i / BAL_CHAR_SIZE);
        cell.colours[i] = shade.colour;
        cell.hues |= 1U << (shade.colour & BAL_ZX_HUE);
        if (cell.counts[shade.colour]++ == 0)
            levels[shade.colour] = shade.level;
        /* Two clearly different greys, say, become one. */
        cell.has_foreign_colour |= shade.is_foreign || ABS(shade.level - levels[shade.colour]) > PALETTE_SLACK;
    }
    return cell;
}

static Survey survey_image(const BalImage *image, int columns, int rows)
{
    Survey survey = {.image = image, .is_uneven = TRUE};
    gboolean has_black = FALSE;
    gboolean has_colour = FALSE;
    gboolean has_holes = FALSE;
    for (int i = 0; i < image->width * image->height; i++) {
        guint32 pixel = image->pixels[i];
        if (!bal_pixel_shows(pixel)) {
            has_holes = TRUE;
            continue;
        }
        survey.is_uneven = survey.is_uneven && find_uneven_colour(pixel) >= 0;
        *(classify(pixel).colour == BLACK ? &has_black : &has_colour) = TRUE;
    }
    /* A drawing in black on nothing would vanish against black. */
    survey.transparent_colour = has_holes && has_black && !has_colour ? WHITE : BLACK;

    for (int i = 0; i < columns * rows; i++) {
        guint hues = read_cell(&survey, i % columns, i / columns).hues;
        for (int hue = 0; hue < HUES; hue++)
            survey.cells_with_hue[hue] += (int)(hues >> hue & 1);
    }
    if (has_holes)
        survey.cells_with_hue[survey.transparent_colour] = G_MAXINT;
    return survey;
}

static int distance(int colour, int other)
{
    guint32 rgb = bal_zx_get_rgb(colour);
    guint32 other_rgb = bal_zx_get_rgb(other);
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        int difference = channel(rgb, i) - channel(other_rgb, i);
        sum += difference * difference;
    }
    return sum;
}

/* Both colours have the same BRIGHT. */
typedef struct {
    int paper, ink;
} Pair;

static int measure_loss(const Cell *cell, Pair pair)
{
    int loss = 0;
    for (int colour = 0; colour < COLOURS; colour++)
        if (cell->counts[colour])
            loss += cell->counts[colour] * MIN(distance(colour, pair.paper), distance(colour, pair.ink));
    return loss;
}

/* The two of the cell's hues that lose least. The paper is the darker, or both are one where it has only one. */
static Pair find_best_pair(const Cell *cell)
{
    Pair best = {BLACK, BLACK};
    int least_loss = G_MAXINT;
    for (int bright = 0; bright <= BAL_ZX_BRIGHT_COLOUR; bright += BAL_ZX_BRIGHT_COLOUR)
        for (int paper = 0; paper < HUES; paper++)
            for (int ink = paper; ink < HUES; ink++) {
                if (!(cell->hues >> paper & cell->hues >> ink & 1))
                    continue;
                Pair pair = {paper | bright, ink | bright};
                int loss = measure_loss(cell, pair);
                if (loss < least_loss) {
                    least_loss = loss;
                    best = pair;
                }
            }
    return best;
}

/* Returns whether the cell keeps its look. */
static gboolean snap_cell(const Survey *survey, BalPicture *picture, int column, int row)
{
    Cell cell = read_cell(survey, column, row);
    Pair pair = find_best_pair(&cell);
    /* The hue found in more cells is taken for the background, so one order holds for the whole image. */
    if (survey->cells_with_hue[pair.ink & BAL_ZX_HUE] > survey->cells_with_hue[pair.paper & BAL_ZX_HUE])
        pair = (Pair){pair.ink, pair.paper};

    for (int i = 0; i < CELL_PIXELS; i++)
        bal_picture_set_pixel(picture, column * BAL_CHAR_SIZE + i % BAL_CHAR_SIZE,
                              row * BAL_CHAR_SIZE + i / BAL_CHAR_SIZE,
                              distance(cell.colours[i], pair.ink) < distance(cell.colours[i], pair.paper));

    /* A blank cell still needs an ink, which sprites without attributes will take. */
    int contrast = (pair.paper & BAL_ZX_HUE) < GREEN ? WHITE : BLACK;
    picture->bytes[bal_picture_colours_at(picture, column, row)] =
        bal_zx_attribute(pair.ink == pair.paper ? contrast : pair.ink, pair.paper);
    return !cell.has_foreign_colour && measure_loss(&cell, pair) == 0;
}

void bal_zx_snap(const BalImage *image, BalPicture *picture, GArray *changed)
{
    Survey survey = survey_image(image, picture->columns, picture->rows);
    for (int row = 0; row < picture->rows; row++)
        for (int column = 0; column < picture->columns; column++)
            if (!snap_cell(&survey, picture, column, row))
                g_array_append_vals(changed, &(BalPoint){column, row}, 1);
}

/* One character cell as the machine stores it. */
typedef struct {
    guint64 bits;
    guint8 attribute;
} Stored;

static Stored load_cell(const BalPicture *picture, int column, int row)
{
    Stored cell = {0, picture->bytes[bal_picture_colours_at(picture, column, row)]};
    for (int line = 0; line < BAL_CHAR_SIZE; line++)
        cell.bits |= (guint64)picture->bytes[(row * BAL_CHAR_SIZE + line) * picture->columns + column] << line * 8;
    return cell;
}

static void store_cell(BalPicture *picture, int column, int row, Stored cell)
{
    picture->bytes[bal_picture_colours_at(picture, column, row)] = cell.attribute;
    for (int line = 0; line < BAL_CHAR_SIZE; line++)
        picture->bytes[(row * BAL_CHAR_SIZE + line) * picture->columns + column] = cell.bits >> line * 8;
}

static int colour_of_pixel(Stored cell, int index)
{
    int hue = (cell.bits >> index & 1 ? cell.attribute : cell.attribute >> BAL_ZX_PAPER_SHIFT) & BAL_ZX_HUE;
    return hue != BLACK && cell.attribute & BAL_ZX_BRIGHT ? hue | BAL_ZX_BRIGHT_COLOUR : hue;
}

static gboolean look_alike(Stored cell, Stored other)
{
    for (int i = 0; i < CELL_PIXELS; i++)
        if (colour_of_pixel(cell, i) != colour_of_pixel(other, i))
            return FALSE;
    return TRUE;
}

static Stored swap_ink_and_paper(Stored cell)
{
    int ink = cell.attribute & BAL_ZX_HUE;
    int paper = cell.attribute >> BAL_ZX_PAPER_SHIFT & BAL_ZX_HUE;
    return (Stored){~cell.bits, (cell.attribute & BAL_ZX_BRIGHT) | ink << BAL_ZX_PAPER_SHIFT | paper};
}

/* A cell is still the user's if it kept its shape or its two hues. Any other is a new drawing. */
static Stored keep_cell_choices(Stored cell, Stored old)
{
    const guint8 hues = BAL_ZX_HUE | BAL_ZX_HUE << BAL_ZX_PAPER_SHIFT;
    if (look_alike(cell, old))
        return old;
    if (cell.bits == 0)
        return cell;

    const Stored ways[] = {cell, swap_ink_and_paper(cell)};
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
        if (ways[i].bits == old.bits || (ways[i].attribute & hues) == (old.attribute & hues))
            return (Stored){ways[i].bits, ways[i].attribute | (old.attribute & BAL_ZX_FLASH)};
    return cell;
}

void bal_zx_keep_choices(BalPicture *picture, const BalPicture *previous)
{
    for (int row = 0; row < picture->rows; row++)
        for (int column = 0; column < picture->columns; column++)
            store_cell(picture, column, row,
                       keep_cell_choices(load_cell(picture, column, row), load_cell(previous, column, row)));
}
