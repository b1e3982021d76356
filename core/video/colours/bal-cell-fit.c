/* SCREEN 1 gives one pair of colours to each group of eight patterns, so a pair with nine patterns takes two groups.
 * A plan empties the part-filled group that costs least: each pattern is recoloured for a spare place of another pair,
 * or merged into the pattern most like it. SCREEN 2 is the case of one pair, with groups of one. */
#include "bal-cell-fit.h"

#include "bal-store.h"
#include "msx/bal-msx-video.h"

#include <string.h>

enum { COLOURS = 16, NIBBLE = 15, PAIRS = COLOURS * COLOURS, CELL_PIXELS = BAL_CHAR_SIZE * BAL_CHAR_SIZE };

/* A drawing is missed more than its colours are. */
enum { MERGING_WEIGHT = 2 };

typedef struct {
    guint8 dots[CELL_PIXELS]; /* each pixel's colour */
} Look;

typedef struct Pattern {
    Look look;
    int low, high; /* its lowest and highest colour numbers */
    int uses;      /* in the present count */
    gboolean is_fixed, has_moved;
    int home;                      /* the pair of colours whose groups hold it */
    const struct Pattern *nearest; /* kept from plan to plan, since it is slow to find */
    gint64 gap;                    /* to that */
} Pattern;

typedef struct {
    Pattern *from;
    Look to;
    int host; /* the pair that gains a pattern, or -1 */
    gint64 loss;
} Move;

typedef struct {
    Move moves[BAL_GROUP_SIZE];
    int count;
    gint64 loss;
} Plan;

struct BalCellFit {
    gboolean may_merge;
    int group_size;
    gint64 distances[COLOURS][COLOURS];
    GHashTable *known;   /* every Pattern that was ever counted */
    GPtrArray *patterns; /* those of the present count */
    Plan plan;
};

static gboolean look_alike(gconstpointer look, gconstpointer other)
{
    return memcmp(look, other, sizeof(Look)) == 0;
}

static guint hash_look(gconstpointer look)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(look, sizeof(Look));
    return g_bytes_hash(bytes);
}

static Look read_look(const BalPicture *picture, int cell)
{
    Look look;
    int column = cell % picture->columns;
    for (int y = 0; y < BAL_CHAR_SIZE; y++) {
        int line = cell / picture->columns * BAL_CHAR_SIZE + y;
        int pixels = picture->bytes[line * picture->columns + column];
        int pair = picture->bytes[bal_picture_locate_colours(picture, column * BAL_CHAR_SIZE, line)];
        for (int x = 0; x < BAL_CHAR_SIZE; x++)
            look.dots[y * BAL_CHAR_SIZE + x] = pixels << x & 0x80 ? pair >> BAL_MSX_INK_SHIFT : pair & NIBBLE;
    }
    return look;
}

/* The highest colour is the ink. */
static BalColourPair find_pair(const guint8 *dots, int count)
{
    BalColourPair pair = {dots[0], dots[0]};
    for (int i = 1; i < count; i++)
        pair = (BalColourPair){MAX(pair.ink, dots[i]), MIN(pair.paper, dots[i])};
    return pair;
}

static void write_look(BalPicture *picture, int cell, const Look *look)
{
    int column = cell % picture->columns;
    int sharing = CELL_PIXELS / picture->machine->colour_bytes_per_char;
    for (int y = 0; y < BAL_CHAR_SIZE; y++) {
        int line = cell / picture->columns * BAL_CHAR_SIZE + y;
        BalColourPair pair = find_pair(&look->dots[y * BAL_CHAR_SIZE - y * BAL_CHAR_SIZE % sharing], sharing);
        int pixels = 0;
        for (int x = 0; x < BAL_CHAR_SIZE; x++)
            pixels = pixels << 1 | (look->dots[y * BAL_CHAR_SIZE + x] != pair.paper);
        picture->bytes[line * picture->columns + column] = pixels;
        picture->bytes[bal_picture_locate_colours(picture, column * BAL_CHAR_SIZE, line)] =
            pair.ink << BAL_MSX_INK_SHIFT | pair.paper;
    }
}

