/* Thousands of random edits of every kind, on random projects. */
#include "bal-area-edits.h"
#include "bal-checks.h"
#include "bal-fields.h"
#include "bal-history.h"
#include "bal-project-file.h"
#include "bal-render.h"
#include "bal-room-edits.h"
#include "bal-sketch.h"
#include "bal-test-projects.h"
#include "bal-test-puzzle.h"
#include "bal-test.h"
#include "bal-tile-edits.h"
#include "bal-tile-usage.h"

#include <string.h>

enum { SEEDS = 20, PUZZLE_SEEDS = 6, EDITS_PER_SEED = 250, EDITS_BETWEEN_SAVES = 50 };

/* A draft, and some of its parts chosen at random. */
typedef struct {
    GRand *rand;
    BalProject *draft;
    BalId room, other_room, tileset;
    int tile, other_tile;
} Dice;

static int below(const Dice *dice, int end)
{
    return g_rand_int_range(dice->rand, 0, end);
}

static BalId choose(const Dice *dice, const BalList *list)
{
    return ((const BalValue *)bal_list_get(list, below(dice, bal_list_length(list))))->id;
}

static BalPoint choose_point(const Dice *dice, int side)
{
    int x = below(dice, side + 4) - 2;
    return (BalPoint){x, below(dice, side + 4) - 2};
}

static const BalTileset *tileset_of(const Dice *dice)
{
    return bal_list_find(dice->draft->tilesets, dice->tileset);
}

static void move_tile(const Dice *dice)
{
    bal_project_move_tile(dice->draft, dice->tileset, dice->tile, dice->other_tile);
}

static void swap_tiles(const Dice *dice)
{
    bal_project_swap_tiles(dice->draft, dice->tileset, dice->tile, dice->other_tile);
}

static void sort_tiles(const Dice *dice)
{
    bal_project_sort_tiles(dice->draft, dice->tileset, below(dice, BAL_PROPERTY_COUNT));
}

static void insert_tile(const Dice *dice)
{
    const BalPicture *picture = bal_tileset_get_tile(tileset_of(dice), dice->other_tile)->picture;
    bal_project_insert_tile(dice->draft, dice->tileset, dice->tile, picture, NULL);
}

static void remove_unused(const Dice *dice)
{
    BalSpareTiles spare = bal_tileset_find_unused(dice->draft, tileset_of(dice));
    bal_project_drop_tiles(dice->draft, dice->tileset, spare.heirs);
}

static void remove_duplicates(const Dice *dice)
{
    BalSpareTiles spare = bal_tileset_find_duplicates(tileset_of(dice));
    bal_project_drop_tiles(dice->draft, dice->tileset, spare.heirs);
}

static void duplicate_tile(const Dice *dice)
{
    bal_project_duplicate_tile(dice->draft, dice->tileset, dice->tile, NULL);
}

static void remove_or_merge_tile(const Dice *dice)
{
    BalCell heir = (BalCell)(below(dice, 2) ? dice->other_tile : BAL_CELL_EMPTY);
    bal_project_remove_tile(dice->draft, dice->tileset, dice->tile, heir, NULL);
}

static void draw_on_tile(const Dice *dice)
{
    BalTile *tile = bal_project_edit_tile(dice->draft, dice->tileset, dice->tile);
    g_autoptr(BalSketch) sketch = bal_sketch_new();
    bal_sketch_show(sketch, tile->picture);
    sketch->pen.values[BAL_FIELD_INK] = below(dice, 8);
    for (int strokes = 0; strokes < 4; strokes++) {
        sketch->tool = bal_sketch_tools;
        while (sketch->tool[1].name && below(dice, 6))
            sketch->tool++;
        bal_sketch_press(sketch, choose_point(dice, dice->draft->area.tile_size), strokes & 1, FALSE);
        bal_sketch_drag(sketch, choose_point(dice, dice->draft->area.tile_size));
        bal_sketch_release(sketch);
        bal_sketch_transform(sketch, below(dice, BAL_TURN_ANTICLOCKWISE + 1));
    }
    bal_value_set(&tile->picture, sketch->picture);
    tile->pinned = below(dice, 2);
}

static void paint_cells(const Dice *dice)
{
    BalLayout *layout = bal_project_edit_layout(dice->draft, bal_project_find_room(dice->draft, dice->room)->layout);
    for (int i = 0; i < 8; i++)
        layout->cells[below(dice, layout->width * layout->height)] = (BalCell)(below(dice, dice->tile + 3) % 257 - 1);
}

static void dress_room(const Dice *dice)
{
    BalId tile = bal_tileset_get_tile(tileset_of(dice), dice->tile)->value.id;
    BalRoom *room = bal_project_edit_room(dice->draft, dice->room);
    room->background = (BalBackground){.kind = BAL_BACKGROUND_TILE, .source = tile};
    room->tileset = choose(dice, dice->draft->tilesets);
    room->exits[below(dice, BAL_DIRECTION_COUNT)] = dice->other_room;
    bal_project_set_intended(dice->draft, dice->room, below(dice, BAL_WARNING_COUNT), TRUE);
}

static void share_layout(const Dice *dice)
{
    bal_project_set_room_layout(dice->draft, dice->room, bal_project_find_room(dice->draft, dice->other_room)->layout);
}

static void add_or_remove_room(const Dice *dice)
{
    if (below(dice, 12) < bal_project_count_rooms(dice->draft))
        bal_project_remove_room(dice->draft, dice->room, NULL);
    else
        bal_project_duplicate_room(dice->draft, dice->room, NULL);
}

