/* The choices whose worth shows only in the whole export. Each is weighed by laying the plan out again. */
#include "bal-object-order.h"
#include "bal-plan-private.h"

#include <glib/gi18n.h>

static gboolean enters_in_time(const BalPlan *plan)
{
    return plan->work.tstates + plan->packing->added_tstates <= BAL_PACKING_TSTATES;
}

/* Sharing costs a larger routine and a copy of each tile that is a background, so the two ways are weighed whole. */
static void try_shared_cells(BalPlan *plan, guint kept_notes)
{
    if (plan->project->settings->draws_fast) {
        bal_add_note(plan->notes, _("Tiles do not share their cells, since fast drawing needs them whole."));
        return;
    }
    plan->cells = bal_shared_cells_new(plan->project);
    if (!plan->cells) {
        bal_add_note(plan->notes, _("Tiles do not share their cells, since more than 256 of those differ."));
        return;
    }
    int whole_bytes = plan->budget.bytes;
    if (plan->project->area.tile_size > BAL_CHAR_SIZE && bal_plan_lay_out(plan, kept_notes, NULL))
        plan->budget.saved_by_sharing = MAX(whole_bytes - plan->budget.bytes, 0);
    if (plan->budget.saved_by_sharing == 0) {
        g_clear_pointer(&plan->cells, bal_shared_cells_free);
        bal_plan_lay_out(plan, kept_notes, NULL);
    }
}

/* Packing a part costs a decoder and a place to unpack it, which the parts share, so each way is weighed whole,
 * with each of the search's offers for the rooms. */
static void choose_what_to_pack(BalPlan *plan, guint kept_notes)
{
    enum { TILES = 1, OBJECTS = 2, SPRITES = 4 };
    const BalProject *project = plan->project;
    /* In play the sprites have the tiles' place. */
    gboolean draws_in_play = project->techniques.scrolling || plan->redraws_cells;
    int possible = (draws_in_play && !plan->target->is_in_rom ? 0 : TILES) |
                   (bal_project_has_objects(project) ? OBJECTS : 0) | (bal_list_length(project->sprites) ? SPRITES : 0);
    BalSharedCells *cells = plan->cells;
    BalWork best = plan->work;
    BalPacking *best_rooms = plan->packing;
    int least = plan->budget.total + best_rooms->wait_bytes;
    int saved_by_sharing = plan->budget.saved_by_sharing;
    for (int way = 1; bal_packing_get_offer(best_rooms, way / (possible + 1)); way++) {
        int parts = way % (possible + 1);
        plan->packing = bal_packing_get_offer(best_rooms, way / (possible + 1));
        plan->work = (BalWork){.packs_tiles = (parts & TILES) != 0,
                               .packs_objects = (parts & OBJECTS) != 0,
                               .packs_sprites = (parts & SPRITES) != 0};
        plan->cells = plan->work.packs_tiles ? NULL : cells;
        if (parts & ~possible || !bal_plan_lay_out(plan, kept_notes, NULL))
            continue;
        if (plan->budget.total + plan->packing->wait_bytes < least && enters_in_time(plan)) {
            least = plan->budget.total + plan->packing->wait_bytes;
            best = plan->work;
            best_rooms = plan->packing;
        }
    }
    plan->work = best;
    plan->packing = best_rooms;
    plan->cells = cells;
    if (best.packs_tiles) {
        g_clear_pointer(&plan->cells, bal_shared_cells_free);
    }
    bal_plan_lay_out(plan, kept_notes, NULL);
    plan->budget.saved_by_sharing = plan->cells ? saved_by_sharing : 0;
}

/* A picture is packed in bands that fit the scratch. Taller bands pack better, but that scratch has its cost. */
static void choose_picture_scratch(BalPlan *plan, guint kept_notes)
{
    const int sizes[] = {bal_plan_count_scratch(plan), BAL_MOST_SCRATCH / 2, BAL_MOST_SCRATCH};
    int saved_by_sharing = plan->budget.saved_by_sharing;
    int least = plan->budget.total;
    int best = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        plan->picture_scratch = sizes[i];
        if (bal_plan_lay_out(plan, kept_notes, NULL) && plan->budget.total < least && enters_in_time(plan)) {
            least = plan->budget.total;
            best = sizes[i];
        }
    }
    if (best != plan->picture_scratch) {
        plan->picture_scratch = best;
        bal_plan_lay_out(plan, kept_notes, NULL);
    }
    plan->budget.saved_by_sharing = saved_by_sharing;
}

void bal_plan_make_choices(BalPlan *plan, guint kept_notes)
{
    if (plan->project->techniques.shares_cells && !plan->target->tile_tables)
        try_shared_cells(plan, kept_notes);
    if (plan->project->settings->packs_all)
        choose_what_to_pack(plan, kept_notes);
    if (plan->has_large_pictures)
        choose_picture_scratch(plan, kept_notes);
}
