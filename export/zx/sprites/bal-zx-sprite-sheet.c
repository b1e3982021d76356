#include "bal-zx-sprite-sheet.h"

enum { PERMILLE = 1000 };

typedef struct {
    int number;
    int packed; /* of each thousand bytes, by itself */
} Candidate;

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    return ((const Candidate *)a)->packed - ((const Candidate *)b)->packed;
}

/* A packed sprite costs its bytes again once it is unpacked, so packing pays only for what fits in memory that the work
 * area has anyway. Those that shrink most get it first. */
static GArray *list_candidates(BalPlan *plan, const GPtrArray *images, int room)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (int number = 0; room > 0 && number < (int)images->len; number++) {
        const BalSpriteImages *sprite = images->pdata[number];
        BalImagePool pool = bal_image_pool_new(BAL_SHARE_EQUALS);
        int size = bal_image_pool_add(&pool, sprite).size;
        if (!sprite->sprite->stays_unpacked && size <= room) {
            int packed = plan->banking ? size : bal_plan_weigh_block(plan, pool.bytes->data, size).bytes;
            g_array_append_vals(candidates, &(Candidate){number, packed * PERMILLE / size}, 1);
        }
        bal_image_pool_clear(&pool);
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

static BalSpriteSheet *lay_out(GPtrArray *images, const GArray *candidates, int room, BalSharing sharing)
{
    BalSpriteSheet *sheet = g_malloc0(sizeof *sheet + images->len * sizeof *sheet->sprites);
    sheet->images = g_ptr_array_ref(images);
    sheet->count = (int)images->len;
    sheet->away = g_array_new(FALSE, FALSE, sizeof(BalShare));
    sheet->routines = bal_sprite_routines_new();
    for (BalWhereabouts where = 0; where < BAL_WHEREABOUTS_COUNT; where++)
        sheet->pools[where] = bal_image_pool_new(sharing);

    for (guint i = 0; i < candidates->len; i++) {
        int number = g_array_index(candidates, Candidate, i).number;
        const BalSpriteImages *own = images->pdata[number];
        BalPooledSprite pooled = bal_image_pool_try(&sheet->pools[BAL_AWAY], own);
        if (pooled.offset + pooled.size > room)
            continue;
        sheet->sprites[number].whereabouts = BAL_AWAY;
        sheet->sprites[number].pooled = bal_image_pool_add(&sheet->pools[BAL_AWAY], own);
        g_array_append_vals(sheet->away, &(BalShare){own->sprite->value.id, pooled.size}, 1);
    }
    for (int number = 0; number < sheet->count; number++) {
        BalSheetSprite *sprite = &sheet->sprites[number];
        sprite->images = images->pdata[number];
        if (sprite->whereabouts == BAL_IN_EXPORT)
            sprite->pooled = bal_image_pool_add(&sheet->pools[BAL_IN_EXPORT], sprite->images);
        for (BalVerb verb = 0; verb < BAL_VERB_COUNT; verb++)
            sprite->calls[verb] = bal_sprite_routines_ask(sheet->routines, sprite->images, sprite->pooled, verb);
    }
    return sheet;
}

static int count_bytes(BalPlan *plan, const BalSpriteSheet *sheet)
{
    g_autoptr(BalUnit) code = bal_unit_new("", BAL_PART_SPRITES);
    bal_sprite_routines_link(sheet->routines, code);
    const GByteArray *away = sheet->pools[BAL_AWAY].bytes;
    return bal_unit_count_bytes(code) + (int)sheet->pools[BAL_IN_EXPORT].bytes->len +
           (away->len && !plan->banking ? bal_plan_weigh_block(plan, away->data, (int)away->len).bytes : 0);
}

BalSpriteSheet *bal_sprite_sheet_new(BalPlan *plan, int room_away)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)bal_sprite_images_free);
    BalSharing most = BAL_SHARE_EQUALS;
    bal_for_each (BalSprite, sprite, plan->project->sprites) {
        g_ptr_array_add(images, bal_sprite_images_new(sprite));
        most = sprite->storage == BAL_STORAGE_MIRRORED ? BAL_SHARE_MIRRORS : most;
    }
    g_autoptr(GArray) candidates = list_candidates(plan, images, room_away);

    BalSpriteSheet *best = lay_out(images, candidates, room_away, BAL_SHARE_NOTHING);
    for (BalSharing sharing = BAL_SHARE_EQUALS; sharing <= most; sharing++) {
        BalSpriteSheet *sheet = lay_out(images, candidates, room_away, sharing);
        gboolean is_smaller = count_bytes(plan, sheet) < count_bytes(plan, best);
        bal_sprite_sheet_free(is_smaller ? best : sheet);
        best = is_smaller ? sheet : best;
    }
    return best;
}

void bal_sprite_sheet_free(BalSpriteSheet *sheet)
{
    for (BalWhereabouts where = 0; where < BAL_WHEREABOUTS_COUNT; where++)
        bal_image_pool_clear(&sheet->pools[where]);
    bal_sprite_routines_free(sheet->routines);
    g_array_unref(sheet->away);
    g_ptr_array_unref(sheet->images);
    g_free(sheet);
}
