/* changes.asm: cells that change in play, changes that last, and animated tiles. */
#include "bal-changes.h"
#include "bal-export-z80.h"
#include "bal-object-record.h"
#include "bal-plan-private.h"
#include "bal-serials.h"
#include "bal-tile-objects.h"

enum { END = 255, COVERS_NEXT = 0x80, IS_COVERED = 0x40, MOST_ROOMS_IN_A_BYTE = 256 };

static gboolean lies_in(const BalProject *project, const BalRoom *room, int index, BalPoint cell)
{
    const BalObject *object = bal_list_at(BalObject, room->objects, index);
    BalPoint own = bal_point_to_cell(object->at, project->area.tile_size);
    return own.x == cell.x && own.y == cell.y && bal_room_get_object_tile(project, room, object) != BAL_CELL_EMPTY;
}

/* The uppermost object before `end` that shows a tile in a cell, or -1. */
static int find_beneath(const BalProject *project, const BalRoom *room, int end, BalPoint cell)
{
    int index = end - 1;
    while (index >= 0 && !lies_in(project, room, index, cell))
        index--;
    return index;
}

static int get_serial(const BalSerials *serials, const BalRoom *room, int index)
{
    return index < 0 ? BAL_NO_SERIAL : bal_serials_get(serials, bal_list_at(BalObject, room->objects, index)->value.id);
}

static void append_number(GByteArray *bytes, int number, gboolean is_word)
{
    g_byte_array_append(bytes, (const guint8[]){number & G_MAXUINT8, number >> 8}, is_word ? 2 : 1);
}

/* The entries of one cell, from its uppermost object down to the first that can never go. */
static void append_cell(BalPlan *plan, const BalSerials *serials, int number, int index, GByteArray *bytes)
{
    const BalProject *project = plan->source;
    const BalRoom *room = bal_project_get_room(project, number);
    BalPoint cell = bal_point_to_cell(bal_list_at(BalObject, room->objects, index)->at, project->area.tile_size);
    const BalLayout *layout = bal_project_get_layout(project, room);
    if (!bal_layout_contains(layout, cell.x, cell.y) ||
        find_beneath(project, room, bal_list_length(room->objects), cell) != index)
        return;
    for (int flags = 0; get_serial(serials, room, index) != BAL_NO_SERIAL; flags = IS_COVERED) {
        int next = find_beneath(project, room, index, cell);
        BalCell under = next < 0 ? bal_layout_get(layout, cell.x, cell.y)
                                 : bal_room_get_object_tile(project, room, bal_list_at(BalObject, room->objects, next));
        if (get_serial(serials, room, next) != BAL_NO_SERIAL) {
            flags |= COVERS_NEXT;
            bal_symbols_set(plan->symbols, "BAL_STACKS", TRUE);
        }
        const guint8 place[] = {cell.y, cell.x | flags, under == BAL_CELL_EMPTY ? plan->empty : under};
        g_byte_array_append(bytes, place, sizeof place);
        append_number(bytes, number, bal_project_count_rooms(project) > MOST_ROOMS_IN_A_BYTE);
        append_number(bytes, get_serial(serials, room, index), bal_count_number_bytes(serials->count) > 1);
        index = next;
    }
}

static void add_lasting_changes(BalPlan *plan, BalUnit *unit)
{
    enum { PLACE_BYTES = 3 };
    const BalProject *project = plan->source;
    g_autoptr(BalSerials) serials = bal_serials_new(project);
    int serial_at = PLACE_BYTES + 1 + (bal_project_count_rooms(project) > MOST_ROOMS_IN_A_BYTE);
    int size = serial_at + bal_count_number_bytes(serials->count);
    bal_unit_comment(unit, "The serial numbers, and the game's table of a bit for each.");
    bal_unit_constant(unit, "BAL_SERIAL_COUNT", serials->count);
    bal_plan_define(plan, unit, "BAL_SERIAL_BYTES", size - serial_at);
    bal_unit_constant(unit, "BAL_CHANGE_BYTES", MAX(bal_divide_up(serials->count, 8), 1));
    bal_symbols_set(plan->symbols, "BAL_LASTING_BYTES", size);
    bal_symbols_set(plan->symbols, "BAL_LASTING_SERIAL", serial_at);
    bal_symbols_set(plan->symbols, "BAL_LASTING_SERIAL_HIGH", serial_at + 1);
    bal_symbols_set(plan->symbols, "BAL_STACKS", FALSE);

    gboolean has_entries = FALSE;
    unit->part = BAL_PART_OBJECTS;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        for (int index = 0; index < bal_list_length(room->objects); index++)
            append_cell(plan, serials, number, index, bytes);
        if (bytes->len == 0)
            continue;
        if (!has_entries) {
            bal_unit_comment(unit,
                             "Each tile that can go: row, column, what lies under it, room and serial. 255 ends them.");
            bal_unit_comment(unit, "The column has 128 more where it covers the next, and 64 where it is covered.");
            bal_unit_label(unit, "bal_tile_objects");
        }
        has_entries = TRUE;
        unit->asset = room->value.id;
        bal_unit_bytes(unit, bytes->data, bytes->len, size);
        unit->asset = BAL_NO_ID;
    }
    if (has_entries)
        bal_unit_numbers(unit, (const int[]){END}, 1, FALSE, 1);
    unit->part = BAL_PART_DRAWING;
    bal_symbols_set(plan->symbols, "BAL_HAS_TILE_OBJECTS", has_entries);
    bal_unit_routine(unit, &bal_z80_lasting, plan->symbols);
}

