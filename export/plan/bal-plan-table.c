/* The room table: the fields that the project asks for, as a table each or as one record a room. */
#include "bal-plan-private.h"
#include "bal-world.h"

enum { MOST_ROOMS_IN_A_BYTE = 255 };

typedef struct {
    const BalPlan *plan;
    BalUnit *unit;
    const BalWorld *world;
    BalRect bounds;
    const GPtrArray *titles;
    gboolean wide_exits, wide_places;
} Table;

typedef struct {
    const char *label, *offset_name, *comment;
    int bytes; /* 0 where the project leaves it out */
    void (*add)(const Table *table, int room);
} Field;

static void add_address(const Table *table, int room)
{
    bal_plan_add_room_address(table->plan, table->unit, room);
}

static void add_title(const Table *table, int room)
{
    bal_unit_word(table->unit, table->titles->pdata[room], 0);
}

static void add_exits(const Table *table, int room)
{
    int exits[BAL_DIRECTION_COUNT];
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        exits[direction] = bal_world_exit(table->world, room, direction);
    bal_unit_numbers(table->unit, exits, bal_techniques_count_exits(&table->plan->project->techniques),
                     table->wide_exits, BAL_DIRECTION_COUNT);
}

static void add_place(const Table *table, int room)
{
    BalPoint place = bal_project_get_room(table->plan->project, room)->place;
    bal_unit_numbers(table->unit, (const int[]){place.x - table->bounds.x, place.y - table->bounds.y}, 2,
                     table->wide_places, 2);
}

static void add_bank(const Table *table, int room)
{
    bal_unit_numbers(table->unit, &table->plan->banking->rooms[room].bank, 1, FALSE, 1);
}

static void add_tables(const Table *table, const Field *fields, int count)
{
    for (const Field *field = fields; field < fields + count; field++) {
        if (!field->bytes)
            continue;
        bal_unit_comment(table->unit, "Each room's %s.", field->comment);
        bal_unit_label(table->unit, "%s", field->label);
        for (int room = 0; room < bal_project_count_rooms(table->plan->project); room++)
            field->add(table, room);
    }
}

/* A field's label stands in the first record. */
static void add_records(const Table *table, const Field *fields, int count)
{
    g_autoptr(GArray) members = g_array_new(TRUE, FALSE, sizeof(BalSpan));
    int offset = 0;
    for (const Field *field = fields; field < fields + count; offset += field++->bytes)
        if (field->bytes) {
            g_array_append_vals(members, &(BalSpan){strrchr(field->offset_name, '_') + 1, field->bytes}, 1);
            bal_unit_comment(table->unit, "Where a record has its room's %s.", field->comment);
            bal_unit_constant(table->unit, field->offset_name, offset);
        }
    bal_unit_constant(table->unit, "BAL_ROOM_RECORD_BYTES", offset);
    bal_unit_label(table->unit, "bal_room_records");
    bal_unit_name_members(table->unit, &g_array_index(members, BalSpan, 0));
    for (int room = 0; room < bal_project_count_rooms(table->plan->project); room++)
        for (const Field *field = fields; field < fields + count; field++)
            if (field->bytes)
                field->add(table, room);
    offset = 0;
    for (const Field *field = fields; field < fields + count; offset += field++->bytes)
        if (field->bytes)
            bal_unit_alias_within(table->unit, field->label, "bal_room_records", offset);
}

void bal_plan_add_room_table(BalPlan *plan, BalUnit *unit, const GPtrArray *titles)
{
    const BalProject *project = plan->project;
    const BalTechniques *techniques = &project->techniques;
    g_autoptr(BalWorld) world = bal_world_new(project);
    Table table = {plan,   unit,
                   world,  bal_world_get_bounds(world),
                   titles, .wide_exits = bal_project_count_rooms(project) > MOST_ROOMS_IN_A_BYTE};
    table.wide_places = MAX(table.bounds.width, table.bounds.height) > G_MAXUINT8 + 1;

    int exit_count = bal_techniques_count_exits(techniques);
    int exit_bytes = exit_count << table.wide_exits;
    gboolean finds_exits = project->settings->packs_all && exit_count > 0 && !techniques->in_records;
    bal_symbols_set(plan->symbols, "BAL_FINDS_EXITS", finds_exits);
    bal_plan_define(plan, unit, "BAL_EXIT_COUNT", exit_count);
    gboolean has_grid = finds_exits && bal_plan_add_exit_finder(plan, unit, world);
    const Field fields[] = {
        {"bal_room_addresses", "BAL_ROOM_RECORD_ADDRESS", "packed cells", techniques->with_addresses ? 2 : 0,
         add_address},
        {"bal_titles", "BAL_ROOM_RECORD_TITLE", "title", titles ? 2 : 0, add_title},
        {finds_exits ? "bal_plain_exits" : "bal_exits", "BAL_ROOM_RECORD_EXITS",
         exit_count > 2 ? "exits: left, right, up, down" : "exits: left, right", has_grid ? 0 : exit_bytes, add_exits},
        {"bal_room_places", "BAL_ROOM_RECORD_PLACE", "x and y on the world grid",
         techniques->with_places ? 2 << table.wide_places : 0, add_place},
        {"bal_room_banks", "BAL_ROOM_RECORD_BANK", "bank, or 255", techniques->with_addresses && plan->banking,
         add_bank},
    };
    plan->table_bytes_per_room = has_grid;
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        plan->table_bytes_per_room += fields[i].bytes;

    bal_unit_constant(unit, "BAL_START_ROOM", bal_world_room_with_id(world, project->start_room));
    bal_unit_constant(unit, "BAL_NO_EXIT", table.wide_exits ? G_MAXUINT16 : G_MAXUINT8);
    if (!finds_exits)
        bal_unit_constant(unit, "BAL_EXITS_STRIDE", techniques->in_records ? plan->table_bytes_per_room : exit_bytes);
    (techniques->in_records ? add_records : add_tables)(&table, fields, G_N_ELEMENTS(fields));
}
