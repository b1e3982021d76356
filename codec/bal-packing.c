#include "bal-packing.h"

#include "bal-choice.h"

#include <glib/gi18n.h>

/* A game's distinct rooms. */
typedef struct {
    const BalPackRequest *request;
    BalGrid *grids;
    int *first_room; /* for each grid */
    int *grid_of;    /* for each room */
    int count;
} Layouts;

static void layouts_clear(Layouts *layouts)
{
    g_free(layouts->grids);
    g_free(layouts->first_room);
    g_free(layouts->grid_of);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layouts, layouts_clear)

static Layouts find_layouts(const BalPackRequest *request)
{
    int rooms = request->room_count;
    gsize size = (gsize)request->width * request->height;
    Layouts layouts = {request, g_new0(BalGrid, rooms), g_new(int, rooms), g_new(int, rooms), 0};
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    for (int room = 0; room < rooms; room++) {
        const guint8 *cells = request->cells + room * size;
        g_autoptr(GBytes) key = g_bytes_new_static(cells, size);
        gpointer grid = GINT_TO_POINTER(layouts.count);
        if (!g_hash_table_lookup_extended(seen, key, NULL, NULL)) {
            g_hash_table_insert(seen, g_bytes_ref(key), grid);
            layouts.grids[layouts.count].cells = cells;
            layouts.first_room[layouts.count++] = room;
        }
        layouts.grid_of[room] = GPOINTER_TO_INT(g_hash_table_lookup(seen, key));
    }
    return layouts;
}

/* What is worth leaving out: empty cells, and the commonest tile. Returns how many of the two the game has. */
static int list_left_out(const Layouts *layouts, int candidates[2])
{
    const BalPackRequest *request = layouts->request;
    int uses[256] = {0};
    for (int grid = 0; grid < layouts->count; grid++)
        for (int cell = 0; cell < request->width * request->height; cell++)
            uses[layouts->grids[grid].cells[cell]]++;

    int count = 0;
    if (request->empty >= 0 && uses[request->empty] > 0) {
        candidates[count++] = request->empty;
        uses[request->empty] = 0;
    }
    int commonest = 0;
    for (int tile = 1; tile < 256; tile++)
        if (uses[tile] > uses[commonest])
            commonest = tile;
    if (uses[commonest] > 0)
        candidates[count++] = commonest;
    return count;
}

/* Packs one grid in every encoding. Fails where none holds it. */
static gboolean try_grid(BalTrials *trials, const Layouts *layouts, int grid, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    gboolean held = FALSE;
    for (guint i = 0; i < trials->coders->len; i++) {
        BalTrial *trial = bal_trials_at(trials, grid, (int)i);
        trial->stream =
            bal_coder_pack(trials->coders->pdata[i], &layouts->grids[grid], &trial->tstates, refusal ? NULL : &refusal);
        if (trial->stream) {
            trial->bytes = (int)g_bytes_get_size(trial->stream);
            held = TRUE;
        }
    }
    if (!held)
        g_propagate_prefixed_error(error, g_steal_pointer(&refusal), _("room %d: "), layouts->first_room[grid]);
    return held;
}

static BalPacking *adopt(const BalTrials *trials, const Layouts *layouts, const BalChoice *choice)
{
    BalPacking *packing = g_new(BalPacking, 1);
    *packing = (BalPacking){.shape = choice->unpacker.coders[0]->shape,
                            .coders = g_ptr_array_ref(trials->coders),
                            .unpacker = choice->unpacker,
                            .rooms = g_new(BalPackedRoom, trials->room_count),
                            .cost = choice->cost,
                            .tstates = choice->tstates};

    for (int room = 0; room < trials->room_count; room++) {
        int grid = layouts->grid_of[room];
        int pick = bal_choice_pick(choice, trials, grid);
        const BalTrial *trial = bal_trials_at(trials, grid, pick);
        packing->rooms[room] = (BalPackedRoom){
            .coder = trials->coders->pdata[pick],
            .stream = g_bytes_ref(trial->stream),
            .same_as = layouts->first_room[grid] == room ? -1 : layouts->first_room[grid],
            .tstates = choice->lead_in[pick] + trial->tstates,
        };
    }
    return packing;
}

/* Lowers `*fastest` where it is the cap that fails. */
static BalPacking *pack_leaving_out(const Layouts *layouts, int left_out, int *fastest, GCancellable *cancellable,
                                    GError **error)
{
    const BalPackRequest *request = layouts->request;
    const BalShape shape = {request->width, request->height, request->empty, left_out};
    g_autoptr(GPtrArray) coders = g_ptr_array_new_with_free_func((GDestroyNotify)bal_coder_free);
    for (const BalEncoding *const *encoding = request->encodings; *encoding; encoding++)
        g_ptr_array_add(coders, bal_coder_new(*encoding, &shape, layouts->grids, layouts->count, cancellable));

    g_autoptr(BalTrials) trials = bal_trials_new(coders, layouts->count, request->room_count);
    for (int grid = 0; grid < layouts->count; grid++)
        if (g_cancellable_is_cancelled(cancellable) || !try_grid(trials, layouts, grid, error))
            return NULL;

    BalChoice choice;
    if (bal_choice_find(trials, request->max_tstates, request->free_scratch, cancellable, &choice))
        return adopt(trials, layouts, &choice);
    int least = bal_choice_find_least_cap(trials, cancellable);
    *fastest = MIN(*fastest, least);
    return NULL;
}

static void fail_too_slow(int cap, int fastest, GError **error)
{
    /* Rounded up, so that the figure works as a cap. */
    int hundredths = (int)(((gint64)fastest * 100 + BAL_FRAME_TSTATES - 1) / BAL_FRAME_TSTATES);
    g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_SLOW,
                _("the rooms cannot all be unpacked within %.3g frames; the fastest possible is %.2f frames"),
                (double)cap / BAL_FRAME_TSTATES, hundredths / 100.0);
}

BalPacking *bal_packing_new(const BalPackRequest *request, GCancellable *cancellable, GError **error)
{
    g_auto(Layouts) layouts = find_layouts(request);
    g_autoptr(BalPacking) best = NULL;
    g_autoptr(GError) refusal = NULL;
    int fastest = G_MAXINT;
    int candidates[2];

    for (int i = 0, count = list_left_out(&layouts, candidates); i < count; i++) {
        g_autoptr(BalPacking) packing =
            pack_leaving_out(&layouts, candidates[i], &fastest, cancellable, refusal ? NULL : &refusal);
        if (packing && (!best || packing->cost < best->cost ||
                        (packing->cost == best->cost && packing->tstates < best->tstates))) {
            g_clear_pointer(&best, bal_packing_free);
            best = g_steal_pointer(&packing);
        }
    }

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (!best && fastest < G_MAXINT)
        fail_too_slow(request->max_tstates, fastest, error);
    else if (!best)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return g_steal_pointer(&best);
}

void bal_packing_free(BalPacking *packing)
{
    for (int room = 0; room < packing->unpacker.room_count; room++)
        g_bytes_unref(packing->rooms[room].stream);
    g_free(packing->rooms);
    g_ptr_array_unref(packing->coders);
    g_free(packing);
}
