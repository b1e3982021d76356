#include "bal-budget.h"

#include "bal-plan-private.h"

#include <glib/gi18n.h>

const BalBudget *bal_plan_get_budget(const BalPlan *plan)
{
    return &plan->budget;
}

char *bal_plan_describe_video(const BalPlan *plan, int tileset, int *bytes)
{
    if (tileset >= (int)plan->stores->len)
        return NULL;
    const BalStore *store = plan->stores->pdata[tileset];
    *bytes = store->video_bytes;
    return bal_store_describe_use(store);
}

char *bal_plan_describe_time(const BalPlan *plan)
{
    const BalClock *clock = &plan->project->machine->clock;
    double time = bal_machine_get_milliseconds(plan->project->machine, plan->budget.slowest_tstates);
    double tstates = time * clock->hertz / 1000;
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("The slowest room unpacks in %.1f ms: %.1f frames at %.0f Hz"), time,
                    tstates / clock->frame_tstates, (double)clock->hertz / clock->frame_tstates);
    if (clock->other_frame_tstates)
        g_string_append_printf(text, _(", or %.1f at %.0f Hz"), tstates / clock->other_frame_tstates,
                               (double)clock->hertz / clock->other_frame_tstates);
    if (clock->contention_percent)
        g_string_append_printf(text, _(", or up to %.1f in contended memory, such as that below 32768"),
                               tstates * (100 + clock->contention_percent) / 100 / clock->frame_tstates);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static const char *advise_on_rooms(const BalSettings *settings)
{
    if (!g_str_equal(settings->encoding, "auto"))
        return _("Let the encoding be chosen automatically.");
    if (!settings->packs_all && settings->free_scratch < BAL_MOST_SCRATCH)
        return _("Lend 1,024 bytes of spare memory, or simplify the largest rooms.");
    return settings->max_frames > 0 ? _("Raise the cap on frames, or simplify the largest rooms.")
                                    : _("Simplify the largest rooms.");
}

char *bal_plan_advise(const BalPlan *plan)
{
    const int *parts = plan->budget.parts;
    BalPart largest = BAL_PART_ROOMS;
    for (BalPart part = 0; part < BAL_PART_COUNT; part++)
        largest = parts[part] > parts[largest] ? part : largest;
    return g_strdup_printf(_("The largest part is %s, at %d bytes. %s"), bal_part_get_title(largest), parts[largest],
                           bal_parts[largest].advice ? _(bal_parts[largest].advice)
                                                     : advise_on_rooms(plan->project->settings));
}

static BalRoomCost *cost_rooms(const BalPlan *plan)
{
    const BalPacking *packing = plan->packing;
    BalRoomCost *costs = g_new0(BalRoomCost, packing->unpacker.room_count);
    for (int number = 0; number < packing->unpacker.room_count; number++) {
        const BalPackedRoom *room = &packing->rooms[number];
        costs[number] = (BalRoomCost){
            .encoding = room->coder->encoding->name,
            .bytes = room->same_as < 0 ? (int)g_bytes_get_size(room->stream) : 0,
            .same_as = room->same_as,
            .unpack_tstates = room->tstates,
            .bank = plan->banking ? plan->banking->rooms[number].bank : BAL_NO_BANK,
        };
    }
    return costs;
}

/* A new room is taken to cost the average of those that have cells of their own, and its entries in the tables. */
static int count_more_rooms(const BalPlan *plan)
{
    const BalBudget *budget = &plan->budget;
    double cells = 0;
    int distinct = 0;
    for (int number = 0; number < budget->room_count; number++) {
        cells += budget->rooms[number].bytes;
        distinct += budget->rooms[number].same_as < 0;
    }
    int free_in_banks = 0;
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        if (bal_project_get_open_banks(plan->project) >> bank & 1)
            free_in_banks += bal_bank_get_capacity(plan->project, bank) - budget->banks[bank];

    int entries = bal_unpacker_count_index_entry(&plan->packing->unpacker) + plan->table_bytes_per_room;
    if (plan->project->techniques.scrolling)
        entries += bal_shape_count_cells(&plan->packing->shape);
    int spare = budget->limit - budget->total;
    int fitting = MIN((int)((spare + free_in_banks) / (cells / MAX(distinct, 1) + entries)), spare / entries);
    return CLAMP(fitting, 0, BAL_MAX_ROOMS - budget->room_count);
}

static void sum_units(BalBudget *budget, const GPtrArray *units)
{
    for (guint i = 0; i < units->len; i++) {
        const BalUnit *unit = units->pdata[i];
        for (guint j = 0; j < unit->items->len; j++) {
            const BalItem *item = &g_array_index(unit->items, BalItem, j);
            if (item->part != BAL_PART_IN_BANK) {
                budget->parts[item->part] += item->size;
                budget->bytes += item->size;
            }
        }
    }
}

/* An MSX2 has all of its video memory or half of it. The screen takes the first page, and hidden drawing the last. */
static int count_video_needed(const BalPlan *plan)
{
    const BalMachine *machine = plan->project->machine;
    int page = plan->target->page_bytes;
    gboolean has_stage = bal_techniques_get_stage(&plan->project->techniques) != BAL_STAGE_SCREEN;
    gboolean fits_half = page && !has_stage && page + plan->budget.video_bytes <= machine->video_bytes / 2;
    return fits_half ? machine->video_bytes / 2 : machine->video_bytes;
}

void bal_plan_sum_budget(BalPlan *plan)
{
    const BalProject *project = plan->project;
    const BalSettings *settings = project->settings;
    BalBudget *budget = &plan->budget;
    g_free((gpointer)budget->rooms);
    *budget = (BalBudget){.limit = settings->memory_limit,
                          .is_in_rom = plan->target->is_in_rom,
                          .scratch_bytes = bal_plan_count_scratch(plan),
                          .open_banks = bal_project_get_open_banks(project),
                          .room_count = bal_project_count_rooms(project),
                          .rooms = cost_rooms(plan)};
    sum_units(budget, plan->units);
    for (guint i = 0; i < plan->stores->len; i++) {
        const BalStore *store = plan->stores->pdata[i];
        budget->video_bytes = MAX(budget->video_bytes, store->video_bytes);
        budget->video_limit = store->video_limit;
    }
    budget->video_needed = count_video_needed(plan);
    for (int bank = 0; plan->banking && bank < BAL_BANK_COUNT; bank++) {
        budget->banks[bank] = plan->banking->bytes[bank];
        budget->open_banks |= (budget->banks[bank] > 0) << bank;
    }

    budget->ram_bytes = bal_memory_count_cost(&plan->memory);
    budget->parts[BAL_PART_BUFFERS] = budget->is_in_rom ? 0 : budget->ram_bytes;
    budget->rooms_bytes = budget->parts[BAL_PART_ROOMS] + budget->parts[BAL_PART_DECODERS];
    bal_for_each (BalReservation, region, settings->reserved)
        budget->parts[BAL_PART_RESERVED] += region->bytes;
    budget->total = budget->bytes + budget->parts[BAL_PART_BUFFERS] + budget->parts[BAL_PART_RESERVED];
    budget->more_rooms = count_more_rooms(plan);
    for (int number = 0; number < budget->room_count; number++)
        budget->slowest_tstates = MAX(budget->slowest_tstates, budget->rooms[number].unpack_tstates);
}
