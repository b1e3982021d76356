/* The table of buffers, and the map of the machine's memory with the example in it. */
#include "bal-listing.h"
#include "bal-plan-private.h"

#include <glib/gi18n.h>

enum { STACK_BYTES = 64 }; /* the most that the routines use */

/* The order of the rows is that of the addresses. A row of no bytes is left out, unless it is always named. */
void bal_plan_add_buffers(BalPlan *plan)
{
    const BalProject *project = plan->project;
    const BalTarget *target = plan->target;
    gboolean pages = bal_project_pages(project);
    gboolean hides = bal_techniques_get_stage(&project->techniques) == BAL_STAGE_BUFFER;
    gboolean packs = project->settings->packs_all;
    const char *scratch = packs ? "bal_work" : "bal_scratch";
    const BalBuffer rows[] = {
        {scratch, packs ? N_("Work Area") : N_("Space to Unpack In"), "rooms",
         .traits =
             BAL_BUFFER_IS_ALWAYS_NAMED | BAL_BUFFER_IS_NUMBER | BAL_BUFFER_STAYS_IN_VIEW | BAL_BUFFER_FOLLOWS_CODE,
         .size = bal_plan_count_work_bytes(plan), .boundary = BAL_PAGE_BYTES, .slot = BAL_MOST_SCRATCH,
         .lent = packs ? 0 : project->settings->free_scratch},
        {"bal_room_buffer", N_("Room Buffer"), "rooms",
         .traits = BAL_BUFFER_STAYS_IN_VIEW | BAL_BUFFER_FOLLOWS_CODE | BAL_BUFFER_IS_LINKED,
         .size_name = "BAL_ROOM_CELLS", .size = bal_shape_count_cells(&plan->packing->shape),
         .slot = 4 * BAL_PAGE_BYTES},
        {"bal_bank_state", N_("System"), "rooms", .traits = BAL_BUFFER_STAYS_IN_VIEW | BAL_BUFFER_IS_SYSTEMS,
         .size = pages, .address = target->ram.bank_state},
        /* A room is unpacked before it is drawn, so this may be lent as scratch. */
        {"bal_hidden_screen", N_("Hidden Screen"), "draw", .may_share = packs ? NULL : scratch,
         .size = hides ? target->hidden_screen_bytes : 0, .boundary = target->hidden_screen_boundary},
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(rows) <= BAL_MOST_BUFFERS);

    BalMemory *memory = &plan->memory;
    *memory = (BalMemory){.ceiling = pages ? BAL_BANK_ADDRESS : BAL_END_OF_MEMORY};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        if (rows[i].size || rows[i].traits & BAL_BUFFER_IS_ALWAYS_NAMED)
            memory->buffers[memory->count++] = rows[i];
    bal_memory_place_by_default(memory, &target->ram);
}

/* Adds a region of main memory, and returns where it ends. */
static int add(BalPlan *plan, BalMemoryRegion region)
{
    region.bank = BAL_NO_BANK;
    bal_memory_regions_add(plan->regions, region);
    return region.address + region.size;
}

/* The example up to the end of the game that it includes. Returns where that ends, and sets where it began. */
static int add_program(BalPlan *plan, int *origin)
{
    const BalListing listing = bal_plan_get_listing(plan);
    const GArray *own = bal_listing_find(&listing, "example")->items;
    int next = 0;
    for (guint i = 0; i < own->len && g_array_index(own, BalItem, i).kind != BAL_ITEM_INCLUDE; i++) {
        const BalItem *item = &g_array_index(own, BalItem, i);
        if (item->kind == BAL_ITEM_ORIGIN)
            next = *origin = item->number;
        next = add(plan, (BalMemoryRegion){_("Program"), BAL_MEMORY_PROGRAM, next, .size = item->size});
    }
    g_autoptr(GPtrArray) items = bal_listing_flatten(&listing, bal_listing_find(&listing, "game"));
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        if (item->size)
            next = add(plan, (BalMemoryRegion){bal_part_get_title(item->part), BAL_MEMORY_EXPORT, next, item->size,
                                               .part = item->part});
    }
    return next;
}

static void add_banks(BalPlan *plan)
{
    for (int bank = 0; plan->banking && bank < BAL_BANK_COUNT; bank++) {
        int rooms = plan->banking->room_bytes[bank];
        bal_memory_regions_add(plan->regions, (BalMemoryRegion){bal_part_get_title(BAL_PART_ROOMS), BAL_MEMORY_EXPORT,
                                                                BAL_BANK_ADDRESS, rooms, bank, .part = BAL_PART_ROOMS});
        bal_memory_regions_add(plan->regions,
                               (BalMemoryRegion){_("Other Assets"), BAL_MEMORY_EXPORT, BAL_BANK_ADDRESS + rooms,
                                                 plan->banking->bytes[bank] - rooms, bank, .part = BAL_PART_GRAPHICS});
    }
    if (bal_techniques_get_stage(&plan->project->techniques) == BAL_STAGE_SHADOW_SCREEN)
        bal_memory_regions_add(plan->regions,
                               (BalMemoryRegion){_("Shadow Screen"), BAL_MEMORY_SCREEN, BAL_BANK_ADDRESS,
                                                 plan->target->hidden_screen_bytes, .bank = BAL_SHADOW_BANK});
}

void bal_plan_map_regions(BalPlan *plan)
{
    const BalRam *ram = &plan->target->ram;
    for (const BalMemoryRegion *fixed = ram->system; fixed->title; fixed++)
        add(plan, (BalMemoryRegion){_(fixed->title), fixed->kind, fixed->address, .size = fixed->size});

    int origin = 0;
    int next = add_program(plan, &origin);
    /* A project says how much it reserves and not where, so it is shown next after the game. */
    bal_for_each (BalReservation, reserved, plan->project->settings->reserved)
        next = add(plan, (BalMemoryRegion){reserved->name, BAL_MEMORY_RESERVED, next, reserved->bytes,
                                           .part = BAL_PART_RESERVED});
    add(plan, (BalMemoryRegion){_("Stack"), BAL_MEMORY_STACK, (ram->stack_top ? ram->stack_top : origin) - STACK_BYTES,
                                .size = STACK_BYTES});

    for (int i = 0; i < plan->memory.count; i++) {
        const BalBuffer *buffer = &plan->memory.buffers[i];
        if (!(buffer->traits & BAL_BUFFER_IS_SYSTEMS))
            add(plan, (BalMemoryRegion){_(buffer->title), BAL_MEMORY_BUFFER, buffer->address, buffer->size,
                                        .part = BAL_PART_BUFFERS});
    }
    add_banks(plan);
    bal_memory_regions_settle(plan->regions);
}
