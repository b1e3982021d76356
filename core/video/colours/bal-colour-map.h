/* What each colour of one machine becomes on another. */
#pragma once

#include "bal-video.h"

typedef struct {
    int colours[BAL_PALETTE_SIZE];
} BalColourMap;

/* A colour keeps its hue, and two shades of one hue stay apart where the machine has enough. A figure's ink never
 * becomes the colour that hardware sprites leave clear. */
BalColourMap bal_colour_map_new(const BalMachine *from, const BalMachine *to, gboolean for_figures);

/* `machine`, with the nearest palette to the colours of `other` if it has a palette at all. */
const BalMachine *bal_machine_take_colours(const BalMachine *machine, const BalMachine *other);

/* The colours of a machine, or of a picture that has no more. */
typedef struct {
    int count;
    guint32 rgb[BAL_PALETTE_SIZE];
} BalShades;

BalShades bal_machine_get_shades(const BalMachine *machine);

/* Where `map` makes one of two colours that are further apart than `alike`, gives one of them an unused colour of its
 * hue, from those with a bit in `allowed`. */
void bal_colour_map_part_shades(BalColourMap *map, const BalShades *from, const BalShades *to, guint allowed,
                                int alike);
