/* Keys, locks, doors, choices, references, and tiles that are objects or move. */
#include "bal-area-edits.h"
#include "bal-cast-edits.h"
#include "bal-fields.h"
#include "bal-project-file.h"
#include "bal-room-edits.h"
#include "bal-scenery.h"
#include "bal-serials.h"
#include "bal-test-projects.h"
#include "bal-test-puzzle.h"
#include "bal-test.h"
#include "bal-tile-animation.h"
#include "bal-tile-edits.h"
#include "bal-tile-objects.h"
#include "bal-tile-usage.h"

static BalId id_at(const BalList *list, int index)
{
    return ((const BalValue *)bal_list_get(list, index))->id;
}

static const BalObject *object_at(const BalProject *project, int room, int index)
{
    return bal_list_get(bal_project_get_room(project, room)->objects, index);
}

static const BalField *field_at(const BalProject *project, int index)
{
    return bal_list_get(bal_list_at(BalObjectType, project->object_types, PUZZLE_DOOR)->fields, index);
}

static int value_at(const BalProject *project, int room, int field)
{
    return bal_object_get_value(object_at(project, room, 0), field_at(project, field));
}

static const BalTileset *tiles_of(const BalProject *project)
{
    return bal_list_get(project->tilesets, 0);
}

static void assert_puzzle(const BalProject *project, const char *part)
{
    g_autoptr(BalProject) loaded = bal_test_save_and_load(project);
    g_autofree char *text = bal_test_describe_puzzle(loaded, 0);
    assert_contains(text, part);
}

static void references_follow_their_targets_through_edits_and_files(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    BalId tileset = id_at(project->tilesets, 0);
    assert_puzzle(project, BAL_TEST_PUZZLE);
    bal_project_swap_tiles(project, tileset, 3, 6);
    assert_puzzle(project, "tile 6; key of tile 2; lock of tile 1 opens to gold key; tile 4 shows 5 3 by 3");
    bal_project_remove_tile(project, tileset, 6, 2, NULL);
    bal_project_remove_tile(project, tileset, 5, 1, NULL);
    assert_puzzle(project, "tile 2; key of tile 2; lock of tile 1 opens to gold key; tile 4 shows 1 3 by 3");
    assert_true(bal_project_set_play_area(project, &(BalPlayArea){16, 7, 4, 0, 0}, (BalPoint){1, 0}, NULL));
    assert_puzzle(project, "door to 2 at 32,32");

    bal_project_renumber_room(project, id_at(project->rooms, 2), 1);
    assert_int_equal(object_at(project, 0, 0)->leads_to, id_at(project->rooms, 1));
    assert_int_equal(value_at(project, 0, PUZZLE_HOME), id_at(project->rooms, 2));
}

static void what_is_deleted_is_no_longer_referred_to(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    bal_project_remove_room(project, id_at(project->rooms, 2), NULL);
    bal_project_remove_room(project, id_at(project->rooms, 1), NULL);
    bal_project_remove_object_type(project, id_at(project->object_types, PUZZLE_GOLD_KEY));
    for (int number = 6; number > 0; number--)
        if (number != 4)
            bal_project_remove_tile(project, id_at(project->tilesets, 0), number, BAL_CELL_EMPTY, NULL);

    g_autoptr(BalProject) loaded = bal_test_save_and_load(project);
    const BalObjectType *lock = bal_list_get(loaded->object_types, PUZZLE_LOCK);
    assert_int_equal(object_at(loaded, 0, 0)->leads_to, BAL_NO_ID);
    assert_int_equal(bal_object_count_values(object_at(loaded, 0, 0)), 1);
    assert_int_equal(lock->tile, BAL_NO_ID);
    assert_string_equal(bal_project_get_key_type(loaded, lock)->name, "iron key");
    assert_null(bal_tileset_get_tile(tiles_of(loaded), 1)->animation);
}

static void a_copied_room_refers_to_its_own_objects(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    bal_project_duplicate_room(project, id_at(project->rooms, 0), NULL);
    assert_int_equal(value_at(project, 3, PUZZLE_OPENS), object_at(project, 3, 1)->value.id);
    assert_int_equal(value_at(project, 3, PUZZLE_HOME), id_at(project->rooms, 1));
    assert_puzzle(project, BAL_TEST_PUZZLE);
}

static void objects_keep_their_choice_by_its_name_or_its_place(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    BalId type = id_at(project->object_types, PUZZLE_DOOR);
    BalId field = field_at(project, PUZZLE_MOOD)->value.id;
    bal_project_set_choices(project, type, field, (const char *[]){"shy", "", "calm", " cross ", "shy", NULL});
    assert_string_equal(field_at(project, PUZZLE_MOOD)->choices, "shy\ncalm\ncross");
    assert_puzzle(project, ": cross,");
    bal_project_set_choices(project, type, field, (const char *[]){"shy", "calm", "angry", NULL});
    assert_puzzle(project, ": angry,");
    bal_project_set_field_kind(project, type, field, BAL_FIELD_ROOM);
    assert_int_equal(value_at(project, 0, PUZZLE_MOOD), BAL_NO_ID);
}

