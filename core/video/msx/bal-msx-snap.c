#include "bal-msx-snap.h"

#include "bal-colour-map.h"
#include "bal-msx-colours.h"
#include "bal-palette-fit.h"

#include <string.h>

enum { COLOURS = 16, CELL_PIXELS = BAL_CHAR_SIZE * BAL_CHAR_SIZE, MOST_SAMPLES = 256 };

/* A colour that is further from every entry than half a level of the MSX2's is not of that palette. */
enum { PALETTE_SLACK = 3100 };

/* Stray shades of one colour are no further apart than this. */
enum { SAME_SHADE = 1000 };

/* Converters take a dark grey for colour 0: #1C1C1C, #202020 or #404040. */
enum { DARKEST_CLEAR = 0x18, LIGHTEST_CLEAR = 0x40, GREY = 0x010101 };

/* What tools take the TMS9918's colours to be, besides the machine's own and the MSX2's. */
static const BalShades usual_palettes[] = {
    {COLOURS,
     {0x000000, 0x000000, 0x3eb849, 0x74d07d, 0x5955e0, 0x8076f1, 0xb95e51, 0x65dbef, 0xdb6559, 0xff897d, 0xccc35e,
      0xded087, 0x3aa241, 0xb766b5, 0xcccccc, 0xffffff}},
    {COLOURS,
     {0x000000, 0x000000, 0x66cc66, 0x88ee88, 0x4444dd, 0x7777ff, 0xbb5555, 0x77dddd, 0xdd6666, 0xff7777, 0xcccc55,
      0xeeee88, 0x55aa55, 0xbb55bb, 0xcccccc, 0xeeeeee}},
};

typedef struct {
    int colour;
    int distance;
} Match;

/* What the whole image says about its pixels. */
typedef struct {
    const BalImage *image;
    const BalMachine *machine;
    BalShades own, drawn_in;
    BalShades few; /* the image's colours, unless it has more than the machine */
    BalColourMap few_map;
    gboolean is_dim, has_holes;
    int favourite; /* of colours that are equally near */
    guint32 last_pixel;
    Match last_match;
} Survey;

static Match find_nearest(const Survey *survey, const BalShades *palette, guint32 pixel)
{
    guint32 rgb = survey->is_dim ? bal_rgb_stretch_levels(pixel) : pixel;
    Match nearest = {survey->favourite, bal_rgb_distance(rgb, palette->rgb[survey->favourite])};
    for (int colour = 0; colour < COLOURS && nearest.distance > 0; colour++) {
        int distance = bal_rgb_distance(rgb, palette->rgb[colour]);
        nearest = distance < nearest.distance ? (Match){colour, distance} : nearest;
    }
    return nearest;
}

static int measure_misfit(const Survey *survey, const BalShades *palette, GHashTable *samples)
{
    int misfit = 0;
    GHashTableIter iter;
    gpointer pixel = NULL;
    for (g_hash_table_iter_init(&iter, samples); g_hash_table_iter_next(&iter, &pixel, NULL);) {
        int distance = find_nearest(survey, palette, GPOINTER_TO_UINT(pixel)).distance;
        misfit += MIN(distance, PALETTE_SLACK);
    }
    return misfit;
}

static GHashTable *sample_colours(const BalImage *image)
{
    GHashTable *samples = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < image->width * image->height && g_hash_table_size(samples) < MOST_SAMPLES; i++)
        if (bal_pixel_shows(image->pixels[i]) && (i == 0 || image->pixels[i] != image->pixels[i - 1]))
            g_hash_table_add(samples, GUINT_TO_POINTER(image->pixels[i] & ~BAL_OPAQUE));
    return samples;
}

/* One palette's medium red is another's dark red, so pixels are matched only with the one that fits the image best. */
static BalShades recognise_palette(const Survey *survey, GHashTable *samples)
{
    BalShades others[1 + G_N_ELEMENTS(usual_palettes)] = {
        bal_machine_get_shades(bal_machine_find("msx-screen5", NULL))};
    memcpy(others + 1, usual_palettes, sizeof usual_palettes);
    BalShades best = survey->own;
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (measure_misfit(survey, &others[i], samples) < measure_misfit(survey, &best, samples))
            best = others[i];
    return best;
}

