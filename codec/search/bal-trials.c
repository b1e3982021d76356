#include "bal-trials.h"

#include <glib/gi18n.h>

BalLayouts bal_layouts_find(const BalPackRequest *request)
{
    int rooms = request->room_count;
    gsize size = bal_shape_count_cells(&request->shape);
    BalLayouts layouts = {request, g_new0(BalGrid, rooms), g_new(int, rooms), 0};
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    for (int room = 0; room < rooms; room++) {
        const BalGrid grid = {.cells = request->cells + room * size, .room = room, .pin = request->pins[room]};
        GString *both = g_string_new_len((const char *)grid.cells, (gssize)size);
        g_autoptr(GBytes) key = g_string_free_to_bytes(g_string_append(both, grid.pin ? grid.pin->name : ""));
        if (!g_hash_table_contains(seen, key)) {
            g_hash_table_insert(seen, g_bytes_ref(key), GINT_TO_POINTER(layouts.count));
            layouts.grids[layouts.count++] = grid;
        }
        layouts.grid_of[room] = GPOINTER_TO_INT(g_hash_table_lookup(seen, key));
    }
    return layouts;
}

void bal_layouts_clear(BalLayouts *layouts)
{
    g_free(layouts->grids);
    g_free(layouts->grid_of);
}

static gboolean may_take(const BalGrid *grid, const BalCoder *coder)
{
    return !grid->pin || grid->pin == coder->encoding;
}

static void try_coder(BalTrials *trials, int column, GCancellable *cancellable)
{
    const BalLayouts *layouts = trials->layouts;
    const BalCoder *coder = trials->coders->pdata[column];
    for (int grid = 0; grid < layouts->count && !g_cancellable_is_cancelled(cancellable); grid++) {
        BalTrial *trial = bal_trials_at(trials, grid, column);
        if (may_take(&layouts->grids[grid], coder))
            trial->stream = bal_coder_pack(coder, &layouts->grids[grid], &trial->tstates, NULL);
        if (!trial->stream)
            continue;
        trial->bytes = (int)g_bytes_get_size(trial->stream);
        int parent =
            coder->encoding->get_parent ? coder->encoding->get_parent(g_bytes_get_data(trial->stream, NULL)) : -1;
        trial->parent = parent < 0 ? -1 : layouts->grid_of[parent];
        if (parent >= 0)
            bal_trials_at(trials, trial->parent, column)->is_parent = TRUE;
    }
}

static void copy_column(BalTrials *trials, const BalTrials *earlier, int column)
{
    trials->coders->pdata[column] = bal_coder_ref(earlier->coders->pdata[column]);
    for (int grid = 0; grid < trials->layouts->count; grid++) {
        BalTrial *trial = bal_trials_at(trials, grid, column);
        *trial = *bal_trials_at(earlier, grid, column);
        trial->stream = trial->stream ? g_bytes_ref(trial->stream) : NULL;
    }
}

static void release_coder(gpointer coder)
{
    if (coder)
        bal_coder_unref(coder);
}

/* Those that some grid may take. */
static int list_encodings(const BalLayouts *layouts, const BalEncoding *wanted[BAL_MAX_ENCODINGS])
{
    int count = 0;
    for (const BalEncoding *const *encoding = bal_encodings; *encoding; encoding++)
        for (int grid = 0; grid < layouts->count; grid++)
            if (!layouts->grids[grid].pin || layouts->grids[grid].pin == *encoding) {
                wanted[count++] = *encoding;
                break;
            }
    return count;
}

static gboolean minds(const BalEncoding *encoding, const BalShape *earlier, const BalShape *shape)
{
    return (encoding->sparse && earlier->left_out != shape->left_out) ||
           (encoding->weighs_scratch && earlier->free_scratch != shape->free_scratch);
}

static void rank(BalTrials *trials, int grid)
{
    BalRanking *ranking = &trials->rankings[grid];
    for (int coder = 0; coder < (int)trials->coders->len; coder++) {
        BalTrial *trial = bal_trials_at(trials, grid, coder);
        if (!trial->stream)
            continue;
        trial->links = 0;
        for (int link = grid; link >= 0; link = bal_trials_at(trials, link, coder)->parent)
            trial->links++;
        ranking->parent_in |= (guint32)trial->is_parent << coder;
        int place = ranking->count++;
        for (; place > 0 && bal_trials_at(trials, grid, ranking->coders[place - 1])->bytes > trial->bytes; place--)
            ranking->coders[place] = ranking->coders[place - 1];
        ranking->coders[place] = (guint8)coder;
    }
}

BalTrials *bal_trials_new(const BalLayouts *layouts, const BalShape *shape, const BalTrials *earlier,
                          GCancellable *cancellable)
{
    const BalEncoding *wanted[BAL_MAX_ENCODINGS];
    int count = list_encodings(layouts, wanted);
    g_autoptr(BalTrials) trials = g_new(BalTrials, 1);
    *trials = (BalTrials){layouts, *shape, g_ptr_array_new_with_free_func(release_coder),
                          g_new0(BalTrial, layouts->count * count), g_new0(BalRanking, layouts->count)};
    g_ptr_array_set_size(trials->coders, count);

    for (int column = 0; column < count && !g_cancellable_is_cancelled(cancellable); column++) {
        if (earlier && !minds(wanted[column], &earlier->shape, shape)) {
            copy_column(trials, earlier, column);
        } else {
            trials->coders->pdata[column] =
                bal_coder_new(wanted[column], shape, layouts->grids, layouts->count, cancellable);
            try_coder(trials, column, cancellable);
        }
        if (layouts->request->percent && !earlier)
            g_atomic_int_set(layouts->request->percent, 100 * (column + 1) / (count + 1));
    }
    if (g_cancellable_is_cancelled(cancellable))
        return NULL;
    for (int grid = 0; grid < layouts->count; grid++)
        rank(trials, grid);
    return g_steal_pointer(&trials);
}

void bal_trials_free(BalTrials *trials)
{
    for (guint i = 0; i < trials->layouts->count * trials->coders->len; i++)
        g_bytes_unref(trials->table[i].stream);
    g_free(trials->table);
    g_free(trials->rankings);
    g_ptr_array_unref(trials->coders);
    g_free(trials);
}

gboolean bal_trials_check(const BalTrials *trials, GError **error)
{
    /* Only a pinned grid can fail, since “raw” holds any. */
    for (int grid = 0; grid < trials->layouts->count; grid++)
        for (int column = 0; column < (int)trials->coders->len; column++) {
            const BalGrid *pinned = &trials->layouts->grids[grid];
            const BalCoder *coder = trials->coders->pdata[column];
            if (pinned->pin != coder->encoding || bal_trials_at(trials, grid, column)->stream)
                continue;
            g_bytes_unref(bal_coder_pack(coder, pinned, NULL, error));
            g_prefix_error(error, _("room %d: "), pinned->room);
            return FALSE;
        }
    return TRUE;
}
