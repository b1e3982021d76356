/* rooms.asm and the files that it includes. */
#include "bal-blocks.h"

static char *room_label(int number)
{
    return g_strdup_printf("bal_room_%03d", number);
}

static void add_byte(BalUnit *unit, guint8 byte)
{
    bal_unit_bytes(unit, &byte, 1, 1);
}

static void add_room(BalPlan *plan, BalUnit *rooms, int number)
{
    const BalPackedRoom *packed = &plan->packing->rooms[number];
    const BalUnpacker *unpacker = &plan->packing->unpacker;
    const char *title = bal_project_get_room(plan->project, number)->title;
    g_autofree char *name = g_strdup_printf("room_%03d", number);
    g_autofree char *label = room_label(number);
    gsize size = 0;
    const guint8 *stream = g_bytes_get_data(packed->stream, &size);

    bal_unit_include(rooms, name);
    BalUnit *unit = bal_plan_add_unit(plan, name, rooms->part);
    unit->asset = bal_project_get_room(plan->project, number)->value.id;
    bal_unit_comment(unit, "Room %d%s%s", number, *title ? ": " : "", title);
    if (packed->same_as < 0) {
        bal_unit_comment(unit, "Encoding: %s. Bytes: %d.", packed->coder->encoding->name, (int)size);
        int parent = packed->coder->encoding->get_parent ? packed->coder->encoding->get_parent(stream) : -1;
        if (parent >= 0)
            bal_unit_comment(unit, "It builds on room %d.", parent);
        int padded = bal_unpacker_pad(unpacker, (int)size);
        if (unpacker->compact)
            add_byte(unit, padded);
        bal_unit_label(unit, "%s", label);
        bal_unit_bytes(unit, stream, size, BAL_BYTES_PER_LINE);
        if (padded > (int)size)
            add_byte(unit, 0);
    } else {
        g_autofree char *original = room_label(packed->same_as);
        bal_unit_comment(unit, "Encoding: %s. Bytes: 0, since room %d has the same cells.",
                         packed->coder->encoding->name, packed->same_as);
        bal_unit_alias(unit, label, original);
        if (unpacker->compact)
            bal_unit_bytes(unit, (const guint8[]){1, packed->same_as}, 2, 2);
    }
}

static int bank_of(const BalPlan *plan, int room)
{
    return plan->banking ? plan->banking->rooms[room].bank : BAL_NO_BANK;
}

static void add_group(BalPlan *plan, BalUnit *rooms, const BalCoder *coder)
{
    if (coder->tables->len) {
        bal_unit_label(rooms, "bal_tables_%s", coder->label);
        bal_unit_bytes(rooms, coder->tables->data, coder->tables->len, BAL_BYTES_PER_LINE);
    }
    if (!plan->banking)
        bal_unit_label(rooms, "bal_rooms_%s", coder->label);
    if (plan->packing->unpacker.compact)
        bal_unit_label(rooms, "bal_room_index");
    for (int number = 0; number < bal_project_count_rooms(plan->project); number++)
        if (plan->packing->rooms[number].coder == coder && bank_of(plan, number) == BAL_NO_BANK)
            add_room(plan, rooms, number);
}

static void add_bank(BalPlan *plan, int bank)
{
    g_autofree char *name = bal_bank_get_unit_name(bank);
    BalUnit *unit = bal_plan_add_unit(plan, name, BAL_PART_IN_BANK);
    bal_unit_comment(unit, "Place this at 0xC000 in bank %d. Bytes: %d.", bank, plan->banking->bytes[bank]);
    for (int number = 0; number < bal_project_count_rooms(plan->project); number++) {
        if (bank_of(plan, number) != bank)
            continue;
        bal_bank_add_gap(unit, plan->banking->rooms[number].gap);
        add_room(plan, unit, number);
    }
    bal_plan_add_bank_blocks(plan, unit, bank);
}

void bal_plan_add_room_address(const BalPlan *plan, BalUnit *unit, int room)
{
    int same_as = plan->packing->rooms[room].same_as;
    g_autofree char *label = room_label(same_as < 0 ? room : same_as);
    if (bank_of(plan, room) == BAL_NO_BANK)
        bal_unit_word(unit, label, 0);
    else
        bal_unit_word(unit, NULL, plan->banking->rooms[room].address);
}

static void add_index(const BalPlan *plan, BalUnit *rooms)
{
    const BalUnpacker *unpacker = &plan->packing->unpacker;
    if (plan->banking)
        bal_unit_comment(rooms, "Each room's address; and its bank, plus eight times the number of its encoding.");
    bal_unit_label(rooms, "bal_room_index");
    bal_unit_name_members(rooms, (const BalSpan[]){{"address", 2}, {"bank", plan->banking != NULL}, {0}});
    for (int number = 0; number < unpacker->room_count; number++) {
        bal_plan_add_room_address(plan, rooms, number);
        if (plan->banking)
            add_byte(rooms, bal_unpacker_get_bank_byte(unpacker, plan->packing->rooms[number].coder,
                                                       MAX(bank_of(plan, number), 0)));
    }
}

void bal_plan_add_rooms(BalPlan *plan)
{
    const BalShape *shape = &plan->packing->shape;
    const BalUnpacker *unpacker = &plan->packing->unpacker;
    BalUnit *rooms = bal_plan_add_unit(plan, "rooms", BAL_PART_DECODERS);

    bal_unit_comment(rooms, "The packed rooms, and the routine that unpacks one.");
    bal_unit_constant(rooms, "BAL_ROOM_COUNT", unpacker->room_count);
    bal_unit_constant(rooms, "BAL_ROOM_WIDTH", shape->width);
    bal_unit_constant(rooms, "BAL_ROOM_HEIGHT", shape->height);
    bal_unit_constant(rooms, "BAL_ROOM_CELLS", bal_shape_count_cells(shape));
    if (plan->project->settings->packs_all)
        bal_unit_constant(rooms, "BAL_WORK_BYTES", bal_plan_count_work_bytes(plan));
    else
        bal_unit_constant(rooms, "BAL_SCRATCH_BYTES", bal_plan_count_scratch(plan));
    bal_unit_constant(rooms, "BAL_EMPTY", plan->empty);
    if (unpacker->coders[unpacker->count - 1]->encoding->sparse)
        bal_unit_constant(rooms, "BAL_LEFT_OUT", shape->left_out);

    g_autoptr(GString) source = g_string_new(NULL);
    int size = bal_unpacker_link(unpacker, source);
    bal_unit_code(rooms, source->str, size);

    rooms->part = BAL_PART_ROOMS;
    for (int i = unpacker->count - 1; i >= 0; i--)
        add_group(plan, rooms, unpacker->coders[i]);

    if (bal_unpacker_has_index(unpacker) && !unpacker->compact)
        add_index(plan, rooms);
    for (int bank = 0; plan->banking && bank < BAL_BANK_COUNT; bank++)
        if (plan->banking->bytes[bank])
            add_bank(plan, bank);
}