/* An image with real holes has no need of a grey for them, so there a darker one is drawn. */
static gboolean is_clear(const Survey *survey, guint32 pixel)
{
    guint32 level = pixel & 0xff;
    gboolean is_dark_grey = (pixel & ~BAL_OPAQUE) == level * GREY && level <= LIGHTEST_CLEAR &&
                            level >= (survey->has_holes ? LIGHTEST_CLEAR : DARKEST_CLEAR);
    return !bal_pixel_shows(pixel) || (is_dark_grey && !survey->machine->has_palette);
}

static Match match_pixel(const Survey *survey, guint32 pixel)
{
    if (is_clear(survey, pixel))
        return (Match){.colour = BAL_MSX_TRANSPARENT};
    Match match = find_nearest(survey, &survey->drawn_in, pixel);
    if (match.distance > PALETTE_SLACK)
        match.colour = find_nearest(survey, &survey->own, pixel).colour;
    for (int i = 0; i < survey->few.count; i++)
        if (survey->few.rgb[i] == (pixel & ~BAL_OPAQUE))
            match.colour = survey->few_map.colours[i];
    return match;
}

static int compare_colours(gconstpointer a, gconstpointer b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

/* A picture of 16 colours was drawn with some tool's idea of these, so each is meant to be another. */
static void keep_few_colours_apart(Survey *survey, GHashTable *samples)
{
    BalShades few = {0};
    g_autoptr(GList) colours = g_list_sort(g_hash_table_get_keys(samples), compare_colours);
    for (const GList *colour = colours; colour; colour = colour->next) {
        few.rgb[few.count] = GPOINTER_TO_UINT(colour->data);
        survey->few_map.colours[few.count] = match_pixel(survey, BAL_OPAQUE | few.rgb[few.count]).colour;
        few.count++;
    }
    bal_colour_map_part_shades(&survey->few_map, &few, &survey->drawn_in, (1U << COLOURS) - 2, SAME_SHADE);
    survey->few = few;
}

static Survey survey_image(const BalImage *image, const BalMachine *machine)
{
    Survey survey = {image, machine, bal_machine_get_shades(machine), .is_dim = bal_image_has_dim_levels(image)};
    survey.has_holes = bal_image_has_holes(image);
    /* Where holes or a grey take colour 0, black that is drawn must not vanish with them. */
    survey.favourite = survey.has_holes || !machine->has_palette ? BAL_MSX_BLACK : machine->default_paper;
    survey.drawn_in = survey.own;
    if (machine->has_palette)
        return survey;

    g_autoptr(GHashTable) samples = sample_colours(image);
    survey.drawn_in = recognise_palette(&survey, samples);
    if (g_hash_table_size(samples) <= COLOURS)
        keep_few_colours_apart(&survey, samples);
    return survey;
}

/* Returns whether the cell has a colour that is foreign to the palette. What lies outside the image is paper. */
static gboolean read_cell(Survey *survey, BalPoint cell, guint8 colours[CELL_PIXELS])
{
    const BalImage *image = survey->image;
    gboolean is_foreign = FALSE;
    for (int i = 0; i < CELL_PIXELS; i++) {
        int x = cell.x * BAL_CHAR_SIZE + i % BAL_CHAR_SIZE;
        int y = cell.y * BAL_CHAR_SIZE + i / BAL_CHAR_SIZE;
        colours[i] = survey->machine->default_paper;
        if (x >= image->width || y >= image->height)
            continue;
        guint32 pixel = image->pixels[y * image->width + x];
        if (pixel != survey->last_pixel)
            survey->last_match = match_pixel(survey, pixel);
        survey->last_pixel = pixel;
        colours[i] = survey->last_match.colour;
        is_foreign |= survey->last_match.distance > PALETTE_SLACK;
    }
    return is_foreign;
}

typedef struct {
    int paper, ink;
    int loss;
} Pair;

static int distance(const Survey *survey, int colour, int other)
{
    return bal_rgb_distance(survey->own.rgb[colour], survey->own.rgb[other]);
}

/* The two of the colours that lose least; both are one where there is only one. */
static Pair find_best_pair(const Survey *survey, const int counts[COLOURS])
{
    Pair best = {.loss = G_MAXINT};
    for (int paper = 0; paper < COLOURS; paper++)
        for (int ink = COLOURS - 1; counts[paper] && ink >= paper; ink--) {
            if (!counts[ink])
                continue;
            int loss = 0;
            for (int colour = 0; colour < COLOURS; colour++)
                if (counts[colour] && colour != paper && colour != ink)
                    loss += counts[colour] * MIN(distance(survey, colour, paper), distance(survey, colour, ink));
            best = loss < best.loss ? (Pair){paper, ink, loss} : best;
        }
    return best;
}

/* Returns whether any pixel had to take another colour. */
static gboolean snap_pair(const Survey *survey, const guint8 *colours, BalPicture *picture, BalRect part)
{
    int counts[COLOURS] = {0};
    for (int i = 0; i < part.width * part.height; i++)
        counts[colours[i]]++;
    Pair pair = find_best_pair(survey, counts);
    if (pair.paper > BAL_MSX_BLACK && counts[pair.ink] > counts[pair.paper])
        pair = (Pair){pair.ink, pair.paper, pair.loss};

    for (int i = 0; i < part.width * part.height; i++)
        bal_picture_set_pixel(picture, part.x + i % part.width, part.y + i / part.width,
                              colours[i] != pair.paper &&
                                  (colours[i] == pair.ink ||
                                   distance(survey, colours[i], pair.ink) < distance(survey, colours[i], pair.paper)));

    /* What is blank still needs an ink that can be drawn with. */
    int contrast = pair.paper == survey->machine->default_ink ? BAL_MSX_BLACK : survey->machine->default_ink;
    picture->bytes[bal_picture_locate_colours(picture, part.x, part.y)] =
        (pair.ink == pair.paper ? contrast : pair.ink) << BAL_MSX_INK_SHIFT | pair.paper;
    return pair.loss > 0;
}

void bal_msx_snap_pairs(const BalImage *image, BalPicture *picture, GArray *changed)
{
    Survey survey = survey_image(image, picture->machine);
    int lines = BAL_CHAR_SIZE / picture->machine->colour_bytes_per_char;
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        BalPoint cell = {i % picture->columns, i / picture->columns};
        guint8 colours[CELL_PIXELS];
        gboolean has_changed = read_cell(&survey, cell, colours);
        for (int y = 0; y < BAL_CHAR_SIZE; y += lines)
            has_changed |=
                snap_pair(&survey, colours + y * BAL_CHAR_SIZE, picture,
                          (BalRect){cell.x * BAL_CHAR_SIZE, cell.y * BAL_CHAR_SIZE + y, BAL_CHAR_SIZE, lines});
        if (has_changed)
            g_array_append_val(changed, cell);
    }
}

void bal_msx_snap_direct(const BalImage *image, BalPicture *picture, GArray *changed)
{
    Survey survey = survey_image(image, picture->machine);
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        BalPoint cell = {i % picture->columns, i / picture->columns};
        guint8 colours[CELL_PIXELS];
        if (read_cell(&survey, cell, colours))
            g_array_append_val(changed, cell);
        for (int j = 0; j < CELL_PIXELS; j++)
            bal_picture_set_pixel(picture, cell.x * BAL_CHAR_SIZE + j % BAL_CHAR_SIZE,
                                  cell.y * BAL_CHAR_SIZE + j / BAL_CHAR_SIZE, colours[j]);
    }
}

void bal_msx_keep_choices(BalPicture *picture, const BalPicture *previous)
{
    if (bal_pictures_look_alike(picture, previous))
        memcpy(picture->bytes, previous->bytes, bal_picture_all_bytes(picture));
}
