/* Choosing a machine's palette to suit some images. */
#pragma once

#include "bal-video.h"

enum { BAL_PALETTE_CHOICES = BAL_PALETTE_LEVELS * BAL_PALETTE_LEVELS * BAL_PALETTE_LEVELS };

/* The colours that images use. It starts as zeros. */
typedef struct {
    gint64 pixels[BAL_PALETTE_CHOICES]; /* by the levels of red, green and blue, in octal */
    gboolean has_holes;
    const BalMachine *hint; /* has the palette that a file came with, or is NULL */
} BalCensus;

void bal_census_add_image(BalCensus *census, const BalImage *image);
void bal_census_add(BalCensus *census, const BalCensus *other);

/* `machine` with the hint's palette, or else its own, if that has every colour. Otherwise with the colours that lose
 * least, from dark to light. */
const BalMachine *bal_census_choose_palette(const BalCensus *census, const BalMachine *machine);

/* Some tools write a level times 32, so that their white is #E0E0E0. */
gboolean bal_image_has_dim_levels(const BalImage *image);

/* Brings a colour of such an image to the full range. */
guint32 bal_rgb_stretch_levels(guint32 rgb);

/* `machine` with the image's first pixels as its palette, and black after them. */
const BalMachine *bal_machine_with_swatches(const BalMachine *machine, const BalImage *swatches);
