#include "bal-trade-off.h"

#include "bal-plan-private.h"

BalTradeOff bal_plan_get_trade_off(const BalPlan *plan)
{
    const BalSettings *settings = plan->project->settings;
    const BalUnpacker *unpacker = &plan->packing->unpacker;
    BalTradeOff trade_off = {settings->max_frames, settings->free_scratch, plan->packing->cost,
                             plan->budget.slowest_tstates, NULL};
    for (int i = 0, most = -1; i < unpacker->count; i++) {
        int rooms = 0;
        for (int room = 0; room < unpacker->room_count; room++)
            rooms += plan->packing->rooms[room].coder == unpacker->coders[i];
        trade_off.encoding = rooms > most ? unpacker->coders[i]->encoding->name : trade_off.encoding;
        most = MAX(most, rooms);
    }
    return trade_off;
}

/* A round figure well below the last; or -1. */
static double find_next_cap(const BalTradeOff *last)
{
    static const double caps[] = {25, 15, 10, 7, 5, 3, 2, 1.5, 1, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05};
    if (last->bytes == 0)
        return 0;
    for (gsize i = 0; i < G_N_ELEMENTS(caps); i++)
        if (caps[i] * BAL_FRAME_TSTATES < 0.9 * last->slowest_tstates)
            return caps[i];
    return -1;
}

gboolean bal_trade_off_step(BalTradeOff *trade_off, const BalProject *project, const BalPlan *earlier,
                            GCancellable *cancellable)
{
    const BalTradeOff next = {.max_frames = find_next_cap(trade_off), .free_scratch = trade_off->free_scratch};
    if (next.max_frames < 0)
        return FALSE;
    g_autoptr(BalProject) draft = bal_value_copy(project);
    bal_trade_off_adopt(&next, draft);
    g_autoptr(BalPlan) plan = bal_plan_new_after(draft, earlier, NULL, cancellable, NULL);
    if (plan)
        *trade_off = bal_plan_get_trade_off(plan);
    return plan != NULL;
}

void bal_trade_off_adopt(const BalTradeOff *trade_off, BalProject *draft)
{
    BalSettings *settings = bal_project_edit_settings(draft);
    settings->max_frames = trade_off->max_frames;
    settings->free_scratch = trade_off->free_scratch;
    bal_text_set(&settings->encoding, "auto");
}

static int count_stage_scratch(const BalProject *project)
{
    return bal_target_for(project->machine)->count_stage_scratch(project);
}

gboolean bal_trade_offs_alike(const BalProject *project, const BalProject *other)
{
    /* With everything packed, the rooms borrow a work area whose size depends on the other assets. */
    gboolean has_same_work = project->settings->packs_all == other->settings->packs_all &&
                             (!project->settings->packs_all ||
                              (project->sprites == other->sprites && project->object_types == other->object_types));
    return has_same_work && project->rooms == other->rooms && project->layouts == other->layouts &&
           project->tilesets == other->tilesets && project->settings->free_scratch == other->settings->free_scratch &&
           g_str_equal(project->settings->zx0_routine, other->settings->zx0_routine) &&
           project->settings->zx0_format == other->settings->zx0_format &&
           bal_project_is_banked(project) == bal_project_is_banked(other) &&
           count_stage_scratch(project) == count_stage_scratch(other);
}
