/* What a game is built on besides drawing: constants, the parts of records, their checks, and colours. */
#include "bal-cast-edits.h"
#include "bal-checks.h"
#include "bal-fields.h"
#include "bal-object-order.h"
#include "bal-render.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

enum { TABLE = 0xd000, ATTRIBUTES = 0x5800, CELLS = 768 };

static BalId get_room_id(const BalProject *project, int number)
{
    return bal_project_get_room(project, number)->value.id;
}

static BalProject *new_game(int rooms)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 8, 8, 0, 0}, 6, rooms);
    bal_text_set(&bal_project_edit_settings(project)->encoding, "zx0");
    return project;
}

/* It looks like a tile unless that is -1. */
static BalId add_type(BalProject *draft, const char *name, BalRole role, int tile)
{
    const BalTile *look = bal_tileset_get_tile(bal_list_at(BalTileset, draft->tilesets, 0), tile);
    BalObjectType *type = bal_project_add_object_type(draft, name, NULL);
    type->role = role;
    type->tile = look ? look->value.id : BAL_NO_ID;
    return type->value.id;
}

static BalObject *add_object(BalProject *draft, int room, BalId type, BalPoint at)
{
    return bal_project_add_object(draft, get_room_id(draft, room), type, at, NULL);
}

static BalId add_field(BalProject *draft, BalId type, const char *name, BalFieldKind kind)
{
    BalId field = bal_project_add_field(draft, type, name, NULL)->value.id;
    bal_project_set_field_kind(draft, type, field, kind);
    return field;
}

static void set_value(BalProject *draft, int room, int index, BalId field, int value)
{
    const BalList **objects = &bal_list_edit_at(BalRoom, &draft->rooms, room)->objects;
    bal_list_replace(objects, index, bal_object_with_value(bal_list_at(BalObject, *objects, index), field, &value));
}

static void test_names_never_take_the_place_of_constants(void **state)
{
    static const char *const tiles[] = {"Size", "wall", "Wall", "wall 2", "", "Old door"};
    static const char *const titles[] = {"Count", "La Cañada", "record bytes"};
    g_autoptr(BalProject) project = new_game(3);
    project->techniques.in_records = TRUE;
    for (int i = 0; i < 6; i++)
        bal_text_set(&bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, i)->name, tiles[i]);
    for (int i = 0; i < 3; i++)
        bal_text_set(&bal_list_edit_at(BalRoom, &project->rooms, i)->title, titles[i]);
    g_autoptr(BalPicture) picture = bal_picture_new(project->machine, 2, 2);
    BalId other = bal_project_add_tileset(project, "Other", NULL)->value.id;
    bal_text_set(&bal_project_add_tile(project, other, picture, NULL)->name, "old door");
    bal_text_set(&bal_project_add_tile(project, other, picture, NULL)->name, "wall");

    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    static const BalSpan expected[] = {
        {"BAL_TILE_SIZE", 16},        {"BAL_TILE_SIZE_0", 0},    {"BAL_TILE_WALL", 1},           {"BAL_TILE_WALL_3", 2},
        {"BAL_TILE_WALL_2", 3},       {"BAL_TILE_OLD_DOOR", 5},  {"BAL_TILE_OLD_DOOR_1", 0},     {"BAL_ROOM_COUNT", 3},
        {"BAL_ROOM_COUNT_0", 0},      {"BAL_ROOM_LA_CANADA", 1}, {"BAL_ROOM_RECORD_BYTES_2", 2}, {"BAL_PLAY_LIVES", 3},
        {"BAL_PLAY_JUMP_HEIGHT", 36},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_int_equal(bal_cpu_symbol(cpu, expected[i].name), expected[i].size);
    assert_false(g_hash_table_contains(cpu->symbols, "BAL_TILE_WALL_1"));
}

