#include "bal-brush.h"
#include "bal-room-edits.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-edits.h"
#include "bal-tile-usage.h"

#include <string.h>

enum { EMPTY = BAL_CELL_EMPTY };

#define assert_cells(project, room, ...) \
    assert_memory_equal(cells_of((project), (room)), ((BalCell[]){__VA_ARGS__}), sizeof(BalCell[4]))

static BalRoom *room_at(BalProject *draft, int number)
{
    return bal_list_edit(&draft->rooms, number);
}

static BalCell *cells_of(BalProject *draft, int room)
{
    return bal_project_edit_layout(draft, room_at(draft, room)->layout)->cells;
}

static BalId set_of(BalProject *draft, int room)
{
    return room_at(draft, room)->tileset;
}

static const BalTileset *tileset_of(BalProject *draft, int room)
{
    return bal_list_find(draft->tilesets, set_of(draft, room));
}

static BalTile *tile_at(BalProject *draft, int number)
{
    return bal_project_edit_tile(draft, set_of(draft, 0), number);
}

/* Five plain tiles, and two rooms: 0 1 3 3, and an empty one. */
static BalProject *new_project(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 4, 1, 0, 0}, 5, 2);
    memcpy(cells_of(project, 0), (BalCell[]){0, 1, 3, 3}, sizeof(BalCell[4]));
    for (int number = 0; number < 5; number++) {
        tile_at(project, number)->properties = 0;
        tile_at(project, number)->pinned = FALSE;
    }
    return project;
}

static void cells_follow_moved_swapped_and_inserted_tiles(void **state)
{
    g_autoptr(BalProject) project = new_project();
    BalId first = tile_at(project, 0)->value.id;
    bal_project_move_tile(project, set_of(project, 0), 0, 3);
    assert_cells(project, 0, 3, 0, 2, 2);
    bal_project_swap_tiles(project, set_of(project, 0), 3, 4);
    assert_cells(project, 0, 4, 0, 2, 2);
    bal_project_duplicate_tile(project, set_of(project, 0), 0, NULL);
    assert_cells(project, 0, 5, 0, 3, 3);
    assert_int_equal(tile_at(project, 5)->value.id, first);
    assert_ptr_equal(tile_at(project, 1)->picture, tile_at(project, 0)->picture);
}

static void a_missing_tile_is_supplied_only_by_adding_at_the_end(void **state)
{
    g_autoptr(BalProject) project = new_project();
    cells_of(project, 0)[0] = 5;
    bal_project_duplicate_tile(project, set_of(project, 0), 3, NULL);
    assert_cells(project, 0, 6, 1, 3, 3);
    bal_project_duplicate_tile(project, set_of(project, 0), 5, NULL);
    assert_cells(project, 0, 6, 1, 3, 3);
}

static void a_full_tileset_refuses_a_tile_and_a_lone_tile_stays(void **state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) full = bal_test_plain_project((BalPlayArea){8, 1, 1, 0, 0}, BAL_MAX_TILES, 1);
    g_autoptr(BalProject) lone = bal_test_plain_project((BalPlayArea){8, 1, 1, 0, 0}, 1, 1);
    assert_null(bal_project_duplicate_tile(full, set_of(full, 0), 0, &error));
    assert_contains(error->message, "256");
    assert_false(bal_project_remove_tile(lone, set_of(lone, 0), 0, EMPTY, NULL));
    assert_false(bal_project_remove_tileset(lone, set_of(lone, 0), NULL));
    assert_int_equal(bal_tileset_find_unused(lone, tileset_of(lone, 0)).count, 0);
}

static void sorting_gives_a_threshold(void **state)
{
    g_autoptr(BalProject) project = new_project();
    tile_at(project, 0)->properties = 1;
    tile_at(project, 3)->properties = 5;
    assert_int_equal(bal_tileset_find_threshold(tileset_of(project, 0), 0), -1);
    bal_project_sort_tiles(project, set_of(project, 0), 0);
    assert_cells(project, 0, 3, 0, 4, 4);
    assert_int_equal(bal_tileset_find_threshold(tileset_of(project, 0), 0), 3);
    assert_int_equal(bal_tileset_find_threshold(tileset_of(project, 0), 1), -1);
}

static void a_background_follows_a_merge_and_outlives_a_removal(void **state)
{
    g_autoptr(BalProject) project = new_project();
    g_autoptr(BalPicture) picture = bal_value_ref(tile_at(project, 3)->picture);
    room_at(project, 1)->background =
        (BalBackground){.kind = BAL_BACKGROUND_TILE, .source = tile_at(project, 1)->value.id};

    bal_project_remove_tile(project, set_of(project, 0), 1, 3, NULL);
    assert_cells(project, 0, 0, 2, 2, 2);
    assert_int_equal(room_at(project, 1)->background.source, tile_at(project, 2)->value.id);

    bal_project_remove_tile(project, set_of(project, 0), 2, EMPTY, NULL);
    assert_cells(project, 0, 0, EMPTY, EMPTY, EMPTY);
    const BalBackdrop *backdrop = bal_list_find(project->backdrops, room_at(project, 1)->background.source);
    assert_found(backdrop);
    assert_ptr_equal(backdrop->picture, picture);
}