BalCellFit *bal_cell_fit_new(const BalMachine *machine, gboolean may_merge)
{
    BalCellFit *fit = g_new(BalCellFit, 1);
    *fit = (BalCellFit){may_merge, bal_machine_has_line_colours(machine) ? 1 : BAL_GROUP_SIZE,
                        .known = g_hash_table_new_full(hash_look, look_alike, g_free, NULL),
                        .patterns = g_ptr_array_new()};
    for (int i = 0; i < PAIRS; i++)
        fit->distances[i / COLOURS][i % COLOURS] =
            bal_rgb_distance(bal_machine_get_rgb(machine, i / COLOURS), bal_machine_get_rgb(machine, i % COLOURS));
    return fit;
}

void bal_cell_fit_free(BalCellFit *fit)
{
    g_hash_table_unref(fit->known);
    g_ptr_array_unref(fit->patterns);
    g_free(fit);
}

void bal_cell_fit_count(BalCellFit *fit, const BalPicture *picture, int cell, gboolean is_fixed)
{
    Look look = read_look(picture, cell);
    Pattern *pattern = g_hash_table_lookup(fit->known, &look);
    if (!pattern) {
        BalColourPair pair = find_pair(look.dots, CELL_PIXELS);
        pattern = g_new(Pattern, 1);
        *pattern = (Pattern){look, .low = pair.paper, .high = pair.ink};
        g_hash_table_add(fit->known, pattern);
    }
    if (pattern->uses++ == 0)
        g_ptr_array_add(fit->patterns, pattern);
    pattern->is_fixed |= is_fixed;
}

typedef struct {
    int members[PAIRS];
} Homes;

/* The spare places in the last of a pair's groups. */
static int count_free(const BalCellFit *fit, const Homes *homes, int pair)
{
    return (fit->group_size - homes->members[pair] % fit->group_size) % fit->group_size;
}

static Homes find_homes(const BalCellFit *fit)
{
    Homes homes = {0};
    for (guint i = 0; i < fit->patterns->len; i++) {
        Pattern *pattern = fit->patterns->pdata[i];
        pattern->home = fit->group_size > 1 ? pattern->high * COLOURS + pattern->low : 0;
        homes.members[pattern->home] += pattern->low != pattern->high;
    }
    /* A pattern of one colour lodges with any pair that has it. */
    for (guint i = 0; i < fit->patterns->len; i++) {
        Pattern *pattern = fit->patterns->pdata[i];
        if (pattern->low != pattern->high)
            continue;
        for (int pair = 0; pair < PAIRS; pair++)
            if (count_free(fit, &homes, pair) && (pair / COLOURS == pattern->low || pair % COLOURS == pattern->low))
                pattern->home = pair;
        homes.members[pattern->home]++;
    }
    return homes;
}

/* The drawing keeps its shape, whichever way round loses less. */
static void try_recolouring(const BalCellFit *fit, const Homes *homes, Pattern *pattern, Move *best)
{
    int highs = 0;
    for (int i = 0; i < CELL_PIXELS; i++)
        highs += pattern->look.dots[i] != pattern->low;
    for (int pair = 0; fit->group_size > 1 && pair < PAIRS; pair++) {
        if (pair == pattern->home || !count_free(fit, homes, pair))
            continue;
        const int colours[] = {pair / COLOURS, pair % COLOURS};
        gint64 losses[2];
        for (int way = 0; way < 2; way++)
            losses[way] = highs * fit->distances[pattern->high][colours[way]] +
                          (CELL_PIXELS - highs) * fit->distances[pattern->low][colours[!way]];
        int way = losses[1] < losses[0];
        if (losses[way] * pattern->uses >= best->loss)
            continue;
        Move move = {pattern, .host = pair, .loss = losses[way] * pattern->uses};
        for (int i = 0; i < CELL_PIXELS; i++)
            move.to.dots[i] = colours[pattern->look.dots[i] != pattern->low ? way : !way];
        if (!look_alike(&move.to, &pattern->look))
            *best = move;
    }
}