static void add_animations(BalPlan *plan, BalUnit *unit)
{
    const BalList *tilesets = plan->project->tilesets;
    int head = bal_list_length(tilesets) > 1 ? 3 : 2;
    bal_symbols_set(plan->symbols, "BAL_ANIMATION_HEAD", head);
    bal_unit_comment(unit,
                     "Each animated tile's pace and count of frames%s; then itself and its other frames. 0 ends them.",
                     bal_list_length(tilesets) > 1 ? ", and its tileset" : "");
    bal_unit_label(unit, "bal_animations");
    unit->part = BAL_PART_TILES;
    for (int set = 0; set < bal_list_length(tilesets); set++) {
        const BalTileset *tileset = bal_list_at(BalTileset, tilesets, set);
        unit->asset = tileset->value.id;
        for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
            const BalAnimation *animation = bal_tileset_get_tile(tileset, number)->animation;
            if (!animation || (number == plan->empty && plan->has_empty_cells))
                continue;
            g_autoptr(GByteArray) bytes = g_byte_array_new();
            g_byte_array_append(bytes, (const guint8[]){animation->pace, animation->count + 1, set}, head);
            append_number(bytes, number, FALSE);
            for (int i = 0; i < animation->count; i++)
                append_number(bytes, bal_list_index(tileset->tiles, animation->frames[i]), FALSE);
            bal_unit_bytes(unit, bytes->data, bytes->len, BAL_BYTES_PER_LINE);
        }
    }
    unit->asset = BAL_NO_ID;
    bal_unit_numbers(unit, (const int[]){0}, 1, FALSE, 1);
    unit->part = BAL_PART_DRAWING;
}

void bal_plan_add_changes(BalPlan *plan, BalUnit *unit)
{
    BalSymbols *symbols = plan->symbols;
    gboolean has_shadows = bal_symbols_get(symbols, "BAL_HAS_SHADOWS");
    gboolean has_graphics = bal_symbols_get(symbols, "BAL_HAS_GRAPHICS");
    gboolean empties = plan->has_changes && plan->has_empty_cells;
    bal_symbols_set(symbols, "BAL_ANIMATES", bal_project_animates(plan->project));
    bal_symbols_set(symbols, "BAL_CHARS_SHIFT", g_bit_nth_lsf(plan->project->area.tile_size / BAL_CHAR_SIZE, -1));
    bal_symbols_set(symbols, "BAL_HAS_SCENERY", has_shadows || has_graphics);
    bal_symbols_set(symbols, "BAL_FINDS_CELLS", has_shadows || plan->has_changes);
    bal_symbols_set(symbols, "BAL_EMPTIES_CELLS", empties);
    bal_symbols_set(symbols, "BAL_SHOWS_BACKGROUND", empties && bal_symbols_get(symbols, "BAL_BACKGROUND_COUNT"));

    if (plan->has_changes)
        add_lasting_changes(plan, unit);
    if (bal_project_animates(plan->project))
        add_animations(plan, unit);
    bal_unit_routine(unit, &bal_z80_animate, symbols);
    plan->target->add_cell_drawing(plan, unit);

    gboolean shades_apart = has_shadows && bal_symbols_get(symbols, "BAL_SHADES_APART");
    bal_symbols_set(symbols, "BAL_CLIPS",
                    has_graphics || (shades_apart && bal_symbols_get(symbols, "BAL_HAS_SHADOW_TILES")));
    bal_symbols_set(symbols, "BAL_ON_STAGE", FALSE);
    if (plan->has_changes)
        bal_unit_routine(unit, &bal_z80_set_tile, symbols);
    bal_unit_routine_as(unit, &bal_z80_draw_cell, symbols, shades_apart ? "shade_shown" : "shade");
    if (shades_apart)
        bal_unit_routine_as(unit, &bal_z80_shade, symbols, "shade_shown");
}