static void test_records_hold_serials_doors_and_references(void **state)
{
    g_autoptr(BalProject) project = new_game(2);
    BalId key = add_type(project, "Key", BAL_ROLE_KEY, 3);
    BalId lock = add_type(project, "Lock", BAL_ROLE_LOCK, 4);
    BalId door = add_type(project, "Door", BAL_ROLE_DOOR, -1);
    BalId mood = add_field(project, door, "Mood", BAL_FIELD_CHOICE);
    BalId opens = add_field(project, door, "Opens", BAL_FIELD_OBJECT);
    add_field(project, door, "Says", BAL_FIELD_TEXT);
    BalId back = add_field(project, door, "Back", BAL_FIELD_ROOM);
    bal_project_set_choices(project, door, mood, (const char *const[]){"calm", "very cross", NULL});
    add_object(project, 0, key, (BalPoint){19, 33})->motion = BAL_MOTION_CHASE;
    BalId gate = add_object(project, 0, lock, (BalPoint){48, 0})->value.id;
    BalObject *way = add_object(project, 0, door, (BalPoint){5, 6});
    way->leads_to = get_room_id(project, 1);
    way->arrival = (BalPoint){7, 8};
    set_value(project, 0, 2, mood, 1);
    set_value(project, 0, 2, opens, (int)gate);
    set_value(project, 0, 2, back, (int)get_room_id(project, 1));

    g_autofree char *order = bal_object_order_suggest(project);
    assert_string_equal(order, "type, x, y, serial, tile, key, to_room, to_x, to_y, fields");
    static const guint8 records[3][13] = {
        {0, 16, 32, 0, 3, 255, 255}, {1, 48, 0, 1, 4, 0, 255}, {2, 5, 6, 255, 255, 255, 1, 7, 8, 1, 1, 255, 1}};
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    assert_memory_equal(cpu->memory + bal_cpu_symbol(cpu, "bal_objects_000") + 1, records, sizeof records);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_CHOICE_MOOD_VERY_CROSS"), 1);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_ROLE_DOOR"), BAL_ROLE_DOOR);
}

static void test_a_field_keeps_a_name_that_is_also_a_part(void **state)
{
    g_autoptr(BalProject) project = new_game(1);
    BalId type = add_type(project, "Chest", BAL_ROLE_PRIZE, -1);
    BalId field = add_field(project, type, "Key", BAL_FIELD_NUMBER);
    add_object(project, 0, type, (BalPoint){0, 0});
    set_value(project, 0, 0, field, 42);
    bal_text_set(&bal_project_edit_settings(project)->object_order, "key");
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    assert_int_equal(cpu->memory[bal_cpu_symbol(cpu, "bal_objects_000") + 1], 42);
}

static void test_with_keeps_names_in_a_project_that_has_nothing(void **state)
{
    static const char *const names[] = {"BAL_OBJECT_RANGE",  "BAL_OBJECT_TO_ROOM", "BAL_OBJECT_SERIAL",
                                        "BAL_MOTION_CHASE",  "bal_enter_room",     "bal_remove_object",
                                        "bal_animate_tiles", "BAL_CHANGE_BYTES"};
    g_autoptr(BalProject) project = new_game(1);
    g_autoptr(BalCpu) plain = bal_cpu_new_for_game(project);
    bal_project_edit_settings(project)->with = 1 << BAL_WITH_OBJECTS | 1 << BAL_WITH_CHANGES;
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        assert_true(g_hash_table_contains(cpu->symbols, names[i]));
        assert_false(g_hash_table_contains(plain->symbols, names[i]));
    }
}

