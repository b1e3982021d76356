/* SCREEN 1 gives one pair of colours to each group of eight patterns, so a pair with nine patterns takes two groups.
 * This frees groups one at a time: it finds the pair whose last, part-filled group is cheapest to empty into the spare
 * places of other pairs, recolours those patterns, and counts again. */
#include "bal-group-fit.h"

#include "msx/bal-msx-video.h"

#include <string.h>

enum { COLOURS = 16, NIBBLE = 15, PAIRS = COLOURS * COLOURS, CELL_PIXELS = BAL_CHAR_SIZE * BAL_CHAR_SIZE };

/* A cell's look. `low` is its lower colour number, and `high` is the same where it has only one. */
typedef struct {
    guint64 high_pixels;
    int low, high;
} Look;

typedef struct {
    Look look;
    int uses;
    gboolean is_fixed; /* it belongs to something other than a tile */
    int home;          /* the pair of colours whose groups hold it */
} Pattern;

typedef struct {
    const BalMachine *machine;
    GArray *patterns;
    int members[PAIRS];
} Tally;

typedef struct {
    Look from, to;
} Move;

typedef struct {
    Move moves[BAL_GROUP_SIZE];
    int count;
    gint64 loss;
} Plan;

/* Ink and paper may be swapped and the pixels turned over with no change to the eye, so one way round is chosen. */
static Look make_look(guint64 ink_pixels, int ink, int paper)
{
    if (ink == paper || ink_pixels == 0 || ink_pixels == G_MAXUINT64)
        return ink_pixels ? (Look){0, ink, ink} : (Look){0, paper, paper};
    return ink > paper ? (Look){ink_pixels, paper, ink} : (Look){~ink_pixels, ink, paper};
}

static gboolean look_alike(Look look, Look other)
{
    return look.high_pixels == other.high_pixels && look.low == other.low && look.high == other.high;
}

static Look read_look(const BalPicture *picture, int cell)
{
    BalPoint at = {cell % picture->columns, cell / picture->columns};
    guint64 pixels = 0;
    for (int line = 0; line < BAL_CHAR_SIZE; line++)
        pixels |= (guint64)picture->bytes[(at.y * BAL_CHAR_SIZE + line) * picture->columns + at.x] << 8 * line;
    int pair = picture->bytes[bal_picture_colours_at(picture, at.x, at.y)];
    return make_look(pixels, pair >> BAL_MSX_INK_SHIFT, pair & NIBBLE);
}

static void write_look(BalPicture *picture, int cell, Look look)
{
    BalPoint at = {cell % picture->columns, cell / picture->columns};
    for (int line = 0; line < BAL_CHAR_SIZE; line++)
        picture->bytes[(at.y * BAL_CHAR_SIZE + line) * picture->columns + at.x] = look.high_pixels >> 8 * line;
    picture->bytes[bal_picture_colours_at(picture, at.x, at.y)] = look.high << BAL_MSX_INK_SHIFT | look.low;
}

static Pattern *get_pattern(const Tally *tally, guint index)
{
    return &g_array_index(tally->patterns, Pattern, index);
}

/* The spare places in the last of a pair's groups. */
static int count_free(const Tally *tally, int pair)
{
    return (BAL_GROUP_SIZE - tally->members[pair] % BAL_GROUP_SIZE) % BAL_GROUP_SIZE;
}

static void count_cell(Tally *tally, Look look, gboolean is_fixed)
{
    guint index = 0;
    while (index < tally->patterns->len && !look_alike(get_pattern(tally, index)->look, look))
        index++;
    if (index == tally->patterns->len) {
        g_array_append_vals(tally->patterns, &(Pattern){look, .home = look.high * COLOURS + look.low}, 1);
        tally->members[look.high * COLOURS + look.low] += look.low != look.high;
    }
    get_pattern(tally, index)->uses++;
    get_pattern(tally, index)->is_fixed |= is_fixed;
}

static void count_patterns(Tally *tally, const BalStore *store)
{
    for (int i = 0; i < (int)store->pictures->len; i++) {
        const BalStored *stored = bal_store_get(store, i);
        for (int cell = 0; cell < stored->picture->columns * stored->picture->rows; cell++)
            count_cell(tally, read_look(stored->picture, cell), stored->kind != BAL_STORED_TILE);
    }
    /* A pattern of one colour lodges with any pair that has it. */
    for (guint i = 0; i < tally->patterns->len; i++) {
        Pattern *pattern = get_pattern(tally, i);
        if (pattern->look.low != pattern->look.high)
            continue;
        for (int pair = 0; pair < PAIRS; pair++)
            if (count_free(tally, pair) && (pair / COLOURS == pattern->look.low || pair % COLOURS == pattern->look.low))
                pattern->home = pair;
        tally->members[pattern->home]++;
    }
}

