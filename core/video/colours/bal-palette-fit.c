/* A "choice" is one of the 512 colours that a palette can hold, as three octal digits: red, green and blue. */
#include "bal-palette-fit.h"

#include <stdlib.h>

enum { TOP_LEVEL = BAL_PALETTE_LEVELS - 1, DIM_STEP = 32, BLACK = 0 };

gboolean bal_image_has_dim_levels(const BalImage *image)
{
    gboolean reaches_top = FALSE;
    for (int i = 0; i < image->width * image->height; i++) {
        guint32 rgb = bal_pixel_shows(image->pixels[i]) ? image->pixels[i] : 0;
        if (rgb & 0x1f1f1f)
            return FALSE;
        for (int channel = 0; channel < 3; channel++)
            reaches_top |= (rgb >> 8 * channel & 0xff) == TOP_LEVEL * DIM_STEP;
    }
    return reaches_top;
}

guint32 bal_rgb_stretch_levels(guint32 rgb)
{
    guint32 stretched = 0;
    for (int channel = 0; channel < 3; channel++)
        stretched |= (rgb >> 8 * channel & 0xff) / DIM_STEP * G_MAXUINT8 / TOP_LEVEL << 8 * channel;
    return stretched;
}

static int find_choice(guint32 rgb, gboolean is_dim)
{
    rgb = is_dim ? bal_rgb_stretch_levels(rgb) : rgb;
    int choice = 0;
    for (int channel = 0; channel < 3; channel++)
        choice |= (int)((rgb >> 8 * channel & 0xff) * TOP_LEVEL + G_MAXUINT8 / 2) / G_MAXUINT8 << 3 * channel;
    return choice;
}

static guint16 to_entry(int choice)
{
    return (choice & 0700) << 2 | (choice & 070) << 1 | (choice & 07);
}

/* With a level for each channel's byte, which is enough to compare distances. */
static guint32 to_rgb(int choice)
{
    return (choice & 0700) << 10 | (choice & 070) << 5 | (choice & 07);
}

const BalMachine *bal_machine_with_swatches(const BalMachine *machine, const BalImage *swatches)
{
    guint16 palette[BAL_PALETTE_SIZE] = {0};
    gboolean is_dim = bal_image_has_dim_levels(swatches);
    for (int i = 0; i < MIN(swatches->width * swatches->height, BAL_PALETTE_SIZE); i++)
        palette[i] = to_entry(find_choice(swatches->pixels[i], is_dim));
    return bal_machine_with_palette(machine, palette);
}

void bal_census_add_image(BalCensus *census, const BalImage *image)
{
    gboolean is_dim = bal_image_has_dim_levels(image);
    for (int i = 0; i < image->width * image->height; i++) {
        if (bal_pixel_shows(image->pixels[i]))
            census->pixels[find_choice(image->pixels[i], is_dim)]++;
        else
            census->has_holes = TRUE;
    }
}

void bal_census_add(BalCensus *census, const BalCensus *other)
{
    for (int choice = 0; choice < BAL_PALETTE_CHOICES; choice++)
        census->pixels[choice] += other->pixels[choice];
    census->has_holes |= other->has_holes;
    census->hint = census->hint ? census->hint : other->hint;
}

static gboolean shows_all(const BalMachine *machine, const BalCensus *census)
{
    for (int choice = 0; choice < BAL_PALETTE_CHOICES; choice++) {
        gboolean is_missing = census->pixels[choice] > 0;
        for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++)
            is_missing &= machine->palette[colour] != to_entry(choice);
        if (is_missing)
            return FALSE;
    }
    return TRUE;
}

typedef struct {
    int choices[BAL_PALETTE_CHOICES];
    int count;
} Kept;

/* Drops the colour whose pixels lose least by taking their next nearest. Black stays, since it is the paper. */
static void drop_one(Kept *kept, const BalCensus *census)
{
    gint64 losses[BAL_PALETTE_CHOICES] = {0};
    for (int choice = 0; choice < BAL_PALETTE_CHOICES; choice++) {
        int nearest = 0;
        int least = G_MAXINT;
        int next = G_MAXINT;
        for (int i = 0; census->pixels[choice] && i < kept->count; i++) {
            int distance = bal_rgb_distance(to_rgb(choice), to_rgb(kept->choices[i]));
            nearest = distance < least ? i : nearest;
            next = MIN(next, MAX(least, distance));
            least = MIN(least, distance);
        }
        losses[nearest] += census->pixels[choice] * (next - least);
    }
    int cheapest = kept->count - 1;
    for (int i = 0; i < kept->count; i++)
        cheapest = kept->choices[i] != BLACK && losses[i] < losses[cheapest] ? i : cheapest;
    kept->choices[cheapest] = kept->choices[--kept->count];
}

static int compare_lightness(const void *a, const void *b)
{
    int one = *(const int *)a;
    int other = *(const int *)b;
    int difference = bal_rgb_distance(to_rgb(one), 0) - bal_rgb_distance(to_rgb(other), 0);
    return difference ? difference : one - other;
}

const BalMachine *bal_census_choose_palette(const BalCensus *census, const BalMachine *machine)
{
    if (census->hint && shows_all(census->hint, census))
        return bal_machine_with_palette(machine, census->hint->palette);
    if (shows_all(machine, census))
        return machine;

    Kept kept = {0};
    for (int choice = 0; choice < BAL_PALETTE_CHOICES; choice++)
        if (census->pixels[choice] || (choice == BLACK && census->has_holes))
            kept.choices[kept.count++] = choice;
    while (kept.count > BAL_PALETTE_SIZE)
        drop_one(&kept, census);

    /* Sprites cannot show colour 0, so a spare entry makes it a black that nothing is drawn in. */
    if (kept.count < BAL_PALETTE_SIZE && (kept.choices[0] != BLACK || (census->has_holes && census->pixels[BLACK])))
        kept.choices[kept.count++] = BLACK;
    qsort(kept.choices, kept.count, sizeof *kept.choices, compare_lightness);

    /* White is the default ink. */
    guint16 palette[BAL_PALETTE_SIZE] = {[BAL_PALETTE_SIZE - 1] = 0x777};
    for (int colour = 0; colour < kept.count; colour++)
        palette[colour] = to_entry(kept.choices[colour]);
    return bal_machine_with_palette(machine, palette);
}
