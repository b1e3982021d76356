#include "bal-packing.h"

#include "bal-choice.h"

#include <glib/gi18n.h>
#include <string.h>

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
                            .pins = g_memdup2(request->pins, count_pin_bytes(request))};
}

gboolean bal_packing_answers(const BalPacking *packing, const BalPackRequest *request)
{
    /* A shape is all ints, so it has no padding, and a new member is compared unasked. */
    const BalPackRequest *asked = &packing->asked;
    return memcmp(&asked->shape, &request->shape, sizeof(BalShape)) == 0 && asked->room_count == request->room_count &&
           memcmp(asked->pins, request->pins, count_pin_bytes(request)) == 0 &&
           memcmp(asked->cells, request->cells, count_cell_bytes(request)) == 0;
}

static BalPacking *adopt(const BalTrials *trials, const BalShape *shape, const BalCoderSet *choice)
{
    const BalLayouts *layouts = trials->layouts;
    BalPacking *packing = g_atomic_rc_box_new(BalPacking);
    *packing = (BalPacking){.asked = copy_request(layouts->request),
                            .shape = *shape,
                            .coders = g_ptr_array_ref(trials->coders),
                            .unpacker = choice->unpacker,
                            .rooms = g_new0(BalPackedRoom, layouts->request->room_count),
                            .cost = choice->cost,
                            .tstates = choice->tstates};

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
    return packing;
}

/* Lowers `*fastest` where the cap cannot be met. */
static BalPacking *choose(const BalTrials *trials, const BalShape *shape, int *fastest, GCancellable *cancellable)
{
    BalCoderSet choice;
    if ((!shape->max_tstates && bal_choice_find(trials, BAL_PATIENCE_TSTATES, cancellable, &choice)) ||
        bal_choice_find(trials, shape->max_tstates, cancellable, &choice))
        return adopt(trials, shape, &choice);
    int least = bal_choice_find_least_cap(trials, cancellable);
    *fastest = MIN(*fastest, least);
    return NULL;
}

static void fail_too_slow(int cap, int fastest, GError **error)
{
    /* Rounded up, so that the figure works as a cap. */
    int hundredths = (int)(((gint64)fastest * 100 + BAL_FRAME_TSTATES - 1) / BAL_FRAME_TSTATES);
    g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_SLOW,
                _("the rooms cannot all be unpacked within %.2f frames; the fastest possible is %.2f frames"),
                (double)cap / BAL_FRAME_TSTATES, hundredths / 100.0);
}

BalPacking *bal_packing_new(const BalPackRequest *request, GCancellable *cancellable, GError **error)
{
    g_auto(BalLayouts) layouts = bal_layouts_find(request);
    g_autoptr(BalTrials) trials = NULL;
    g_autoptr(BalPacking) best = NULL;
    g_autoptr(GError) refusal = NULL;
    int fastest = G_MAXINT;
    int candidates[2];

    for (int i = 0, count = list_left_out(&layouts, candidates); i < count; i++) {
        BalShape shape = request->shape;
        shape.left_out = candidates[i];
        g_autoptr(BalTrials) earlier = trials;
        trials = bal_trials_new(&layouts, &shape, earlier, cancellable);
        if (!trials || !bal_trials_check(trials, refusal ? NULL : &refusal))
            continue;
        g_autoptr(BalPacking) packing = choose(trials, &shape, &fastest, cancellable);
        if (packing && (!best || packing->cost < best->cost ||
                        (packing->cost == best->cost && packing->tstates < best->tstates))) {
            g_clear_pointer(&best, bal_packing_unref);
            best = g_steal_pointer(&packing);
        }
    }

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (!best && fastest < G_MAXINT)
        fail_too_slow(request->shape.max_tstates, fastest, error);
    else if (!best)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return g_steal_pointer(&best);
}

BalPacking *bal_packing_ref(BalPacking *packing)
{
    return g_atomic_rc_box_acquire(packing);
}

static void packing_clear(gpointer data)
{
    BalPacking *packing = data;
    for (int room = 0; room < packing->unpacker.room_count; room++)
        g_bytes_unref(packing->rooms[room].stream);
    g_free(packing->rooms);
    g_ptr_array_unref(packing->coders);
    g_free((gpointer)packing->asked.cells);
    g_free((gpointer)packing->asked.pins);
}

void bal_packing_unref(BalPacking *packing)
{
    g_atomic_rc_box_release_full(packing, packing_clear);
}