static BalCpu *start(const BalProject *project)
{
    BalCpu *cpu = bal_cpu_new_for_game(project);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, bal_cpu_symbol(cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend(cpu, BAL_CPU_HIDDEN_SCREEN, BAL_CPU_SCREEN_BYTES);
    bal_cpu_lend_scratch(cpu);
    bal_cpu_lend(cpu, TABLE, CELLS);
    memset(cpu->memory + TABLE, 0, CELLS);
    return cpu;
}

static void test_rooms_and_serials_past_a_byte(void **state)
{
    g_autoptr(BalProject) project = new_game(260);
    BalId key = add_type(project, "Key", BAL_ROLE_KEY, 3);
    for (int room = 0; room < 260; room++)
        add_object(project, room, key, (BalPoint){0, 0});
    g_autoptr(BalCpu) cpu = start(project);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_CHANGE_BYTES"), 33);
    assert_int_equal(
        bal_cpu_read_word(cpu, bal_cpu_symbol(cpu, "bal_objects_258") + 1 + bal_cpu_symbol(cpu, "BAL_OBJECT_SERIAL")),
        258);
    bal_cpu_call_with(cpu, "bal_enter_room", &(BalRegisters){.hl = 258, .de = TABLE});
    bal_cpu_call_with(cpu, "bal_remove_object", &(BalRegisters){.bc = 258, .hl = 258, .de = TABLE});
    assert_int_equal(cpu->memory[BAL_CPU_BUFFER], 255);
    assert_int_equal(cpu->memory[TABLE + 32], 4);
    for (int room = 2; room < 260; room += 256) {
        bal_cpu_call_with(cpu, "bal_enter_room", &(BalRegisters){.hl = room, .de = TABLE});
        assert_int_equal(cpu->memory[BAL_CPU_BUFFER], room == 2 ? 3 : 255);
    }
}

static void test_transitions_show_the_room_or_the_buffer(void **state)
{
    static const char *const labels[] = {"bal_fade_to_room", "bal_slide_to_room", "bal_fade_to_buffer",
                                         "bal_slide_to_buffer"};
    g_autoptr(BalProject) bare = new_game(1);
    bare->techniques.fades = bare->techniques.slides = TRUE;
    bal_project_edit_settings(bare)->packs_all = TRUE;
    g_autoptr(BalProject) project = bal_value_copy(bare);
    add_object(project, 0, add_type(project, "Key", BAL_ROLE_KEY, 3), (BalPoint){16, 16});
    g_autoptr(BalCpu) cpu = start(project);
    cpu->memory[TABLE] = 1;
    for (int i = 0; i < 4; i++) {
        const BalProject *shown = i < 2 ? project : bare;
        g_autoptr(BalScreen) screen = bal_render_room(shown, bal_project_get_room(shown, 0));
        memset(cpu->memory + BAL_CPU_SCREEN, 0, BAL_CPU_SCREEN_BYTES);
        bal_cpu_unpack_room(cpu, 0);
        bal_cpu_call_with(cpu, "bal_apply_changes", &(BalRegisters){.de = TABLE});
        bal_cpu_call_with(cpu, labels[i], &(BalRegisters){.a = BAL_UP});
        assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
    }
}

static void test_a_packed_background_leaves_packed_objects_alone(void **state)
{
    enum { ROOMS = 24, OBJECTS = 6 };
    g_autoptr(BalProject) project = new_game(ROOMS);
    g_autoptr(BalPicture) picture = bal_picture_new(project->machine, 16, 16);
    for (int i = 0; i < bal_picture_all_bytes(picture); i += 7)
        picture->bytes[i] = 0x42;
    BalId backdrop = bal_project_add_backdrop(project, "", picture);
    bal_list_edit_at(BalRoom, &project->rooms, 1)->background =
        (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = backdrop};
    BalId type = add_type(project, "Bat", BAL_ROLE_ENEMY, -1);
    for (int i = 0; i < ROOMS * OBJECTS; i++)
        add_object(project, i % ROOMS, type, (BalPoint){9, 9});
    BalSettings *settings = bal_project_edit_settings(project);
    bal_text_set(&settings->encoding, "modelled"); /* its scratch has room for the objects */
    settings->packs_all = TRUE;
    settings->with = 1 << BAL_WITH_CHANGES;

    g_autoptr(BalCpu) cpu = start(project);
    assert_true(g_hash_table_contains(cpu->symbols, "bal_find_band"));
    assert_true(g_hash_table_contains(cpu->symbols, "bal_packed_objects"));
    bal_cpu_call(cpu, "bal_draw_room", 1);
    bal_cpu_call_with(cpu, "bal_set_tile", &(BalRegisters){.a = 255, .bc = 0x0303, .hl = 1});
    BalRegisters registers = {.hl = 1};
    bal_cpu_call_with(cpu, "bal_room_objects", &registers);
    static const guint8 table[] = {OBJECTS, 0, 9, 9, 255, 0, 9, 9, 255};
    assert_memory_equal(cpu->memory + registers.hl, table, sizeof table);
}

static void count_box(guint8 *screen, guint8 *counts, BalRect box, int step)
{
    for (int y = box.y / 8; y <= (box.y + box.height - 1) / 8; y++)
        for (int x = box.x / 8; x <= (box.x + box.width - 1) / 8; x++) {
            guint8 *attribute = &screen[ATTRIBUTES - BAL_CPU_SCREEN + y * 32 + x];
            for (int line = 0; counts[y * 32 + x] == 0 && line < 8; line++)
                screen[y / 8 * 2048 + line * 256 + y % 8 * 32 + x] = 0;
            counts[y * 32 + x] += step;
            if (counts[y * 32 + x] == 0)
                *attribute = (*attribute & 0xf8) | (*attribute >> 3 & 7);
        }
}

static void test_cells_are_hidden_once_the_last_box_leaves(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game(1);
    bal_project_edit_settings(project)->with = 1 << BAL_WITH_COLLISIONS;
    g_autoptr(BalCpu) cpu = start(project);
    guint8 screen[BAL_CPU_SCREEN_BYTES];
    guint8 counts[CELLS] = {0};
    BalRect boxes[20];
    for (int i = 0; i < 40; i++) {
        if (i < 20) {
            boxes[i] = (BalRect){g_rand_int_range(rand, 0, 209), g_rand_int_range(rand, 0, 145),
                                 g_rand_int_range(rand, 1, 49), g_rand_int_range(rand, 1, 49)};
        }
        BalRect box = boxes[i % 20];
        bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        memcpy(screen, cpu->memory + BAL_CPU_SCREEN, sizeof screen);
        count_box(screen, counts, box, i < 20 ? 1 : -1);
        bal_cpu_call_with(cpu, i < 20 ? "bal_occupy_cells" : "bal_release_cells",
                          &(BalRegisters){.bc = box.y << 8 | box.x, .hl = TABLE, .de = box.height << 8 | box.width});
        assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen, sizeof screen);
        assert_memory_equal(cpu->memory + TABLE, counts, sizeof counts);

        int y = i * 6;
        BalRegisters registers = {.bc = y << 8 | box.x};
        bal_cpu_call_with(cpu, "bal_attribute_at", &registers);
        assert_int_equal(registers.carry, y >= 192);
        assert_int_equal(registers.a, y >= 192 ? 0 : cpu->memory[ATTRIBUTES + y / 8 * 32 + box.x / 8]);
    }
}

