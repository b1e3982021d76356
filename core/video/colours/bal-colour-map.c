#include "bal-colour-map.h"

enum { LEAST_CHROMA = 0x40, OTHER_HUE = 1 << 20 /* more than any distance */ };

static int get_level(guint32 rgb, int channel)
{
    return (int)(rgb >> 8 * channel & 0xff);
}

/* A bit for each channel that stands out; 0 for black, grey and white. */
static int get_hue(guint32 rgb)
{
    const int levels[] = {get_level(rgb, 0), get_level(rgb, 1), get_level(rgb, 2)};
    int most = MAX(levels[0], MAX(levels[1], levels[2]));
    int least = MIN(levels[0], MIN(levels[1], levels[2]));
    int hue = 0;
    for (int channel = 0; channel < 3; channel++)
        hue |= (most - least >= LEAST_CHROMA && 2 * levels[channel] > most + least) << channel;
    return hue;
}

/* By distance alone, the MSX's pastels would all become the Spectrum's grey. */
static int measure(guint32 rgb, guint32 other)
{
    return bal_rgb_distance(rgb, other) + (get_hue(rgb) != get_hue(other)) * OTHER_HUE;
}

/* `allowed` has a bit for each colour. `favourite` wins a tie. */
static int find_nearest(guint32 rgb, const BalShades *shades, guint allowed, int favourite)
{
    int nearest = allowed >> favourite & 1 ? favourite : g_bit_nth_lsf(allowed, -1);
    for (int colour = 0; colour < shades->count; colour++)
        if (allowed >> colour & 1 && measure(rgb, shades->rgb[colour]) < measure(rgb, shades->rgb[nearest]))
            nearest = colour;
    return nearest;
}

BalShades bal_machine_get_shades(const BalMachine *machine)
{
    BalShades shades = {.count = machine->colour_count};
    for (int colour = 0; colour < shades.count; colour++)
        shades.rgb[colour] = bal_machine_get_rgb(machine, colour);
    return shades;
}

/* Of two colours that have become one, moves whichever minds less to a free colour of its hue. Greys stay, since the
 * free one may be black. Returns whether either moved. */
static gboolean part(BalColourMap *map, const BalShades *from, const BalShades *to, const int both[2], guint *unused)
{
    int least = OTHER_HUE / 2;
    int mover = -1;
    int place = 0;
    for (int i = 0; i < 2; i++) {
        guint32 rgb = from->rgb[both[i]];
        int other = find_nearest(rgb, to, *unused, 0);
        int cost = measure(rgb, to->rgb[other]) - bal_rgb_distance(rgb, to->rgb[map->colours[both[i]]]);
        if (get_hue(rgb) && cost < least) {
            least = cost;
            mover = both[i];
            place = other;
        }
    }
    if (mover >= 0) {
        map->colours[mover] = place;
        *unused &= ~(1U << place);
    }
    return mover >= 0;
}

/* The free colour may have lain beyond a third of the hue, which leaves the shades out of order. */
static void restore_order(BalColourMap *map, const BalShades *from, const BalShades *to)
{
    for (int colour = 0; colour < from->count; colour++)
        for (int other = 0; other < colour; other++) {
            int mine = map->colours[colour];
            int theirs = map->colours[other];
            if (get_hue(from->rgb[colour]) == get_hue(from->rgb[other]) &&
                measure(from->rgb[colour], to->rgb[theirs]) + measure(from->rgb[other], to->rgb[mine]) <
                    measure(from->rgb[colour], to->rgb[mine]) + measure(from->rgb[other], to->rgb[theirs])) {
                map->colours[colour] = theirs;
                map->colours[other] = mine;
            }
        }
}

void bal_colour_map_part_shades(BalColourMap *map, const BalShades *from, const BalShades *to, guint allowed, int alike)
{
    guint unused = allowed;
    for (int colour = 0; colour < from->count; colour++)
        unused &= ~(1U << map->colours[colour]);
    for (int colour = 0; colour < from->count; colour++)
        for (int other = 0; unused && other < colour; other++)
            if (map->colours[colour] == map->colours[other] &&
                bal_rgb_distance(from->rgb[colour], from->rgb[other]) > alike &&
                part(map, from, to, (int[]){colour, other}, &unused))
                restore_order(map, from, to);
}

static gboolean has_colours_of(const BalMachine *machine, const BalMachine *other)
{
    return machine->has_palette && bal_machine_take_colours(machine, other) == machine;
}

BalColourMap bal_colour_map_new(const BalMachine *from, const BalMachine *to, gboolean for_figures)
{
    const BalVideo *video = bal_video_for(to);
    gboolean has_same_colours = video->get_rgb && video->get_rgb == bal_video_for(from)->get_rgb;
    gboolean keeps_numbers = has_colours_of(to, from) || has_colours_of(from, to);
    guint allowed = (1U << to->colour_count) - 1 - (for_figures && video->put_sprite);
    const BalShades old = bal_machine_get_shades(from);
    const BalShades shades = bal_machine_get_shades(to);
    BalColourMap map = {0};
    for (int colour = 0; colour < from->colour_count; colour++) {
        /* Machines have two blacks, and pictures are easier to edit with one. */
        guint32 rgb = bal_machine_get_rgb(from, colour);
        map.colours[colour] = has_same_colours || (keeps_numbers && rgb)
                                  ? colour
                                  : find_nearest(rgb, &shades, allowed, to->default_paper);
    }

    /* Where ink and paper share their brightness, more shades would only clash. */
    if (video->fields[BAL_FIELD_INK].count == to->colour_count)
        bal_colour_map_part_shades(&map, &old, &shades, allowed, 0);
    return map;
}

/* A step away from `other`, in the channel where `rgb` differs from it most. */
static guint16 nudge(guint16 entry, guint32 rgb, guint32 other)
{
    int widest = 0;
    for (int channel = 1; channel < 3; channel++)
        if (ABS(get_level(rgb, channel) - get_level(other, channel)) >
            ABS(get_level(rgb, widest) - get_level(other, widest)))
            widest = channel;
    int level = (entry >> 4 * widest & 0xf) + (get_level(rgb, widest) > get_level(other, widest) ? 1 : -1);
    return (entry & ~(0xf << 4 * widest)) | CLAMP(level, 0, BAL_PALETTE_LEVELS - 1) << 4 * widest;
}

const BalMachine *bal_machine_take_colours(const BalMachine *machine, const BalMachine *other)
{
    if (!machine->has_palette)
        return machine;
    guint16 palette[BAL_PALETTE_SIZE] = {0};
    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++) {
        guint32 rgb = bal_machine_get_rgb(other, colour);
        for (int channel = 0; channel < 3; channel++)
            palette[colour] |= (get_level(rgb, channel) * (BAL_PALETTE_LEVELS - 1) + G_MAXUINT8 / 2) / G_MAXUINT8
                               << 4 * channel;
        /* Two of the TMS9918's greens round to one. */
        for (int earlier = 0; earlier < colour; earlier++)
            if (palette[earlier] == palette[colour] && bal_machine_get_rgb(other, earlier) != rgb)
                palette[colour] = nudge(palette[colour], rgb, bal_machine_get_rgb(other, earlier));
    }
    return bal_machine_with_palette(machine, palette);
}
