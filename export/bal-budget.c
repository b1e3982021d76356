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
        [BAL_PART_BUFFERS] = N_("Buffers"),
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
static int count_more_rooms(const BalBudget *budget)
{
    enum { INDEX_BYTES = 2 };
    double cells = 0;
    int distinct = 0;
    for (int number = 0; number < budget->room_count; number++) {
        cells += budget->rooms[number].bytes;
        distinct += budget->rooms[number].same_as < 0;
    }
    int fitting =
        (int)((budget->limit - budget->total) / (cells / MAX(distinct, 1) + INDEX_BYTES + BAL_DIRECTION_COUNT));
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
    budget->total = budget->bytes + budget->ram_bytes;
    budget->limit = settings->memory_limit;
    budget->room_count = bal_project_count_rooms(plan->project);
    budget->rooms = cost_rooms(plan->packing);
    budget->more_rooms = count_more_rooms(budget);
}

static void room_size_clear(gpointer data)
{
    g_free(((BalRoomSize *)data)->refusal);
}

/* The plan's coder, where it has one that still fits the project. */
static const BalCoder *find_coder(const BalPacking *packing, const BalEncoding *encoding, const BalShape *shape)
{
    if (packing->shape.width != shape->width || packing->shape.height != shape->height)
        return NULL;
    for (guint i = 0; i < packing->coders->len; i++) {
        const BalCoder *coder = packing->coders->pdata[i];
        if (coder->encoding == encoding)
            return coder;
    }
    return NULL;
}

static BalRoomSize measure(const BalPacking *packing, const BalCoder *coder, const BalGrid *grid)
{
    BalUnpacker alone = {.room_count = packing->unpacker.room_count};
    bal_unpacker_add(&alone, coder);
    BalRoomSize size = {
        .encoding = coder->encoding->name,
        .bytes = -1,
        .decoder_bytes = bal_unpacker_link(&alone, NULL) + (int)coder->tables->len,
    };

    g_autoptr(GError) refusal = NULL;
    g_autoptr(GBytes) stream = bal_coder_pack(coder, grid, &size.unpack_tstates, &refusal);
    if (stream) {
        size.bytes = (int)g_bytes_get_size(stream);
        size.unpack_tstates += bal_unpacker_count_lead_in(&packing->unpacker, coder);
    } else {
        size.refusal = g_strdup(refusal->message);
    }
    return size;
}

GArray *bal_plan_measure_room(const BalPlan *plan, const BalProject *project, const BalRoom *room)
{
    const BalLayout *layout = bal_project_get_layout(project, room);
    const BalShape shape = {layout->width, layout->height, plan->packing->shape.empty, plan->packing->shape.left_out};
    g_autofree guint8 *cells = g_malloc(bal_shape_count_cells(&shape));
    bal_layout_to_bytes(layout, plan->empty, cells);
    const BalGrid grid = {.cells = cells};

    GArray *sizes = g_array_new(FALSE, FALSE, sizeof(BalRoomSize));
    g_array_set_clear_func(sizes, room_size_clear);
    for (const BalEncoding *const *encoding = bal_encodings; *encoding; encoding++) {
        const BalCoder *known = find_coder(plan->packing, *encoding, &shape);
        g_autoptr(BalCoder) fresh = known ? NULL : bal_coder_new(*encoding, &shape, &grid, 1, NULL);
        BalRoomSize size = measure(plan->packing, known ? known : fresh, &grid);
        g_array_append_val(sizes, size);
    }
    return sizes;
}