static void test_the_checks_find_what_objects_lack(void **state)
{
    g_autoptr(BalProject) project = new_game(1);
    bal_list_edit_at(BalRoom, &project->rooms, 0)->background = (BalBackground){.kind = BAL_BACKGROUND_NONE};
    bal_text_set(&bal_project_edit_settings(project)->object_order, "type, x, y, fields");
    BalId door = add_type(project, "Door", BAL_ROLE_DOOR, -1);
    BalId back = add_field(project, door, "Back", BAL_FIELD_OBJECT);
    add_object(project, 0, door, (BalPoint){0, 0});
    set_value(project, 0, 0, back, 100000);
    BalObject *second = add_object(project, 0, door, (BalPoint){0, 0});
    second->leads_to = get_room_id(project, 0);
    second->arrival.x = 120;
    add_object(project, 0, add_type(project, "Gate", BAL_ROLE_LOCK, 2), (BalPoint){32, 0});
    g_autoptr(BalPicture) picture = bal_picture_new(project->machine, 2, 2);
    BalId other = bal_project_add_tileset(project, "Other", NULL)->value.id;
    BalId alien = bal_project_add_tile(project, other, picture, NULL)->value.id;
    BalId flag = add_type(project, "Flag", BAL_ROLE_GOAL, -1);
    bal_project_edit_object_type(project, flag)->tile = alien;
    add_object(project, 0, flag, (BalPoint){64, 0});

    g_autoptr(GArray) findings = bal_project_check(project);
    g_autoptr(GString) said = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++) {
        const BalFinding *finding = &g_array_index(findings, BalFinding, i);
        assert_int_not_equal(finding->warning, BAL_WARNING_FIELD_OUT_OF_RANGE);
        g_string_append_printf(said, "%s\n", finding->message);
    }
    assert_contains(said->str, "Door: it leads nowhere\nDoor: it leads into a wall");
    assert_contains(said->str, "Gate: no type of key opens it\nGate: it will stay in sight");
    assert_contains(said->str, "Flag: the room’s tileset lacks");
    assert_contains(said->str, "objects use: to_room, to_x, to_y, serial\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_names_never_take_the_place_of_constants),
        cmocka_unit_test(test_records_hold_serials_doors_and_references),
        cmocka_unit_test(test_a_field_keeps_a_name_that_is_also_a_part),
        cmocka_unit_test(test_with_keeps_names_in_a_project_that_has_nothing),
        cmocka_unit_test(test_rooms_and_serials_past_a_byte),
        cmocka_unit_test(test_transitions_show_the_room_or_the_buffer),
        cmocka_unit_test(test_a_packed_background_leaves_packed_objects_alone),
        cmocka_unit_test(test_cells_are_hidden_once_the_last_box_leaves),
        cmocka_unit_test(test_the_checks_find_what_objects_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
