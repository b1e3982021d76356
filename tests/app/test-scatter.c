#include "bal-cast-edits.h"
#include "bal-cell-commands.h"
#include "bal-room-edits.h"
#include "bal-scatter.h"
#include "bal-solution.h"
#include "bal-test-projects.h"
#include "bal-test-quests.h"
#include "bal-test.h"
#include "bal-touch.h"
#include "bal-world.h"

enum { WIDTH = 12, HEIGHT = 9, ROOMS = 3, CELLS = WIDTH * HEIGHT, WALL = 0, OBJECTS = 3, SEEDS = 12 };

/* Rooms in a row, whose ends meet. The hero is one tile, or two a side. */
static BalProject *new_world(GRand *rand, int wall_percent)
{
    BalProject *project =
        bal_test_plain_project((BalPlayArea){g_rand_boolean(rand) ? 8 : 16, WIDTH, HEIGHT, 0, 0}, 2, ROOMS);
    const BalRoom *first = bal_project_get_room(project, 0);
    BalId id = first->value.id;
    bal_project_edit_tile(project, first->tileset, WALL)->properties = 1 << BAL_PROPERTY_SOLID;
    for (int number = 0; number < ROOMS; number++) {
        BalLayout *layout = bal_project_edit_layout(project, bal_project_get_room(project, number)->layout);
        for (int i = 0; i < CELLS; i++)
            layout->cells[i] = g_rand_int_range(rand, 0, 100) < wall_percent ? WALL : BAL_CELL_EMPTY;
    }
    bal_project_set_exit(project, id, BAL_LEFT, bal_project_get_room(project, ROOMS - 1)->value.id);
    bal_project_set_exit(project, id, BAL_UP, id);
    return project;
}

static BalPoint pick_place(GRand *rand, const BalProject *project)
{
    int size = project->area.tile_size;
    return (BalPoint){g_rand_int_range(rand, 0, WIDTH - 1) * size, g_rand_int_range(rand, 0, HEIGHT - 1) * size};
}

static BalRect get_hero_box(const BalProject *project, BalPoint cell)
{
    BalPoint size = bal_project_get_hero_size(project);
    return (BalRect){cell.x * project->area.tile_size, cell.y * project->area.tile_size, size.x, size.y};
}

/* Marks where the hero can get to, by the exits too. */
static void explore(const BalProject *project, const BalWorld *world, int room, BalPoint cell, guint8 *seen)
{
    BalRect box = get_hero_box(project, cell);
    int index = room * CELLS + cell.y * WIDTH + cell.x;
    if (room == BAL_NO_ROOM || !bal_box_is_free(project, room, box) || seen[index])
        return;
    seen[index] = TRUE;
    BalPoint span = {WIDTH + 1 - box.width / project->area.tile_size,
                     HEIGHT + 1 - box.height / project->area.tile_size};
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalPoint next = bal_point_step(cell, direction);
        BalPoint wrapped = {(next.x + span.x) % span.x, (next.y + span.y) % span.y};
        explore(project, world, bal_point_equal(next, wrapped) ? room : bal_world_exit(world, room, direction), wrapped,
                seen);
    }
}

static guint8 *find_reach(const BalProject *project)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    guint8 *seen = g_new0(guint8, (gsize)ROOMS * CELLS);
    explore(project, world, 0, bal_point_to_cell(project->play.start, project->area.tile_size), seen);
    return seen;
}

static void assert_same_reach(const BalProject *before, const BalProject *after)
{
    g_autofree guint8 *then = find_reach(before);
    g_autofree guint8 *now = find_reach(after);
    for (int i = 0; i < ROOMS * CELLS; i++) {
        BalRect box = get_hero_box(after, (BalPoint){i % WIDTH, i % CELLS / WIDTH});
        gboolean is_needed = bal_box_is_free(after, i / CELLS, box);
        bal_for_each (BalObject, object, bal_project_get_room(after, i / CELLS)->objects)
            is_needed |= bal_rect_intersect(box, bal_project_get_object_box(after, object)).width > 0;
        assert_int_equal(now[i], then[i] && is_needed);
    }
}

