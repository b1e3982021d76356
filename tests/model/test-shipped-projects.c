#include "bal-project-file.h"
#include "bal-test.h"
#include "bal-world.h"

#define SOLID (1 << BAL_PROPERTY_SOLID)
#define FOOTING (SOLID | 1 << BAL_PROPERTY_PLATFORM | 1 << BAL_PROPERTY_LADDER)
#define JUMP_HEIGHT 2

static const struct {
    const char *file;
    int tile_size;
    gboolean is_starter;
} shipped[] = {
    {"data/examples/example.baldosa", 16, FALSE}, {"data/examples/example-msx.baldosa", 16, FALSE},
    {"data/starter/zx-8.baldosa", 8, TRUE},       {"data/starter/zx-16.baldosa", 16, TRUE},
    {"data/starter/zx-32.baldosa", 32, TRUE},
};

static BalProject *load(const char *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = bal_test_source_path(file);
    BalProject *project = bal_project_load(path, &error);
    assert_ok(error);
    return project;
}

static void each_saves_to_the_bytes_that_it_was_loaded_from(void **state)
{
    for (gsize i = 0; i < G_N_ELEMENTS(shipped); i++) {
        g_autoptr(BalProject) project = load(shipped[i].file);
        g_autofree char *path = bal_test_source_path(shipped[i].file);
        g_autofree char *saved = bal_project_to_text(project);
        g_autofree char *original = NULL;
        assert_true(g_file_get_contents(path, &original, NULL, NULL));
        assert_true(g_str_equal(saved, original));
        assert_int_equal(project->area.tile_size, shipped[i].tile_size);
    }
}

static const BalTileset *first_tileset(const BalProject *project)
{
    return bal_list_get(project->tilesets, 0);
}

static gboolean is_blank(const BalPicture *picture)
{
    for (int i = 0; i < bal_picture_pixel_bytes(picture); i++)
        if (picture->bytes[i])
            return FALSE;
    return TRUE;
}

static void check_tiles_can_begin_a_game(const BalTileset *tileset)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    int properties = 0;
    bal_for_each (BalTile, tile, tileset->tiles) {
        assert_string_not_equal(tile->name, "");
        assert_true(g_hash_table_add(names, (gpointer)tile->name));
        assert_false(is_blank(tile->picture));
        properties |= tile->properties;
    }
    assert_int_equal(properties, (2 << BAL_PROPERTY_PLATFORM) - 1);
    assert_int_equal(bal_tileset_get_tile(tileset, 0)->properties, SOLID);
}

static void starters_have_named_tiles_of_every_property_and_one_empty_room(void **state)
{
    for (gsize i = 0; i < G_N_ELEMENTS(shipped); i++) {
        if (!shipped[i].is_starter)
            continue;
        g_autoptr(BalProject) project = load(shipped[i].file);
        check_tiles_can_begin_a_game(first_tileset(project));
        assert_int_equal(bal_project_count_rooms(project), 1);
        const BalLayout *layout = bal_project_get_layout(project, bal_project_get_room(project, 0));
        for (int cell = 0; cell < layout->width * layout->height; cell++)
            assert_int_equal(layout->cells[cell], BAL_CELL_EMPTY);
    }
}

static void the_example_has_titled_rooms_of_known_tiles_on_each_kind_of_background(void **state)
{
    g_autoptr(BalProject) project = load(*state);
    check_tiles_can_begin_a_game(first_tileset(project));
    assert_true(bal_project_count_rooms(project) >= 9);
    assert_int_equal(project->start_room, bal_project_get_room(project, 0)->value.id);

    int kinds = 0;
    bal_for_each (BalRoom, room, project->rooms) {
        const BalLayout *layout = bal_project_get_layout(project, room);
        int tile_count = bal_list_length(bal_project_get_tileset(project, room)->tiles);
        assert_true(*room->title && g_str_is_ascii(room->title));
        for (int cell = 0; cell < layout->width * layout->height; cell++)
            assert_true(layout->cells[cell] < tile_count);
        kinds |= 1 << room->background.kind;
    }
    assert_int_equal(kinds, 1 << BAL_BACKGROUND_PLAIN | 1 << BAL_BACKGROUND_TILE | 1 << BAL_BACKGROUND_PICTURE);
}

