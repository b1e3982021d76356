/* The objects' tables and the routines for collisions. */
#include "bal-budget.h"
#include "bal-cast-edits.h"
#include "bal-hero.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

static BalField *add_field(BalProject *draft, BalId type, const char *name, gboolean is_word, int initial)
{
    BalField *field = bal_project_add_field(draft, type, name, NULL);
    field->is_word = is_word;
    field->initial = initial;
    return field;
}

/* Of three rooms, the middle one has a bat on patrol and a key. */
static BalProject *new_game(const char *order)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 8, 8, 0, 0}, 1, 3);
    BalId room = bal_project_get_room(project, 1)->value.id;
    BalId bat = bal_project_add_object_type(project, "Bat", NULL)->value.id;
    add_field(project, bat, "Hit points", FALSE, 3);
    add_field(project, bat, "score", TRUE, 0x1234);
    BalId key = bal_project_add_object_type(project, "Key", NULL)->value.id;
    add_field(project, key, "Score", FALSE, -2);

    BalObject *object = bal_project_add_object(project, room, bat, (BalPoint){40, 17}, NULL);
    object->motion = BAL_MOTION_PATROL;
    object->speed = 2;
    object->least.x = 8;
    object->starts_left = TRUE;
    bal_project_add_object(project, room, key, (BalPoint){100, 64}, NULL);
    bal_text_set(&bal_project_edit_settings(project)->object_order, order);
    return project;
}

static BalCpu *check_table(const char *order, const guint8 *expected, gsize size)
{
    g_autoptr(BalProject) project = new_game(order);
    BalCpu *cpu = bal_cpu_new_for_game(project);
    int index = bal_cpu_symbol(cpu, "bal_objects");
    assert_memory_equal(cpu->memory + bal_cpu_read_word(cpu, index + 2), expected, size);
    assert_int_equal(cpu->memory[bal_cpu_read_word(cpu, index)], 0);
    assert_int_equal(bal_cpu_read_word(cpu, index), bal_cpu_read_word(cpu, index + 4));
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_RECORD_BYTES"), size / 2);

    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
    assert_int_equal(bal_plan_get_budget(plan)->parts[BAL_PART_OBJECTS], size + 1 + 3 * 2);
    assert_int_equal(bal_plan_get_budget(plan)->bytes, g_bytes_get_size(cpu->code));
    return cpu;
}

static void test_the_automatic_order_holds_what_is_used(void **state)
{
    const guint8 table[] = {2, 0,   40, 17, 1, 2,   8,  17,  40, 17, 1,   3, 0x34, 0x12,
                            1, 100, 64, 0,  1, 100, 64, 100, 64, 0,  254, 0, 0};
    g_autoptr(BalCpu) cpu = check_table("", table, sizeof table);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_TYPE_KEY"), 1);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_FIELD_BAT_SCORE"), 11);
}

static void test_a_chosen_order_mixes_fields_and_facts(void **state)
{
    const guint8 table[] = {2, 0x34, 0x12, 1, 3, 254, 0, 254, 255, 4, 0, 0, 1};
    g_autoptr(BalCpu) cpu = check_table(" SCORE ,row,, fields, dx,Type,", table, sizeof table);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_OBJECT_DX"), 4);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_FIELD_KEY_SCORE"), 0);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_FIELD_BAT_HIT_POINTS"), 3);
}

static void check_refusal(const BalProject *project, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, &error);
    assert_null(plan);
    assert_found(error);
    assert_contains(error->message, message);
}

static void test_what_cannot_be_written_is_named(void **state)
{
    g_autoptr(BalProject) project = new_game("x, colour");
    check_refusal(project, "“colour”, which is neither a type’s field nor one of: type, role,");
    bal_text_set(&bal_project_edit_settings(project)->object_order, "x, y, X");
    check_refusal(project, "“X” twice");

    bal_text_set(&bal_project_edit_settings(project)->object_order, "x");
    BalRoom *room = bal_list_edit(&project->rooms, 1);
    bal_list_edit_at(BalObject, &room->objects, 1)->at.x = 256;
    check_refusal(project, "room 1: object 1: “x” is 256, which does not fit in a byte");
}

