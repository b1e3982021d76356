/* rooms.asm and the files that it includes. */
#include "bal-error.h"
#include "bal-plan-private.h"

#include <glib/gi18n.h>

/* So that a cap which is a whole number of T-states does not fall just short of it in binary. */
#define ROUNDING_SLACK 1e-6

enum { USUAL_EMPTY = 255, BYTES_PER_LINE = 16 };
G_STATIC_ASSERT((int)BAL_MAX_ROOMS <= (int)BAL_MOST_ROOMS);

typedef struct {
    gboolean placed[BAL_MAX_TILES];
    int empty_room, empty_cell; /* the first, where the plan has any */
} Census;

gboolean bal_check_cells(const BalProject *project, GError **error)
{
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        const BalLayout *layout = bal_project_get_layout(project, room);
        int last = bal_list_length(bal_project_get_tileset(project, room)->tiles) - 1;
        for (int cell = 0; cell < layout->width * layout->height; cell++)
            if (layout->cells[cell] > last)
                return bal_fail(error, BAL_ERROR_INVALID,
                                _("room %d: cell %d,%d has tile %d, but the room's tileset ends at tile %d"), number,
                                cell % layout->width, cell / layout->width, layout->cells[cell], last);
    }
    return TRUE;
}

static void survey_room(BalPlan *plan, int number, Census *census)
{
    const BalRoom *room = bal_project_get_room(plan->project, number);
    const BalLayout *layout = bal_project_get_layout(plan->project, room);
    for (int cell = 0; cell < layout->width * layout->height; cell++) {
        int tile = layout->cells[cell];
        if (tile != BAL_CELL_EMPTY) {
            census->placed[tile] = TRUE;
            continue;
        }
        if (!plan->has_empty_cells) {
            census->empty_room = number;
            census->empty_cell = cell;
        }
        plan->has_empty_cells = TRUE;
        plan->shows_background |= room->background.kind != BAL_BACKGROUND_NONE;
    }
}

static gboolean choose_empty(BalPlan *plan, const Census *census, GError **error)
{
    int unused = USUAL_EMPTY;
    while (unused >= 0 && census->placed[unused])
        unused--;
    plan->empty = unused < 0 ? USUAL_EMPTY : unused;

    plan->places_every_tile = unused < 0;

    int width = plan->project->area.width;
    if (unused < 0 && plan->has_empty_cells)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("room %d: cell %d,%d is empty, but all 256 tiles are placed, which leaves no number for an "
                          "empty cell"),
                        census->empty_room, census->empty_cell % width, census->empty_cell / width);

    g_autofree char *prefix = g_ascii_strup(plan->project->settings->prefix, -1);
    if (unused < 0)
        bal_plan_add_note(plan, _("All 256 tiles are placed and no cell is empty, so %s_EMPTY is also tile 255."),
                          prefix);
    else if (unused != USUAL_EMPTY)
        bal_plan_add_note(plan, _("Tile 255 is placed, so %s_EMPTY is %d, which no room uses."), prefix, unused);
    return TRUE;
}

void bal_layout_to_bytes(const BalLayout *layout, int empty, guint8 *bytes)
{
    for (int cell = 0; cell < layout->width * layout->height; cell++)
        bytes[cell] = layout->cells[cell] == BAL_CELL_EMPTY ? empty : layout->cells[cell];
}

static gboolean find_pin(const BalProject *project, int number, const BalEncoding **pin, GError **error)
{
    const char *own = bal_project_get_room(project, number)->encoding;
    const char *name = *own ? own : project->settings->encoding;
    if (g_str_equal(name, "auto"))
        return TRUE;
    *pin = bal_encoding_find(name, error);
    if (!*pin && *own)
        g_prefix_error(error, _("room %d: "), number);
    return *pin != NULL;
}

gboolean bal_plan_pack_rooms(BalPlan *plan, int *percent, GCancellable *cancellable, GError **error)
{
    const BalProject *project = plan->project;
    const BalSettings *settings = project->settings;
    int count = bal_project_count_rooms(project);
    g_autofree const BalEncoding **pins = g_malloc0_n((guint)count, sizeof *pins);
    Census census = {0};
    if (!bal_check_cells(project, error))
        return FALSE;
    for (int number = 0; number < count; number++) {
        if (!find_pin(project, number, &pins[number], error))
            return FALSE;
        survey_room(plan, number, &census);
    }
    if (!choose_empty(plan, &census, error))
        return FALSE;

    int size = project->area.width * project->area.height;
    g_autofree guint8 *cells = g_malloc_n(count, size);
    for (int number = 0; number < count; number++)
        bal_layout_to_bytes(bal_project_get_layout(project, bal_project_get_room(project, number)), plan->empty,
                            cells + number * size);

    double cap = settings->max_frames * BAL_FRAME_TSTATES + ROUNDING_SLACK;
    int stage_scratch = plan->target->count_stage_scratch(project);
    const BalShape shape = {
        .width = project->area.width,
        .height = project->area.height,
        .empty = plan->has_empty_cells ? plan->empty : -1,
        .max_tstates = settings->max_frames > 0 ? (int)CLAMP(cap, 1, G_MAXINT / 2) : 0,
        .free_scratch = MAX(settings->free_scratch, stage_scratch),
        .is_banked = bal_project_is_banked(project),
        .zx0_routine = *settings->zx0_routine ? settings->zx0_routine : NULL,
    };
    const BalPackRequest request = {shape, count, cells, pins, percent};
    plan->packing = bal_packing_new(&request, cancellable, error);
    if (!plan->packing)
        return FALSE;
    plan->scratch_bytes = MAX(bal_unpacker_count_scratch(&plan->packing->unpacker), stage_scratch);
    if (shape.is_banked)
        plan->banking = bal_banking_new(project, plan->packing, plan->notes);
    return TRUE;
}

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
        bal_unit_bytes(unit, stream, size, BYTES_PER_LINE);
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
        bal_unit_bytes(rooms, coder->tables->data, coder->tables->len, BYTES_PER_LINE);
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
    for (int number = 0; number < bal_project_count_rooms(plan->project); number++)
        if (bank_of(plan, number) == bank)
            add_room(plan, unit, number);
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
    bal_plan_define(plan, rooms, "BAL_ROOM_COUNT", unpacker->room_count);
    bal_unit_constant(rooms, "BAL_ROOM_WIDTH", shape->width);
    bal_unit_constant(rooms, "BAL_ROOM_HEIGHT", shape->height);
    bal_unit_constant(rooms, "BAL_ROOM_CELLS", bal_shape_count_cells(shape));
    bal_unit_constant(rooms, "BAL_SCRATCH_BYTES", plan->scratch_bytes);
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
