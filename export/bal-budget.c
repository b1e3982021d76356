#include "bal-plan-private.h"

#include <glib/gi18n.h>

const BalBudget *bal_plan_get_budget(const BalPlan *plan)
{
    return &plan->budget;
}

const char *bal_part_get_title(BalPart part)
{
    static const char *const titles[BAL_PART_COUNT] = {
        [BAL_PART_ROOMS] = N_("Rooms"),     [BAL_PART_DECODERS] = N_("Decoders"),
        [BAL_PART_TILES] = N_("Tiles"),     [BAL_PART_BACKGROUNDS] = N_("Backgrounds"),
        [BAL_PART_TABLES] = N_("Tables"),   [BAL_PART_DRAWING] = N_("Drawing"),
        [BAL_PART_BUFFERS] = N_("Buffers"), [BAL_PART_RESERVED] = N_("Reserved"),
    };
    return _(titles[part]);
}

static BalRoomCost *cost_rooms(const BalPacking *packing)
{
    BalRoomCost *costs = g_new(BalRoomCost, packing->unpacker.room_count);
    for (int number = 0; number < packing->unpacker.room_count; number++) {
        const BalPackedRoom *room = &packing->rooms[number];
        costs[number] = (BalRoomCost){
            .encoding = room->coder->encoding->name,
            .bytes = room->same_as < 0 ? (int)g_bytes_get_size(room->stream) : 0,
            .same_as = room->same_as,
            .unpack_tstates = room->tstates,
        };
    }
    return costs;
}

/* A new room is taken to cost the average of those that have cells of their own, and its entries in the tables. */
static int count_more_rooms(const BalBudget *budget, int index_bytes)
{
    double cells = 0;
    int distinct = 0;
    for (int number = 0; number < budget->room_count; number++) {
        cells += budget->rooms[number].bytes;
        distinct += budget->rooms[number].same_as < 0;
    }
    int fitting =
        (int)((budget->limit - budget->total) / (cells / MAX(distinct, 1) + index_bytes + BAL_DIRECTION_COUNT));
    return CLAMP(fitting, 0, BAL_MAX_ROOMS - budget->room_count);
}

void bal_plan_sum_budget(BalPlan *plan)
{
    BalBudget *budget = &plan->budget;
    for (guint i = 0; i < plan->units->len; i++) {
        const BalUnit *unit = plan->units->pdata[i];
        for (guint j = 0; j < unit->items->len; j++) {
            const BalItem *item = &g_array_index(unit->items, BalItem, j);
            budget->parts[item->part] += item->size;
            budget->bytes += item->size;
        }
    }
    const BalSettings *settings = plan->project->settings;
    int scratch = bal_unpacker_count_scratch(&plan->packing->unpacker);
    budget->ram_bytes = bal_shape_count_cells(&plan->packing->shape) + MAX(scratch - settings->free_scratch, 0);
    budget->parts[BAL_PART_BUFFERS] = budget->ram_bytes;
    budget->rooms_bytes = budget->parts[BAL_PART_ROOMS] + budget->parts[BAL_PART_DECODERS];
    for (int i = 0; i < bal_list_length(settings->reserved); i++)
        budget->parts[BAL_PART_RESERVED] += ((const BalReservation *)settings->reserved->items[i])->bytes;
    budget->total = budget->bytes + budget->ram_bytes + budget->parts[BAL_PART_RESERVED];
    budget->scratch_bytes = scratch;
    budget->limit = settings->memory_limit;
    budget->room_count = bal_project_count_rooms(plan->project);
    budget->rooms = cost_rooms(plan->packing);
    budget->more_rooms = count_more_rooms(budget, plan->packing->unpacker.compact ? 1 : 2);
    for (int number = 0; number < budget->room_count; number++)
        budget->slowest_tstates = MAX(budget->slowest_tstates, budget->rooms[number].unpack_tstates);
}
