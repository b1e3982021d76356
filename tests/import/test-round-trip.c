#include "bal-cast-edits.h"
#include "bal-export.h"
#include "bal-fields.h"
#include "bal-import.h"
#include "bal-render.h"
#include "bal-test-projects.h"
#include "bal-test-puzzle.h"
#include "bal-test.h"
#include "bal-world.h"

static void assert_same_tiles(const BalTileset *tileset, const BalTileset *other)
{
    assert_int_equal(bal_list_length(tileset->tiles), bal_list_length(other->tiles));
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, number);
        assert_true(bal_value_equal(tile->picture, bal_tileset_get_tile(other, number)->picture));
        assert_int_equal(tile->properties, bal_tileset_get_tile(other, number)->properties);
    }
}

static void assert_same_rooms(const BalProject *project, const BalProject *other)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    g_autoptr(BalWorld) other_world = bal_world_new(other);
    assert_int_equal(bal_project_count_rooms(project), bal_project_count_rooms(other));
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        const BalRoom *other_room = bal_project_get_room(other, number);
        assert_memory_equal(bal_project_get_layout(project, room)->cells,
                            bal_project_get_layout(other, other_room)->cells,
                            sizeof(BalCell) * project->area.width * project->area.height);
        g_autoptr(BalScreen) screen = bal_render_room(project, room);
        g_autoptr(BalScreen) other_screen = bal_render_room(other, other_room);
        assert_memory_equal(screen->memory, other_screen->memory, screen->video->memory_size);
        for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
            assert_int_equal(bal_world_exit(world, number, direction), bal_world_exit(other_world, number, direction));
    }
}

static int find_sprite(const BalProject *project, const BalObject *object)
{
    const BalSprite *sprite = bal_project_get_object_sprite(project, object);
    return sprite ? bal_list_index(project->sprites, sprite->value.id) : -1;
}

static void assert_same_object(const BalProject *project, const BalObject *object, const BalProject *other,
                               const BalObject *twin)
{
    int index = bal_list_index(project->object_types, object->type);
    assert_int_equal(index, bal_list_index(other->object_types, twin->type));
    assert_int_equal(find_sprite(project, object), find_sprite(other, twin));
    assert_memory_equal(&object->at, &twin->at, offsetof(BalObject, values) - offsetof(BalObject, at));

    const BalList *fields = bal_list_at(BalObjectType, project->object_types, index)->fields;
    const BalList *twin_fields = bal_list_at(BalObjectType, other->object_types, index)->fields;
    assert_int_equal(bal_list_length(fields), bal_list_length(twin_fields));
    for (int i = 0; i < bal_list_length(fields); i++)
        assert_int_equal(bal_object_get_value(object, bal_list_at(BalField, fields, i)),
                         bal_object_get_value(twin, bal_list_at(BalField, twin_fields, i)));
}

static void assert_same_cast(const BalProject *project, const BalProject *other)
{
    assert_int_equal(bal_list_length(project->sprites), bal_list_length(other->sprites));
    assert_int_equal(bal_list_index(project->sprites, project->play.hero),
                     bal_list_index(other->sprites, other->play.hero));
    assert_memory_equal(&project->play.start, &other->play.start, sizeof(BalPlay) - offsetof(BalPlay, start));
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalList *objects = bal_project_get_room(project, number)->objects;
        const BalList *twins = bal_project_get_room(other, number)->objects;
        assert_int_equal(bal_list_length(objects), bal_list_length(twins));
        for (int i = 0; i < bal_list_length(objects); i++)
            assert_same_object(project, bal_list_at(BalObject, objects, i), other, bal_list_at(BalObject, twins, i));
    }
}

static void random_projects_come_back_from_tmx(void **state)
{
    for (guint32 seed = 0; seed < 15; seed++) {
        g_autoptr(BalTestFolder) folder = bal_test_folder_new();
        g_autoptr(BalProject) project = bal_test_random_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->format, "tmx");
        g_autoptr(GError) error = NULL;
        g_autoptr(BalExportReport) exported = bal_export(project, folder, &error);
        assert_ok(error);
        assert_found(exported);

        g_autofree char *path = g_build_filename(folder, "world.tmx", NULL);
        g_autoptr(BalImportReport) report = bal_import_report_new();
        g_autoptr(BalProject) back = bal_import(path, &(BalImportOptions){0}, report, &error);
        assert_ok(error);
        assert_int_equal(bal_list_length(project->tilesets), bal_list_length(back->tilesets));
        for (int index = 0; index < bal_list_length(project->tilesets); index++)
            assert_same_tiles(bal_list_get(project->tilesets, index), bal_list_get(back->tilesets, index));
        assert_same_rooms(project, back);
        assert_same_cast(project, back);
    }
}

static BalProject *send_through_tmx(BalProject *project, const BalProject *into)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    bal_text_set(&bal_project_edit_settings(project)->format, "tmx");
    g_autoptr(GError) error = NULL;
    g_autoptr(BalExportReport) exported = bal_export(project, folder, &error);
    assert_ok(error);
    assert_found(exported);
    g_autofree char *path = g_build_filename(folder, "world.tmx", NULL);
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalProject) back = bal_import(
        path, &(BalImportOptions){.into = into, .into_tileset = into ? BAL_NEW_TILESET : BAL_NO_ID}, report, &error);
    assert_ok(error);
    return bal_test_save_and_load(back);
}

static void assert_puzzle(const BalProject *project, int first_room)
{
    g_autofree char *text = bal_test_describe_puzzle(project, first_room);
    assert_string_equal(text, BAL_TEST_PUZZLE);
    assert_int_equal(project->play.lives, 5);
}

static void keys_doors_and_references_come_back_and_merge(void **state)
{
    g_autoptr(BalProject) puzzle = bal_test_puzzle();
    g_autoptr(BalProject) back = send_through_tmx(puzzle, NULL);
    assert_puzzle(back, 0);

    g_autoptr(BalProject) host = bal_test_plain_project(puzzle->area, 20, 4);
    g_autoptr(BalProject) merged = send_through_tmx(puzzle, host);
    assert_puzzle(merged, 4);

    BalId door = bal_project_add_object_type(host, "hatch", NULL)->value.id;
    BalId mood = bal_project_add_field(host, door, "mood", NULL)->value.id;
    bal_project_edit_object_type(host, door)->role = BAL_ROLE_DOOR;
    bal_project_set_field_kind(host, door, mood, BAL_FIELD_CHOICE);
    bal_project_set_choices(host, door, mood, (const char *[]){"shy", "glad", NULL});
    host->play.lives = 5;
    g_autoptr(BalProject) joined = send_through_tmx(puzzle, host);
    assert_puzzle(joined, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_projects_come_back_from_tmx),
        cmocka_unit_test(keys_doors_and_references_come_back_and_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