static void the_hero_still_gets_to_all_that_it_did(void **state)
{
    int total = 0;
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) before = new_world(rand, g_rand_int_range(rand, 0, 15));
        BalId room = bal_project_get_room(before, (int)seed % ROOMS)->value.id;
        BalId type = bal_project_add_object_type(before, "gem", NULL)->value.id;
        before->play.start = pick_place(rand, before);
        for (int i = 0; i < OBJECTS; i++)
            bal_project_add_object(before, room, type, pick_place(rand, before), NULL);
        if (seed % 4 == 0)
            bal_project_set_room_layout(before, bal_project_get_room(before, 1)->value.id,
                                        bal_project_get_room(before, 0)->layout);

        g_autoptr(BalLayout) stamp = bal_layout_new(BAL_NO_ID, g_rand_int_range(rand, 1, 3), 1);
        stamp->cells[0] = stamp->cells[stamp->width - 1] = WALL;
        const BalLayout *old = bal_project_get_layout(before, bal_project_find_room(before, room));
        g_autoptr(BalRegion) within = bal_region_of_rect(old, (BalRect){seed % 2 ? 3 : 0, 0, WIDTH, HEIGHT});
        g_autoptr(BalProject) after = bal_value_copy(before);
        total += bal_project_scatter(after, room,
                                     &(BalScatter){stamp, FALSE, within, g_rand_int_range(rand, 20, 101), seed});

        assert_same_reach(before, after);
        const BalLayout *cells = bal_project_get_layout(after, bal_project_find_room(after, room));
        for (int i = 0; i < CELLS; i++)
            assert_true(cells->cells[i] == old->cells[i] || within->cells[i] != BAL_CELL_EMPTY);
    }
    assert_in_range(total / 60, 20, 60);
}

static int count_walls(const BalLayout *layout)
{
    int walls = 0;
    for (int i = 0; i < layout->width * layout->height; i++)
        walls += layout->cells[i] == WALL;
    return walls;
}

static void another_try_replaces_the_last_and_each_is_one_step(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_world(rand, 0);
    project->play.style = BAL_STYLE_FROM_ABOVE;
    g_autoptr(BalDocument) document = bal_document_new(project, "");
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    BalScatterTries tries = {0};
    bal_editor_set_tile_number(editor, WALL);
    bal_scatter_stamp(editor, &tries, 25, 1);
    g_autoptr(BalLayout) first = bal_value_ref(bal_editor_get_layout(editor));
    bal_scatter_stamp(editor, &tries, 25, 2);
    assert_int_equal(count_walls(first), CELLS / 4);
    assert_int_equal(count_walls(bal_editor_get_layout(editor)), CELLS / 4);
    assert_false(bal_value_equal(first, bal_editor_get_layout(editor)));

    bal_editor_undo(editor);
    assert_ptr_equal(bal_editor_get_layout(editor), first);
    bal_scatter_stamp(editor, &tries, 25, 3);
    assert_int_equal(count_walls(bal_editor_get_layout(editor)), CELLS / 4);
    bal_scatter_tries_clear(&tries);
}

static void on_platforms_the_hero_still_jumps_to_all_that_it_did(void **state)
{
    int finished = 0;
    int covered = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = bal_test_random_quest(rand, BAL_STYLE_PLATFORMS, FALSE);
        g_autoptr(BalSolution) before = bal_solution_new(project, NULL, NULL);
        g_autoptr(BalDocument) document = bal_document_new(project, "");
        g_autoptr(BalEditor) editor = bal_editor_new(document);
        BalScatterTries tries = {0};
        bal_editor_set_room(editor, bal_project_get_room(project, (int)seed % 4)->value.id);
        bal_editor_set_tile_number(editor, WALL);
        bal_scatter_stamp(editor, &tries, 100, seed);
        covered += count_walls(bal_editor_get_layout(editor)) - count_walls(tries.bare);
        bal_scatter_tries_clear(&tries);

        g_autoptr(BalSolution) after = bal_solution_new(bal_editor_get_project(editor), NULL, NULL);
        for (guint i = 0; i < before->maze->things->len; i++)
            assert_true(before->fates[i] != BAL_THING_REACHED || after->fates[i] == BAL_THING_REACHED);
        assert_true(before->verdict != BAL_VERDICT_FINISHES || after->verdict == BAL_VERDICT_FINISHES);
        finished += before->verdict == BAL_VERDICT_FINISHES;
    }
    assert_true(finished > 0 && covered > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_still_gets_to_all_that_it_did),
        cmocka_unit_test(another_try_replaces_the_last_and_each_is_one_step),
        cmocka_unit_test(on_platforms_the_hero_still_jumps_to_all_that_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