static void locks_that_share_a_side_share_a_serial(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    g_autoptr(BalSerials) serials = bal_serials_new(project);
    assert_int_equal(serials->count, 3);
    assert_int_equal(bal_serials_get(serials, object_at(project, 0, 0)->value.id), BAL_NO_SERIAL);
    assert_int_equal(bal_serials_get(serials, object_at(project, 0, 1)->value.id), 0);
    for (int i = 0; i < 3; i++)
        assert_int_equal(bal_serials_get(serials, object_at(project, 1, i)->value.id), 1 + i / 2);
}

static void baking_keeps_a_key_from_making_its_cell_solid(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    for (int number = 1; number <= 2; number++)
        bal_project_edit_tile(project, id_at(project->tilesets, 0), number)->properties = 1 << BAL_PROPERTY_SOLID;
    g_autoptr(BalProject) baked = bal_project_bake_tile_objects(project);
    for (int number = 0; number <= 1; number++) {
        const BalRoom *room = bal_project_get_room(baked, number);
        BalCell cell = bal_layout_get(bal_project_get_layout(baked, room), 2 - number, 1);
        assert_int_equal(cell, 2 - number);
        assert_int_equal(bal_room_get_properties(room, bal_tileset_get_tile(tiles_of(baked), cell), 2 - number, 1),
                         number << BAL_PROPERTY_SOLID);
    }
    assert_int_equal(bal_layout_get(bal_project_get_layout(project, bal_project_get_room(project, 0)), 2, 1),
                     BAL_CELL_EMPTY);
}

static void looks_fields_and_frames_keep_tiles_in_use(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    assert_int_equal(bal_tileset_find_unused(project, tiles_of(project)).count, 5);
    bal_layout_set(bal_list_edit(&project->layouts, 2), 0, 0, 4);
    assert_int_equal(bal_tileset_find_unused(project, tiles_of(project)).count, 2);
}

static void an_animated_cell_shows_each_frame_for_its_pace(void **state)
{
    g_autoptr(BalProject) project = bal_test_puzzle();
    for (int steps = 0; steps < 12; steps++) {
        bal_layout_set(bal_list_edit(&project->layouts, 2), 1, 2, (BalCell)(4 + steps / 3 % 3));
        g_autoptr(BalScreen) painted = bal_render_room(project, bal_project_get_room(project, 2));
        bal_layout_set(bal_list_edit(&project->layouts, 2), 1, 2, 4);
        g_autoptr(BalScreen) moved = bal_screen_new(project->machine);
        bal_draw_room_at_step(moved, project, bal_project_get_room(project, 2), steps);
        assert_memory_equal(painted->memory, moved->memory, moved->video->memory_size);
        assert_int_equal(bal_layout_find_still_spell(bal_list_get(project->layouts, 2), tiles_of(project), steps).end,
                         steps / 3 * 3 + 3);
    }
    assert_int_equal(bal_layout_find_still_spell(bal_list_get(project->layouts, 0), tiles_of(project), 7).end,
                     G_MAXINT);
}

static void files_that_name_the_wrong_thing_are_refused(void **state)
{
    static const char *const cases[][3] = {
        {"\"room\": \\d+", "\"room\": 2", "leads_to"},
        {"\"key\": \\d+", "\"key\": 2", "“key” is 2"},
        {"\"tile\": \\d+", "\"tile\": 1", "“tile” is 1"},
        {"\"kind\": \"object\"", "\"kind\": \"room\"", "opens"},
        {"\"shy\"", "7", "choices"},
        {"\"pace\": 3", "\"pace\": 0", "pace"},
        {"\"frames\": \\[[^]]*]", "\"frames\": [1]", "no tile of this tileset"},
        {"\"frames\": \\[[^]]*]", "\"frames\": []", "frames"},
        {"\"lives\": 5", "\"lives\": 0", "lives"},
    };
    g_autoptr(BalProject) project = bal_test_puzzle();
    g_autofree char *text = bal_project_to_text(project);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GRegex) regex = g_regex_new(cases[i][0], 0, 0, NULL);
        g_autofree char *bad = g_regex_replace_literal(regex, text, -1, 0, cases[i][1], 0, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new(bad, strlen(bad));
        g_autoptr(GError) error = NULL;
        assert_null(bal_project_parse(bytes, &error));
        assert_contains(error->message, cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(references_follow_their_targets_through_edits_and_files),
        cmocka_unit_test(what_is_deleted_is_no_longer_referred_to),
        cmocka_unit_test(a_copied_room_refers_to_its_own_objects),
        cmocka_unit_test(objects_keep_their_choice_by_its_name_or_its_place),
        cmocka_unit_test(locks_that_share_a_side_share_a_serial),
        cmocka_unit_test(baking_keeps_a_key_from_making_its_cell_solid),
        cmocka_unit_test(looks_fields_and_frames_keep_tiles_in_use),
        cmocka_unit_test(an_animated_cell_shows_each_frame_for_its_pace),
        cmocka_unit_test(files_that_name_the_wrong_thing_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
