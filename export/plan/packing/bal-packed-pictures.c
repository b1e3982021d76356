#include "bal-packed-pictures.h"

#include "bal-blocks.h"

/* Below this, packing never pays for the code that goes with it. */
enum { LEAST_BYTES = 32 };
enum { HEADER_BYTES = 2 }; /* the columns and rows that a band may begin with */

BalPictureOwner bal_plan_find_picture_owner(const BalPlan *plan, BalId source)
{
    const BalBackdrop *backdrop = bal_list_find(plan->project->backdrops, source);
    if (backdrop)
        return (BalPictureOwner){source, backdrop->stays_unpacked};
    bal_for_each (BalTileset, tileset, plan->project->tilesets)
        if (bal_list_index(tileset->tiles, source) >= 0)
            return (BalPictureOwner){tileset->value.id, tileset->stays_unpacked};
    return (BalPictureOwner){BAL_NO_ID, TRUE};
}

GBytes *bal_plan_encode_picture(const BalPlan *plan, const BalTileset *tileset, const BalPicture *picture)
{
    g_autoptr(BalUnit) unit = bal_unit_new("", BAL_PART_GRAPHICS);
    plan->target->add_picture(plan, unit, tileset, picture);
    GByteArray *bytes = g_byte_array_new();
    for (guint i = 0; i < unit->items->len; i++) {
        const BalItem *item = &g_array_index(unit->items, BalItem, i);
        g_byte_array_append(bytes, g_bytes_get_data(item->bytes, NULL), item->size);
    }
    return g_byte_array_free_to_bytes(bytes);
}

void bal_bands_free(BalBands *bands)
{
    g_ptr_array_unref(bands->blocks);
    g_free(bands);
}

int bal_plan_locate_bands(const BalPlan *plan)
{
    return plan->target->count_stage_scratch(plan->project);
}

/* A game may lend its hidden screen as the scratch, which then holds the room that is being drawn. */
static gboolean may_draw_on_scratch(const BalProject *project)
{
    return !project->settings->packs_all && bal_techniques_get_stage(&project->techniques) == BAL_STAGE_BUFFER;
}

/* Bands of even height pack better than tall ones and a sliver. Returns 0 where not even a row fits. */
static int count_band_rows(const BalPlan *plan, const BalPicture *picture, int size)
{
    int room = plan->picture_scratch - bal_plan_locate_bands(plan);
    if (size <= room)
        return picture->rows;
    /* A picture that lies in video memory is known there only as a whole. */
    int most = plan->stores->len ? 0 : (room - HEADER_BYTES) / (size / picture->rows);
    if (most <= 0)
        return 0;
    int count = (picture->rows + most - 1) / most;
    return (picture->rows + count - 1) / count;
}

BalBands *bal_plan_cut_bands(BalPlan *plan, const BalTileset *tileset, const BalPicture *picture,
                             BalPictureEncoder encode, int entry_bytes)
{
    g_autoptr(GBytes) whole = encode(plan, tileset, picture);
    int size = (int)g_bytes_get_size(whole);
    /* Where tiles are loaded a picture has no bands, and one cell that changes is not worth unpacking it all. */
    if (size < LEAST_BYTES || (plan->has_changes && plan->stores->len) || may_draw_on_scratch(plan->project))
        return NULL;
    plan->has_large_pictures = TRUE;
    int rows = count_band_rows(plan, picture, size);
    if (rows == 0)
        return NULL;

    g_autoptr(BalBands) bands = g_new(BalBands, 1);
    *bands = (BalBands){g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref), 0, 0};
    int packed = 0;
    for (int top = 0; top < picture->rows; top += rows) {
        g_autoptr(BalPicture) part =
            bal_picture_crop(picture, (BalRect){0, top, picture->columns, MIN(rows, picture->rows - top)});
        GBytes *band = encode(plan, tileset, part);
        int band_size = (int)g_bytes_get_size(band);
        BalBlockCost cost = bal_plan_weigh_block(plan, g_bytes_get_data(band, NULL), band_size);
        g_ptr_array_add(bands->blocks, band);
        bands->most_bytes = MAX(bands->most_bytes, band_size);
        bands->tstates += cost.tstates;
        packed += cost.bytes + entry_bytes;
    }
    return packed < size ? g_steal_pointer(&bands) : NULL;
}

const char *bal_plan_add_band(BalPlan *plan, BalUnit *unit, GHashTable *stored, const char *format, GBytes *band)
{
    char *label = g_hash_table_lookup(stored, band);
    if (!label) {
        label = g_strdup_printf(format, g_hash_table_size(stored));
        g_hash_table_insert(stored, g_bytes_ref(band), label);
        bal_plan_add_block(plan, unit, label, g_bytes_get_data(band, NULL), (int)g_bytes_get_size(band), NULL);
    }
    return label;
}

void bal_plan_use_bands(BalPlan *plan, int bytes, int tstates, gboolean before_tiles)
{
    int end = bytes ? bal_plan_locate_bands(plan) + bytes : 0;
    gboolean has_work = plan->project->settings->packs_all;
    bal_symbols_set(plan->symbols, "BAL_BANDS_AT", bal_plan_locate_bands(plan));
    if (has_work)
        bal_plan_use_work(plan, end, tstates);
    if (has_work && plan->has_changes && bytes)
        plan->work.kept = plan->work.spare = end;
    if (!has_work || before_tiles)
        plan->drawing_scratch = MAX(plan->drawing_scratch, end);
}