static void a_layout_shared_across_tilesets_parts_only_when_it_must(void **state)
{
    g_autoptr(BalProject) project = new_project();
    room_at(project, 1)->tileset = bal_project_duplicate_tileset(project, set_of(project, 0), "Night", NULL)->value.id;
    bal_project_set_room_layout(project, room_at(project, 1)->value.id, room_at(project, 0)->layout);

    bal_project_swap_tiles(project, set_of(project, 0), 0, 1);
    assert_ptr_equal(bal_tileset_get_tile(tileset_of(project, 1), 0)->picture, tile_at(project, 0)->picture);
    bal_project_remove_tile(project, set_of(project, 0), 4, EMPTY, NULL);
    assert_int_equal(bal_list_length(project->layouts), 1);

    bal_project_remove_tile(project, set_of(project, 0), 2, EMPTY, NULL);
    assert_cells(project, 0, 1, 0, 2, 2);
    assert_cells(project, 1, 1, 0, 3, 3);
}

static void backgrounds_and_pins_count_as_uses(void **state)
{
    g_autoptr(BalProject) project = new_project();
    BalSpareTiles spare = bal_tileset_find_unused(project, tileset_of(project, 0));
    assert_int_equal(spare.count, 2);
    assert_int_equal(spare.bytes, 2 * (32 + 4 + 1));

    BalId behind = tile_at(project, 2)->value.id;
    room_at(project, 1)->background = (BalBackground){.kind = BAL_BACKGROUND_TILE, .source = behind};
    tile_at(project, 4)->pinned = TRUE;
    assert_int_equal(bal_tileset_find_unused(project, tileset_of(project, 0)).count, 0);

    BalTileUsage usage[5];
    bal_tileset_count_usage(project, tileset_of(project, 0), usage);
    const BalTileUsage expected[] = {{1, 1, .is_needed = TRUE},
                                     {1, 1, .is_needed = TRUE},
                                     {0, 1, .is_needed = TRUE},
                                     {2, 1, .is_needed = TRUE},
                                     {.is_needed = TRUE}};
    assert_memory_equal(usage, expected, sizeof usage);
    assert_true(bal_room_uses(project, room_at(project, 1), behind));
    assert_false(bal_room_uses(project, room_at(project, 0), behind));
}

static void duplicates_need_the_same_properties_and_give_way_to_a_pin(void **state)
{
    g_autoptr(BalProject) project = new_project();
    for (int number = 2; number < 5; number++)
        bal_value_set(&tile_at(project, number)->picture, tile_at(project, 1)->picture);
    tile_at(project, 2)->properties = 1;
    tile_at(project, 4)->pinned = TRUE;

    BalSpareTiles spare = bal_tileset_find_duplicates(tileset_of(project, 0));
    assert_int_equal(spare.count, 2);
    bal_project_drop_tiles(project, set_of(project, 0), spare.heirs);
    assert_cells(project, 0, 0, 2, 2, 2);
    assert_true(tile_at(project, 2)->pinned);
}

static void a_tile_that_only_a_stamp_or_a_terrain_holds_is_not_unused(void **state)
{
    for (int key = 0; key <= 1; key++) {
        g_autoptr(BalProject) project = new_project();
        g_autoptr(BalLayout) cells = bal_layout_new(BAL_NO_ID, BAL_TERRAIN_WIDTH, BAL_TERRAIN_HEIGHT);
        cells->cells[0] = 4;
        g_autoptr(BalBrush) brush = bal_brush_new(bal_project_new_id(project), key, cells);
        bal_tileset_put_brush(bal_project_edit_tileset(project, set_of(project, 0)), brush);
        BalId held = tile_at(project, 4)->value.id;

        BalSpareTiles spare = bal_tileset_find_unused(project, tileset_of(project, 0));
        assert_int_equal(spare.count, 1);
        bal_project_drop_tiles(project, set_of(project, 0), spare.heirs);
        const BalBrush *kept = bal_list_get(tileset_of(project, 0)->brushes, 0);
        assert_found(kept);
        assert_int_equal(tile_at(project, kept->cells->cells[0])->value.id, held);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_follow_moved_swapped_and_inserted_tiles),
        cmocka_unit_test(a_missing_tile_is_supplied_only_by_adding_at_the_end),
        cmocka_unit_test(a_full_tileset_refuses_a_tile_and_a_lone_tile_stays),
        cmocka_unit_test(sorting_gives_a_threshold),
        cmocka_unit_test(a_background_follows_a_merge_and_outlives_a_removal),
        cmocka_unit_test(a_layout_shared_across_tilesets_parts_only_when_it_must),
        cmocka_unit_test(backgrounds_and_pins_count_as_uses),
        cmocka_unit_test(duplicates_need_the_same_properties_and_give_way_to_a_pin),
        cmocka_unit_test(a_tile_that_only_a_stamp_or_a_terrain_holds_is_not_unused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