static gint64 distance(const Tally *tally, int colour, int other)
{
    return bal_rgb_distance(bal_machine_get_rgb(tally->machine, colour), bal_machine_get_rgb(tally->machine, other));
}

/* The drawing keeps its shape, whichever way round loses less. */
static gint64 recolour(const Tally *tally, const Pattern *pattern, int pair, Look *result)
{
    Look look = pattern->look;
    int highs = 0;
    for (guint64 rest = look.high_pixels; rest; rest &= rest - 1)
        highs++;
    gint64 least = G_MAXINT64;
    const int colours[] = {pair / COLOURS, pair % COLOURS};
    for (int way = 0; way < 2; way++) {
        gint64 loss = highs * distance(tally, look.high, colours[way]) +
                      (CELL_PIXELS - highs) * distance(tally, look.low, colours[!way]);
        if (loss < least)
            *result = make_look(look.high_pixels, colours[way], colours[!way]);
        least = MIN(least, loss);
    }
    return least * pattern->uses;
}

/* Empties a pair's last group, taking the cheapest move each time. The loss is G_MAXINT64 where that cannot be done. */
static Plan plan_eviction(Tally tally, int home)
{
    Plan plan = {0};
    gboolean has_moved[BAL_PATTERN_COUNT] = {FALSE};
    for (; plan.count < (tally.members[home] - 1) % BAL_GROUP_SIZE + 1; plan.count++) {
        gint64 least = G_MAXINT64;
        guint mover = 0;
        int host = 0;
        for (guint i = 0; i < tally.patterns->len; i++) {
            const Pattern *pattern = get_pattern(&tally, i);
            for (int pair = 0; pattern->home == home && !pattern->is_fixed && !has_moved[i] && pair < PAIRS; pair++) {
                Look look = pattern->look;
                gint64 loss = pair != home && count_free(&tally, pair) ? recolour(&tally, pattern, pair, &look) : least;
                if (loss >= least || look_alike(look, pattern->look))
                    continue;
                least = loss;
                mover = i;
                host = pair;
                plan.moves[plan.count] = (Move){pattern->look, look};
            }
        }
        if (least == G_MAXINT64)
            return (Plan){.loss = G_MAXINT64};
        has_moved[mover] = TRUE;
        tally.members[host]++;
        plan.loss += least;
    }
    return plan;
}

/* It has no moves where the tileset fits, or cannot be made to. */
static Plan find_cheapest_plan(const BalProject *project, BalId tileset)
{
    Plan best = {.loss = G_MAXINT64};
    g_autoptr(BalStore) store = bal_store_new(project, bal_list_find(project->tilesets, tileset));
    if (!store || store->groups_used <= store->group_capacity || store->used > store->capacity)
        return best;

    g_autoptr(GArray) patterns = g_array_new(FALSE, FALSE, sizeof(Pattern));
    Tally tally = {project->machine, patterns, {0}};
    count_patterns(&tally, store);
    for (int home = 0; home < PAIRS; home++) {
        Plan plan = tally.members[home] ? plan_eviction(tally, home) : best;
        best = plan.loss < best.loss ? plan : best;
    }
    return best;
}

static void make_move(BalProject *draft, BalId id, Move move, guint changed[BAL_MAX_TILES])
{
    const BalTileset *tileset = bal_project_edit_tileset(draft, id);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        g_autoptr(BalPicture) picture = bal_value_ref(bal_tileset_get_tile(tileset, number)->picture);
        for (int cell = 0; cell < picture->columns * picture->rows; cell++)
            if (look_alike(read_look(picture, cell), move.from)) {
                write_look(bal_value_edit(&bal_project_edit_tile(draft, id, number)->picture), cell, move.to);
                changed[number] |= 1U << cell;
            }
    }
}

void bal_project_fit_groups(BalProject *draft, BalId tileset, guint changed[BAL_MAX_TILES])
{
    memset(changed, 0, BAL_MAX_TILES * sizeof *changed);
    /* Each round frees a group, and there are fewer of those than patterns. */
    for (int round = 0; round < BAL_PATTERN_COUNT; round++) {
        Plan plan = find_cheapest_plan(draft, tileset);
        if (plan.count == 0)
            return;
        for (int i = 0; i < plan.count; i++)
            make_move(draft, tileset, plan.moves[i], changed);
    }
}