/* Nothing merges into a plain cell, since a rope or a spike would vanish. */
static void find_nearest(const BalCellFit *fit, Pattern *pattern)
{
    pattern->nearest = NULL;
    pattern->gap = G_MAXINT64;
    for (guint i = 0; i < fit->patterns->len; i++) {
        const Pattern *other = fit->patterns->pdata[i];
        if (other == pattern || other->has_moved || other->low == other->high)
            continue;
        gint64 gap = 0;
        for (int dot = 0; dot < CELL_PIXELS && gap < pattern->gap; dot++)
            gap += fit->distances[pattern->look.dots[dot]][other->look.dots[dot]];
        if (gap < pattern->gap) {
            pattern->nearest = other;
            pattern->gap = gap;
        }
    }
}

static void try_merging(const BalCellFit *fit, Pattern *pattern, Move *best)
{
    if (!pattern->nearest || !pattern->nearest->uses)
        find_nearest(fit, pattern);
    /* A plan that is only tried must not spoil what is remembered. */
    Pattern remembered = *pattern;
    if (pattern->nearest && pattern->nearest->has_moved)
        find_nearest(fit, pattern);
    if (pattern->nearest && pattern->gap * pattern->uses * MERGING_WEIGHT < best->loss)
        *best = (Move){pattern, pattern->nearest->look, -1, pattern->gap * pattern->uses * MERGING_WEIGHT};
    *pattern = remembered;
}

/* Empties a pair's last group, taking the cheapest move each time. It gives up at a loss of `limit`. */
static Plan plan_eviction(const BalCellFit *fit, Homes homes, int home, gint64 limit)
{
    Plan plan = {0};
    while (plan.count < (homes.members[home] - 1) % fit->group_size + 1 && plan.loss < limit) {
        Move move = {.loss = G_MAXINT64};
        for (guint i = 0; i < fit->patterns->len; i++) {
            Pattern *pattern = fit->patterns->pdata[i];
            if (pattern->home != home || pattern->is_fixed || pattern->has_moved)
                continue;
            try_recolouring(fit, &homes, pattern, &move);
            if (fit->may_merge && pattern->low != pattern->high)
                try_merging(fit, pattern, &move);
        }
        if (!move.from) {
            plan.loss = G_MAXINT64;
            break;
        }
        move.from->has_moved = TRUE;
        if (move.host >= 0)
            homes.members[move.host]++;
        plan.loss += move.loss;
        plan.moves[plan.count++] = move;
    }
    for (int i = 0; i < plan.count; i++)
        plan.moves[i].from->has_moved = FALSE;
    return plan;
}

gboolean bal_cell_fit_plan(BalCellFit *fit)
{
    const Homes homes = find_homes(fit);
    fit->plan = (Plan){.loss = G_MAXINT64};
    for (int home = 0; home < PAIRS; home++) {
        if (!homes.members[home])
            continue;
        Plan plan = plan_eviction(fit, homes, home, fit->plan.loss);
        if (plan.loss < fit->plan.loss)
            fit->plan = plan;
    }
    for (guint i = 0; i < fit->patterns->len; i++) {
        Pattern *pattern = fit->patterns->pdata[i];
        pattern->uses = 0;
        pattern->is_fixed = FALSE;
    }
    g_ptr_array_set_size(fit->patterns, 0);
    return fit->plan.count > 0;
}

gboolean bal_cell_fit_apply(const BalCellFit *fit, const BalPicture **slot, int cell)
{
    const Look old = read_look(*slot, cell);
    const Look *look = &old;
    for (int i = 0; i < fit->plan.count; i++)
        if (look_alike(look, &fit->plan.moves[i].from->look))
            look = &fit->plan.moves[i].to;
    if (look != &old)
        write_look(bal_value_edit(slot), cell, look);
    return look != &old;
}

gboolean bal_cell_looks_the_same(const BalPicture *before, const BalPicture *after, int cell)
{
    const Look looks[] = {read_look(before, cell), read_look(after, cell)};
    return look_alike(&looks[0], &looks[1]);
}

gboolean bal_cell_is_redrawn(const BalPicture *before, const BalPicture *after, int cell)
{
    const Look old = read_look(before, cell);
    const Look now = read_look(after, cell);
    for (int i = 1; i < CELL_PIXELS; i++)
        if ((old.dots[i] == old.dots[0]) != (now.dots[i] == now.dots[0]))
            return TRUE;
    return FALSE;
}
