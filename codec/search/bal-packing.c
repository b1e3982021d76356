#include "bal-packing.h"

#include "bal-choice.h"

#include <glib/gi18n.h>
#include <string.h>

struct BalOffers {
    BalPackRequest asked; /* a copy, which owns its cells and pins */
    GPtrArray *packings;
};

/* What is worth leaving out: empty cells, and the commonest tile. Returns how many of the two the game has. */
static int list_left_out(const BalLayouts *layouts, int candidates[2])
{
    const BalShape *shape = &layouts->request->shape;
    int uses[256] = {0};
    for (int grid = 0; grid < layouts->count; grid++)
        for (int cell = 0; cell < bal_shape_count_cells(shape); cell++)
            uses[layouts->grids[grid].cells[cell]]++;

    int count = 0;
    if (shape->empty >= 0 && uses[shape->empty] > 0) {
        candidates[count++] = shape->empty;
        uses[shape->empty] = 0;
    }
    int commonest = 0;
    for (int tile = 1; tile < 256; tile++)
        if (uses[tile] > uses[commonest])
            commonest = tile;
    if (uses[commonest] > 0)
        candidates[count++] = commonest;
    return count;
}

static gsize count_cell_bytes(const BalPackRequest *request)
{
    return (gsize)request->room_count * bal_shape_count_cells(&request->shape);
}

static gsize count_pin_bytes(const BalPackRequest *request)
{
    return request->room_count * sizeof *request->pins;
}

static BalPackRequest copy_request(const BalPackRequest *request)
{
    return (BalPackRequest){.shape = request->shape,
                            .room_count = request->room_count,
                            .cells = g_memdup2(request->cells, count_cell_bytes(request)),
                            .pins = g_memdup2(request->pins, count_pin_bytes(request)),
                            .spare_tstates = request->spare_tstates};
}

gboolean bal_packing_answers(const BalPacking *packing, const BalPackRequest *request)
{
    /* A shape is all ints, so it has no padding, and a new member is compared unasked. */
    const BalPackRequest *asked = &packing->offers->asked;
    return memcmp(&asked->shape, &request->shape, sizeof(BalShape)) == 0 && asked->room_count == request->room_count &&
           asked->spare_tstates == request->spare_tstates &&
           memcmp(asked->pins, request->pins, count_pin_bytes(request)) == 0 &&
           memcmp(asked->cells, request->cells, count_cell_bytes(request)) == 0;
}

static void packing_free(gpointer data)
{
    BalPacking *packing = data;
    for (int room = 0; room < packing->unpacker.room_count; room++)
        g_bytes_unref(packing->rooms[room].stream);
    g_free(packing->rooms);
    g_ptr_array_unref(packing->coders);
    g_free(packing);
}

static int price_wait(const BalTrials *trials, const BalCoderSet *choice)
{
    return trials->layouts->request->shape.max_tstates ? 0 : bal_price_wait(choice->cost, choice->slowest);
}

static gboolean is_offered(const BalOffers *offers, const BalPacking *packing)
{
    for (guint i = 0; i < offers->packings->len; i++) {
        const BalPacking *other = offers->packings->pdata[i];
        gboolean is_same = other->unpacker.compact == packing->unpacker.compact;
        for (int room = 0; is_same && room < packing->unpacker.room_count; room++)
            is_same = other->rooms[room].coder == packing->rooms[room].coder;
        if (is_same)
            return TRUE;
    }
    return FALSE;
}

static void add_offer(BalOffers *offers, const BalTrials *trials, const BalCoderSet *choice, const BalCoderSet *first)
{
    const BalLayouts *layouts = trials->layouts;
    BalPacking *packing = g_new(BalPacking, 1);
    *packing = (BalPacking){.offers = offers,
                            .shape = trials->shape,
                            .coders = g_ptr_array_ref(trials->coders),
                            .unpacker = choice->unpacker,
                            .rooms = g_new0(BalPackedRoom, layouts->request->room_count),
                            .cost = choice->cost,
                            .wait_bytes = price_wait(trials, choice),
                            .added_tstates = choice->slowest - first->slowest};

    for (int room = 0; room < layouts->request->room_count; room++) {
        int grid = layouts->grid_of[room];
        int pick = bal_choice_pick(choice, trials, grid);
        packing->rooms[room] = (BalPackedRoom){
            .coder = trials->coders->pdata[pick],
            .stream = g_bytes_ref(bal_trials_at(trials, grid, pick)->stream),
            .same_as = layouts->grids[grid].room == room ? -1 : layouts->grids[grid].room,
            .tstates = bal_choice_count_tstates(choice, trials, room, pick),
        };
    }
    if (is_offered(offers, packing))
        packing_free(packing);
    else
        g_ptr_array_add(offers->packings, packing);
}

/* The caller has its own use for some of the spare time, so each of several shares of it gets its best set. */
static void add_quicker_offers(BalOffers *offers, const BalTrials *trials, int free_scratch, const BalCoderSet *first,
                               GCancellable *cancellable)
{
    enum { SHARES = 4 };
    const BalPackRequest *request = trials->layouts->request;
    int limit = request->shape.max_tstates ? request->shape.max_tstates : MAX(BAL_PATIENCE_TSTATES, first->slowest);
    BalCoderSet choice = {.slowest = G_MAXINT};
    for (int share = SHARES; share >= 0; share--) {
        int cap = MIN(first->slowest + request->spare_tstates / SHARES * share, limit);
        if (choice.slowest <= cap)
            continue;
        if (!bal_choice_find(trials, cap, free_scratch, cancellable, &choice))
            return;
        if (!request->shape.max_tstates)
            bal_choice_hasten(trials, cancellable, &choice);
        add_offer(offers, trials, &choice, first);
    }
}

