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
        [BAL_PART_SPRITES] = N_("Sprites"), [BAL_PART_OBJECTS] = N_("Objects"),
        [BAL_PART_BUFFERS] = N_("Buffers"), [BAL_PART_RESERVED] = N_("Reserved"),
    };
    return _(titles[part]);
}

static const char *advise_on_rooms(const BalSettings *settings)
{
    if (!g_str_equal(settings->encoding, "auto"))
        return _("Let the encoding be chosen automatically.");
    if (settings->free_scratch < BAL_MOST_SCRATCH)
        return _("Lend 1,024 bytes of scratch, or simplify the largest rooms.");
    return settings->max_frames > 0 ? _("Raise the cap on frames, or simplify the largest rooms.")
                                    : _("Simplify the largest rooms.");
}

char *bal_plan_advise(const BalPlan *plan)
{
    static const char *const remedies[BAL_PART_COUNT] = {
        [BAL_PART_TILES] = N_("Remove tiles that are unused or nearly alike."),
        [BAL_PART_BACKGROUNDS] = N_("Repeat smaller pictures, or share them between rooms."),
        [BAL_PART_TABLES] = N_("Shorten the rooms’ titles, or remove tiles."),
        [BAL_PART_DRAWING] = N_("Use small drawing and plain backgrounds."),
        [BAL_PART_SPRITES] = N_("Move sprites by larger steps, so that fewer shifted frames are stored."),
        [BAL_PART_OBJECTS] = N_("Leave parts out of the objects’ order."),
        [BAL_PART_BUFFERS] = N_("Lend scratch, or make the rooms smaller."),
        [BAL_PART_RESERVED] = N_("Reserve less, or raise the limit."),
    };
    const int *parts = plan->budget.parts;
    BalPart largest = BAL_PART_ROOMS;
    for (BalPart part = 0; part < BAL_PART_COUNT; part++)
        largest = parts[part] > parts[largest] ? part : largest;
    return g_strdup_printf(_("The largest part is %s, at %d bytes. %s"), bal_part_get_title(largest), parts[largest],
                           remedies[largest] ? _(remedies[largest]) : advise_on_rooms(plan->project->settings));
}

static BalRoomCost *cost_rooms(const BalPacking *packing)
{
    BalRoomCost *costs = g_new0(BalRoomCost, packing->unpacker.room_count);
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