static void add_or_remove_tileset(const Dice *dice)
{
    if (below(dice, 5) < bal_list_length(dice->draft->tilesets))
        bal_project_remove_tileset(dice->draft, dice->tileset, NULL);
    else
        bal_project_duplicate_tileset(dice->draft, dice->tileset, "Copy", NULL);
}

static void resize_rooms(const Dice *dice)
{
    BalPlayArea area = dice->draft->area;
    area.width += below(dice, 3) - 1;
    area.height += below(dice, 3) - 1;
    bal_project_set_play_area(dice->draft, &area, choose_point(dice, 1), NULL);
}

static void move_play_area(const Dice *dice)
{
    BalPlayArea area = dice->draft->area;
    area.column += below(dice, 3) - 1;
    area.row += below(dice, 3) - 1;
    bal_project_set_play_area(dice->draft, &area, (BalPoint){0, 0}, NULL);
}

static void toggle_shadows(const Dice *dice)
{
    dice->draft->techniques.casts_shadows ^= TRUE;
}

static const struct {
    void (*make)(const Dice *dice);
    gboolean keeps_looks;
} edits[] = {
    {move_tile, TRUE},           {swap_tiles, TRUE},
    {sort_tiles, TRUE},          {insert_tile, TRUE},
    {remove_unused, TRUE},       {remove_duplicates, TRUE},
    {duplicate_tile, FALSE},     {remove_or_merge_tile, FALSE},
    {draw_on_tile, FALSE},       {paint_cells, FALSE},
    {dress_room, FALSE},         {share_layout, FALSE},
    {add_or_remove_room, FALSE}, {add_or_remove_tileset, FALSE},
    {resize_rooms, FALSE},       {move_play_area, FALSE},
    {toggle_shadows, FALSE},
};

static void assert_same_look(const BalProject *before, const BalProject *after, int number)
{
    g_autoptr(BalScreen) was = bal_render_room(before, bal_project_get_room(before, number));
    g_autoptr(BalScreen) is = bal_render_room(after, bal_project_get_room(after, number));
    assert_int_equal(memcmp(was->memory, is->memory, was->video->memory_size), 0);
}

/* Views keep a room's picture for as long as bal_rooms_look_alike() lets them. */
static void assert_no_stale_picture(const BalProject *before, const BalProject *after, int number)
{
    const BalRoom *room = bal_project_get_room(after, number);
    if (room && bal_rooms_look_alike(before, bal_project_get_room(before, number), after, room))
        assert_same_look(before, after, number);
}

static void make_random_edit(BalHistory *history, GRand *rand)
{
    const BalProject *before = bal_history_get_project(history);
    g_autoptr(BalProject) draft = bal_value_copy(before);
    Dice dice = {.rand = rand, .draft = draft};
    dice.room = choose(&dice, draft->rooms);
    dice.other_room = choose(&dice, draft->rooms);
    dice.tileset = choose(&dice, draft->tilesets);
    dice.tile = below(&dice, bal_list_length(tileset_of(&dice)->tiles));
    dice.other_tile = below(&dice, bal_list_length(tileset_of(&dice)->tiles));

    int kind = below(&dice, G_N_ELEMENTS(edits));
    edits[kind].make(&dice);
    for (int number = 0; edits[kind].keeps_looks && number < bal_project_count_rooms(before); number++)
        assert_same_look(before, draft, number);
    assert_no_stale_picture(before, draft, below(&dice, bal_project_count_rooms(before)));
    bal_history_record(history, draft, (BalUndoStep){.label = "edit", .gesture = below(&dice, 3)});
}

/* Reading a project back proves that nothing in it refers to what is gone. */
static void assert_sound(const BalProject *project)
{
    g_autoptr(BalProject) loaded = bal_test_save_and_load(project);
    assert_true(bal_value_equal(loaded->tilesets, project->tilesets));
    g_autoptr(BalProject) tidied = bal_value_copy(project);
    bal_project_drop_dead_references(tidied);
    assert_true(bal_value_equal(loaded->rooms, tidied->rooms));
    assert_true(bal_value_equal(loaded->object_types, project->object_types));
    assert_true(bal_list_length(project->layouts) <= bal_project_count_rooms(project));
    g_array_unref(bal_project_check(project));
}

static void assert_saves_as(const BalHistory *history, const char *expected)
{
    g_autofree char *text = bal_project_to_text(bal_history_get_project(history));
    assert_true(g_str_equal(text, expected));
}

static void renumbering_keeps_every_look_and_undo_gives_the_first_file(void **state)
{
    for (guint32 seed = 0; seed < SEEDS + PUZZLE_SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project =
            seed < SEEDS ? bal_test_random_techniques(seed, bal_machines[0]) : bal_test_puzzle();
        g_autoptr(BalHistory) history = bal_history_new(project);
        g_autofree char *first = bal_project_to_text(project);
        for (int count = 1; count <= EDITS_PER_SEED; count++) {
            make_random_edit(history, rand);
            if (g_rand_int_range(rand, 0, 12) == 0)
                bal_history_undo(history);
            if (count % EDITS_BETWEEN_SAVES == 0)
                assert_sound(bal_history_get_project(history));
        }

        while (bal_history_redo(history))
            continue;
        g_autofree char *last = bal_project_to_text(bal_history_get_project(history));
        assert_false(g_str_equal(first, last));
        while (bal_history_undo(history))
            continue;
        assert_saves_as(history, first);
        while (bal_history_redo(history))
            continue;
        assert_saves_as(history, last);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renumbering_keeps_every_look_and_undo_gives_the_first_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