static int properties_at(const BalProject *project, int number, int x, int y)
{
    const BalRoom *room = bal_project_get_room(project, number);
    BalCell cell = bal_layout_get(bal_project_get_layout(project, room), x, y);
    const BalTile *tile = bal_tileset_get_tile(bal_project_get_tileset(project, room), cell);
    return tile ? tile->properties : 0;
}

/* One bit for each cell along that edge that is not solid. */
static guint32 openings(const BalProject *project, int number, BalDirection edge)
{
    const BalPlayArea *area = &project->area;
    gboolean upright = edge == BAL_LEFT || edge == BAL_RIGHT;
    int line = edge == BAL_RIGHT ? area->width - 1 : edge == BAL_DOWN ? area->height - 1 : 0;
    guint32 open = 0;
    for (int i = 0; i < (upright ? area->height : area->width); i++)
        if (!(properties_at(project, number, upright ? line : i, upright ? i : line) &
              (SOLID | 1 << BAL_PROPERTY_DEADLY)))
            open |= 1U << i;
    return open;
}

/* An open sky needs no wall while nothing to stand on is within a jump of it. */
static gboolean can_jump_out(const BalProject *project, int number)
{
    for (int x = 0; x < project->area.width; x++)
        for (int y = 1; y <= JUMP_HEIGHT; y++)
            if (properties_at(project, number, x, y) & FOOTING && !(properties_at(project, number, x, 0) & SOLID))
                return TRUE;
    return FALSE;
}

static void the_examples_openings_line_up_and_its_other_edges_are_walled(void **state)
{
    g_autoptr(BalProject) project = load(*state);
    g_autoptr(BalWorld) world = bal_world_new(project);
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        for (BalDirection edge = 0; edge < BAL_DIRECTION_COUNT; edge++) {
            guint32 open = openings(project, number, edge);
            int target = bal_world_exit(world, number, edge);
            if (target != BAL_NO_ROOM) {
                assert_int_not_equal(open, 0);
                assert_int_equal(open & openings(project, target, bal_direction_opposite(edge)), open);
            } else if (open) {
                assert_int_equal(edge, BAL_UP);
                assert_false(can_jump_out(project, number));
            }
        }
}

static int count_reachable(const BalWorld *world, int number, gboolean *seen)
{
    if (number == BAL_NO_ROOM || seen[number])
        return 0;
    seen[number] = TRUE;
    int count = 1;
    for (BalDirection edge = 0; edge < BAL_DIRECTION_COUNT; edge++)
        count += count_reachable(world, bal_world_exit(world, number, edge), seen);
    return count;
}

static void the_examples_exits_lead_from_every_room_to_every_other(void **state)
{
    g_autoptr(BalProject) project = load(*state);
    g_autoptr(BalWorld) world = bal_world_new(project);
    int room_count = bal_project_count_rooms(project);
    for (int number = 0; number < room_count; number++) {
        g_autofree gboolean *seen = g_new0(gboolean, room_count);
        assert_int_equal(count_reachable(world, number, seen), room_count);
    }
}

static void the_example_shows_a_closed_exit_and_a_long_one(void **state)
{
    g_autoptr(BalProject) project = load(*state);
    g_autoptr(BalWorld) world = bal_world_new(project);
    gboolean has_closed = FALSE;
    gboolean has_long = FALSE;
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        for (BalDirection edge = 0; edge < BAL_DIRECTION_COUNT; edge++) {
            int target = bal_world_exit(world, number, edge);
            gboolean leaves_grid = target != bal_world_neighbour(world, number, edge);
            has_closed |= leaves_grid && target == BAL_NO_ROOM;
            has_long |= leaves_grid && target != BAL_NO_ROOM;
        }
    assert_true(has_closed);
    assert_true(has_long);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_saves_to_the_bytes_that_it_was_loaded_from),
        cmocka_unit_test(starters_have_named_tiles_of_every_property_and_one_empty_room),
        BAL_EXAMPLE_TESTS(the_example_has_titled_rooms_of_known_tiles_on_each_kind_of_background),
        BAL_EXAMPLE_TESTS(the_examples_openings_line_up_and_its_other_edges_are_walled),
        BAL_EXAMPLE_TESTS(the_examples_exits_lead_from_every_room_to_every_other),
        BAL_EXAMPLE_TESTS(the_example_shows_a_closed_exit_and_a_long_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