static void test_a_game_with_no_cast_pays_nothing(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 8, 8, 0, 0}, 1, 3);
    bal_project_add_object_type(project, "Unused", NULL);
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
    assert_int_equal(bal_plan_get_budget(plan)->parts[BAL_PART_SPRITES], 0);
    assert_int_equal(bal_plan_get_budget(plan)->parts[BAL_PART_OBJECTS], 0);
}

static BalProject *new_crowded_game(GRand *rand, const BalMachine *machine, int most_objects)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 8, 8, 0, 0}, 1, 40);
    project->machine = machine;
    project->techniques.banks = machine->banks;
    BalId type = bal_project_add_object_type(project, "Bat", NULL)->value.id;
    add_field(project, type, "score", TRUE, 0x1234);
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        for (int count = g_rand_int_range(rand, 0, most_objects + 1); count > 0; count--)
            bal_project_add_object(project, bal_project_get_room(project, number)->value.id, type,
                                   (BalPoint){16 * g_rand_int_range(rand, 0, 3), 16 * (count % 8)}, NULL);
    bal_text_set(&bal_project_edit_settings(project)->encoding, "modelled");
    bal_text_set(&bal_project_edit_settings(project)->object_order, "x, y, type, speed, fields");
    return project;
}

static void test_packed_objects_are_those_of_the_tables(void **state)
{
    int packed = 0;
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = new_crowded_game(rand, bal_machines[seed % 2], 1 + 2 * (int)seed);
        g_autoptr(BalCpu) plain = bal_cpu_new_for_game(project);
        bal_project_edit_settings(project)->packs_all = TRUE;
        g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
        assert_false(g_hash_table_contains(cpu->symbols, "bal_objects"));
        packed += g_hash_table_contains(cpu->symbols, "bal_packed_objects");
        bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        for (int room = 0; room < bal_project_count_rooms(project); room++) {
            bal_cpu_unpack_room(cpu, room);
            bal_cpu_call(cpu, "bal_draw_room", room);
            BalRegisters registers = {.hl = room};
            bal_cpu_call_with(cpu, "bal_room_objects", &registers);
            const guint8 *table =
                plain->memory + bal_cpu_read_word(plain, bal_cpu_symbol(plain, "bal_objects") + 2 * room);
            assert_memory_equal(cpu->memory + registers.hl, table,
                                1 + *table * bal_cpu_symbol(cpu, "BAL_RECORD_BYTES"));
        }
    }
    assert_true(packed > 0);
}

static void check_collisions(BalCpu *cpu, const BalProject *project, int number, BalPoint at)
{
    const BalLayout *layout = bal_project_get_layout(project, bal_project_get_room(project, number));
    BalPoint cell = bal_point_to_cell(at, project->area.tile_size);
    int tile = bal_layout_get(layout, cell.x, cell.y);
    BalRegisters registers = {.bc = at.y << 8 | at.x};
    bal_cpu_call_with(cpu, "bal_tile_at", &registers);
    assert_int_equal(registers.a, tile == BAL_CELL_EMPTY ? bal_cpu_symbol(cpu, "BAL_EMPTY") : tile);
    if (bal_layout_contains(layout, cell.x, cell.y))
        assert_int_equal(registers.hl, BAL_CPU_BUFFER + cell.y * layout->width + cell.x);

    registers.hl = number;
    bal_cpu_call_with(cpu, "bal_properties_at", &registers);
    assert_int_equal(registers.a, bal_properties_in_box(project, number, (BalRect){at.x, at.y, 1, 1}));
    assert_int_equal(registers.bc, at.y << 8 | at.x);
}

static void test_tiles_and_properties_are_found_at_any_pixel(void **state)
{
    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = bal_test_random_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
        bal_test_add_sprite(project, rand, "", (BalPoint){1, 1});
        g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
        for (int number = 0; number < bal_project_count_rooms(project); number++) {
            bal_cpu_unpack_room(cpu, number);
            for (int at = 0; at < 256 * 256; at += 211)
                check_collisions(cpu, project, number, (BalPoint){at % 256, at / 256});
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_automatic_order_holds_what_is_used),
        cmocka_unit_test(test_a_chosen_order_mixes_fields_and_facts),
        cmocka_unit_test(test_what_cannot_be_written_is_named),
        cmocka_unit_test(test_a_game_with_no_cast_pays_nothing),
        cmocka_unit_test(test_packed_objects_are_those_of_the_tables),
        cmocka_unit_test(test_tiles_and_properties_are_found_at_any_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