/* Decoders in their lean forms, with two pages and a row free; and in their full forms, with all of the scratch. */
static void add_further_offers(BalOffers *offers, const BalTrials *trials, const BalCoderSet *first,
                               GCancellable *cancellable)
{
    enum { LEAN_SCRATCH = 545 };
    add_quicker_offers(offers, trials, MAX(trials->shape.free_scratch, LEAN_SCRATCH), first, cancellable);
    BalShape shape = trials->shape;
    int limit = shape.max_tstates ? shape.max_tstates : BAL_PATIENCE_TSTATES;
    shape.free_scratch = MAX(shape.free_scratch, BAL_MOST_SCRATCH);
    shape.max_tstates = MIN(first->slowest + trials->layouts->request->spare_tstates / 2, limit);
    g_autoptr(BalTrials) full = bal_trials_new(trials->layouts, &shape, trials, cancellable);
    if (full)
        add_quicker_offers(offers, full, shape.free_scratch, first, cancellable);
}

/* Lowers `*fastest` where the cap cannot be met. */
static gboolean choose(const BalTrials *trials, int *fastest, GCancellable *cancellable, BalCoderSet *choice)
{
    const BalShape *shape = &trials->shape;
    if ((!shape->max_tstates &&
         bal_choice_find(trials, BAL_PATIENCE_TSTATES, shape->free_scratch, cancellable, choice)) ||
        bal_choice_find(trials, shape->max_tstates, shape->free_scratch, cancellable, choice)) {
        if (!shape->max_tstates)
            bal_choice_hasten(trials, cancellable, choice);
        return TRUE;
    }
    int least = bal_choice_find_least_cap(trials, cancellable);
    *fastest = MIN(*fastest, least);
    return FALSE;
}

static gboolean is_better(const BalTrials *trials, const BalCoderSet *choice, const BalCoderSet *other)
{
    int excess = choice->cost + price_wait(trials, choice) - other->cost - price_wait(trials, other);
    return excess < 0 || (excess == 0 && choice->tstates < other->tstates);
}

static void fail_too_slow(int cap, int fastest, GError **error)
{
    /* Rounded up, so that the figure works as a cap. */
    int hundredths = (int)(((gint64)fastest * 100 + BAL_FRAME_TSTATES - 1) / BAL_FRAME_TSTATES);
    g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_SLOW,
                _("the rooms cannot all be unpacked within %.2f frames; the fastest possible is %.2f frames"),
                (double)cap / BAL_FRAME_TSTATES, hundredths / 100.0);
}

static BalPacking *make_offers(const BalTrials *trials, const BalCoderSet *first, GCancellable *cancellable)
{
    BalOffers *offers = g_atomic_rc_box_new(BalOffers);
    *offers = (BalOffers){copy_request(trials->layouts->request), g_ptr_array_new_with_free_func(packing_free)};
    add_offer(offers, trials, first, first);
    if (offers->asked.spare_tstates)
        add_further_offers(offers, trials, first, cancellable);
    return offers->packings->pdata[0];
}

BalPacking *bal_packing_new(const BalPackRequest *request, GCancellable *cancellable, GError **error)
{
    g_auto(BalLayouts) layouts = bal_layouts_find(request);
    int candidates[2];
    BalTrials *trials[G_N_ELEMENTS(candidates)] = {NULL};
    const BalTrials *chosen = NULL;
    BalCoderSet best = {0};
    g_autoptr(GError) refusal = NULL;
    int fastest = G_MAXINT;

    for (int i = 0, count = list_left_out(&layouts, candidates); i < count; i++) {
        BalShape shape = request->shape;
        shape.left_out = candidates[i];
        BalCoderSet choice;
        trials[i] = bal_trials_new(&layouts, &shape, trials[0], cancellable);
        if (trials[i] && bal_trials_check(trials[i], refusal ? NULL : &refusal) &&
            choose(trials[i], &fastest, cancellable, &choice) && (!chosen || is_better(trials[i], &choice, &best))) {
            chosen = trials[i];
            best = choice;
        }
    }
    g_autoptr(BalPacking) packing = chosen ? make_offers(chosen, &best, cancellable) : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++)
        if (trials[i])
            bal_trials_free(trials[i]);

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (!packing && fastest < G_MAXINT)
        fail_too_slow(request->shape.max_tstates, fastest, error);
    else if (!packing)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return g_steal_pointer(&packing);
}

BalPacking *bal_packing_get_offer(const BalPacking *packing, int number)
{
    const GPtrArray *packings = packing->offers->packings;
    return number < (int)packings->len ? packings->pdata[number] : NULL;
}

BalPacking *bal_packing_ref(BalPacking *packing)
{
    g_atomic_rc_box_acquire(packing->offers);
    return packing;
}

static void offers_clear(gpointer data)
{
    BalOffers *offers = data;
    g_ptr_array_unref(offers->packings);
    g_free((gpointer)offers->asked.cells);
    g_free((gpointer)offers->asked.pins);
}

void bal_packing_unref(BalPacking *packing)
{
    g_atomic_rc_box_release_full(packing->offers, offers_clear);
}
