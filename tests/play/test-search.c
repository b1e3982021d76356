/* Rooms are written as bal_test_sketched_game() reads them. */
#include "bal-game-checks.h"
#include "bal-graph.h"
#include "bal-test-projects.h"
#include "bal-test-quests.h"
#include "bal-test.h"
#include "bal-walk.h"

#define PLATFORMS BAL_STYLE_PLATFORMS
#define FROM_ABOVE BAL_STYLE_FROM_ABOVE

static BalWalk *play(const BalProject *project, const GByteArray *keys)
{
    BalWalk *walk = bal_walk_new_at_start(project);
    for (guint step = 0; step < keys->len; step++)
        bal_walk_step(walk, keys->data[step]);
    assert_int_equal(walk->deaths, 0);
    return walk;
}

/* `expected` has a line for each finding but those about edges. */
static void expect(const char *sketch, BalStyle style, BalVerdict verdict, const char *expected)
{
    g_autoptr(BalProject) project = bal_test_sketched_game(sketch, style);
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    g_autoptr(GArray) findings = bal_game_find_problems(project, solution);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++) {
        const BalFinding *finding = &g_array_index(findings, BalFinding, i);
        if (finding->warning >= BAL_WARNING_UNREACHABLE)
            g_string_append_printf(lines, "%s%d: %s", lines->len ? "\n" : "",
                                   bal_list_index(project->rooms, finding->room), finding->message);
    }
    g_assert_cmpstr(lines->str, ==, expected);
    g_assert_cmpint(solution->verdict, ==, verdict);
    if (solution->route) {
        g_autoptr(BalWalk) walk = play(project, solution->route);
        assert_int_equal(walk->state, BAL_WALK_WON);
    }
}

static void a_ledge_of_48_is_too_high_for_a_jump_of_36_and_one_of_32_is_not(void **state)
{
    expect("....G ..### ..### @.### #####", PLATFORMS, BAL_VERDICT_BLOCKED, "0: Goal: the hero cannot reach it");
    expect("..... ....G ..### @.### #####", PLATFORMS, BAL_VERDICT_FINISHES, "");
    expect("....G .H### .H### @H### #####", PLATFORMS, BAL_VERDICT_FINISHES, "");
}

static void a_hero_who_is_walled_in_reaches_nothing(void **state)
{
    expect("###. #@#p ###.|.... .... ....|.... .p.. ....", FROM_ABOVE, BAL_VERDICT_NO_GOAL,
           "1: no way leads here from the start room, nor to the 1 room beyond\n0: Prize: the hero cannot reach it");
}

static void a_pit_is_jumped_only_if_it_is_narrow_enough(void **state)
{
    expect("......... ......... ......... @.......G ##^^^####", PLATFORMS, BAL_VERDICT_FINISHES, "");
    expect("......... ......... ......... @.......G ##^^^^^^#", PLATFORMS, BAL_VERDICT_BLOCKED,
           "0: Goal: the hero cannot reach it");
}

static void a_lock_opens_only_to_its_kind_of_key(void **state)
{
    expect("k@.K.rRG", FROM_ABOVE, BAL_VERDICT_FINISHES, "");
    expect("r@.K.G", FROM_ABOVE, BAL_VERDICT_BLOCKED,
           "0: Lock: the hero never comes to it with its key\n0: Goal: the hero cannot reach it");
    expect("@.K.k", FROM_ABOVE, BAL_VERDICT_NO_GOAL,
           "0: Lock: the hero never comes to it with its key\n0: Key: it lies behind the lock that it opens");
    expect("K.@.R.k", FROM_ABOVE, BAL_VERDICT_NO_GOAL,
           "0: Lock: the hero never comes to it with its key\n0: Red lock: the hero never comes to it with its key\n"
           "0: Key: the hero cannot reach it");
}

static void a_lock_spends_its_key_and_touching_locks_are_one(void **state)
{
    expect("k@KK.G", FROM_ABOVE, BAL_VERDICT_FINISHES, "");
    expect("k@K.KG", FROM_ABOVE, BAL_VERDICT_BLOCKED,
           "0: Lock: the hero never comes to it with its key\n0: Goal: the hero cannot reach it");
    expect("pK.k@.KG", FROM_ABOVE, BAL_VERDICT_FINISHES,
           "0: Lock: once it is opened, the goal can no longer be reached");
    expect("kK.k@.KG", FROM_ABOVE, BAL_VERDICT_FINISHES, "");
}

static void a_lock_at_the_edge_of_the_next_room_is_a_wall(void **state)
{
    expect("k@.|K.G", FROM_ABOVE, BAL_VERDICT_BLOCKED,
           "1: no way leads here from the start room\n1: Goal: the hero cannot reach it");
}

static void a_pit_is_a_dead_end_unless_it_kills(void **state)
{
    expect("..... @...G ##.## ##.## ##.## #####", PLATFORMS, BAL_VERDICT_FINISHES,
           "0: from here the goal can no longer be reached");
    expect("..... @...G ##.## ##.## ##^## #####", PLATFORMS, BAL_VERDICT_FINISHES, "");
}

static void a_drop_is_a_dead_end_for_one_who_can_leave_the_key_behind(void **state)
{
    expect("k.@.. ####. ####. ####. G.K.. #####", PLATFORMS, BAL_VERDICT_FINISHES,
           "0: from here the goal can no longer be reached if “Key” was left in room 0");
    expect("@.k.. ####. ####. ####. G.K.. #####", PLATFORMS, BAL_VERDICT_FINISHES, "");
}

static void a_lock_can_be_a_step_or_a_trapdoor(void **state)
{
    expect("....G ...## ...## @kK## #####", PLATFORMS, BAL_VERDICT_FINISHES,
           "0: Lock: once it is opened, the goal can no longer be reached");
    expect("k@... ###K# ###.# G...# #####", PLATFORMS, BAL_VERDICT_FINISHES, "");
}

static void doors_and_teleports_lead_on(void **state)
{
    expect("@.d#|#a.G", FROM_ABOVE, BAL_VERDICT_FINISHES, "");
    expect("@.T#|#T.G", FROM_ABOVE, BAL_VERDICT_FINISHES, "");
    expect("G@.d#|#a..#", FROM_ABOVE, BAL_VERDICT_FINISHES, "1: from here the goal can no longer be reached");
}

static void what_crumbles_is_waited_on_and_dug_through(void **state)
{
    expect("@.. #%# #%# #.G ###", PLATFORMS, BAL_VERDICT_FINISHES, "");
    expect("@%%G", FROM_ABOVE, BAL_VERDICT_FINISHES, "");
    expect("#### @.%G ####", PLATFORMS, BAL_VERDICT_BLOCKED, "0: Goal: the hero cannot reach it");
}

/* In a passage too low for hopping, a slow hero wears each tile through before it is off it. */
static void a_bridge_that_crumbles_too_soon_is_not_taken_for_a_way(void **state)
{
    g_autoptr(BalProject) project = bal_test_sketched_game("####### @.....G #~~~~~# #^^^^^#", PLATFORMS);
    for (project->play.speed = 1; project->play.speed <= 2; project->play.speed++) {
        g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
        assert_int_equal(solution->verdict, project->play.speed == 1 ? BAL_VERDICT_UNSURE : BAL_VERDICT_FINISHES);
    }
}

static void a_solution_is_kept_while_play_is_the_same(void **state)
{
    g_autoptr(BalProject) project = bal_test_sketched_game("@.#G", FROM_ABOVE);
    g_autoptr(BalSolution) first = bal_solution_new(project, NULL, NULL);
    g_autoptr(BalProject) draft = bal_value_copy(project);
    bal_text_set(&bal_project_edit_room(draft, draft->start_room)->title, "Hall");
    g_autoptr(BalSolution) second = bal_solution_new(draft, first, NULL);
    assert_ptr_equal(second, first);
    bal_project_edit_layout(draft, bal_project_get_room(draft, 0)->layout)->cells[2] = BAL_CELL_EMPTY;
    g_autoptr(BalSolution) third = bal_solution_new(draft, first, NULL);
    assert_int_equal(third->verdict, BAL_VERDICT_FINISHES);
    assert_null(bal_solution_new(draft, NULL, &(BalStopSign){TRUE}));
}

static void too_many_orders_of_locks_are_said_to_be_so(void **state)
{
    enum { LOCKS = 40 };
    g_autoptr(GString) sketch = g_string_new(NULL);
    for (int room = 0; room < LOCKS / 4; room++)
        g_string_append_printf(sketch, "%sK#K# %s #K#K", room ? "|" : "", room == 0 ? "@kk." : ".kk.");
    g_autoptr(BalProject) project = bal_test_sketched_game(sketch->str, FROM_ABOVE);
    project->play.speed = BAL_CHAR_SIZE;
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    assert_int_equal(solution->verdict, BAL_VERDICT_TOO_LARGE);
    assert_null(solution->cells);
}

/* Whatever a player does, the search has foreseen; and wherever it says that the hero can go, it can show the way. */
static void random_games_agree_with_the_walk_test(void **state)
{
    enum { SEEDS = 24, STEPS = 1500 };
    int verdicts = 0;
    int ways = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        gboolean has_crumbling = seed % 3 == 0;
        g_autoptr(BalProject) project = bal_test_random_quest(rand, seed % 2, has_crumbling);
        g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
        g_autoptr(BalWalk) walk = bal_walk_new_at_start(project);
        verdicts |= 1 << solution->verdict;
        assert_true(has_crumbling || solution->verdict != BAL_VERDICT_UNSURE);
        for (guint step = 0, keys = 0; step < STEPS && walk->deaths == 0 && solution->is_exact; step++) {
            keys = step % 8 ? keys : (guint)g_rand_int_range(rand, 0, 2 * BAL_KEY_JUMP);
            BalPoint cell = bal_point_to_cell(walk->hero.at, project->area.tile_size);
            g_assert_true(solution->cells[bal_maze_find_index(walk->maze, walk->hero.room, cell.x, cell.y)]);
            bal_walk_step(walk, keys);
        }

        BalSpot pixel = {g_rand_int_range(rand, 0, 3), {g_rand_int_range(rand, 0, 96), g_rand_int_range(rand, 0, 64)}};
        g_autofree guint8 *cover = bal_solution_cover_room(solution, pixel.room);
        g_autoptr(GByteArray) way = bal_solution_find_way(solution, pixel, NULL);
        assert_true(has_crumbling || cover[pixel.at.y * 96 + pixel.at.x] == (way != NULL));
        if (!way)
            continue;
        g_autoptr(BalWalk) shown = play(project, way);
        ways += shown->hero.room == pixel.room && bal_rect_contains(bal_hero_get_box(&shown->hero), pixel.at);
    }
    assert_true(verdicts >> BAL_VERDICT_FINISHES & 1 && verdicts >> BAL_VERDICT_BLOCKED & 1);
    assert_in_range(ways, SEEDS / 4, SEEDS);
}

static void the_parts_of_a_graph_are_those_that_lead_to_one_another(void **state)
{
    enum { NODES = 12, EDGES = 2, SEEDS = 200 };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int seed = 0; seed < SEEDS; seed++) {
        BalEdgeRange ranges[NODES];
        int targets[NODES * EDGES];
        guint leads_to[NODES] = {0};
        for (int edge = 0; edge < NODES * EDGES; edge++) {
            ranges[edge / EDGES] = (BalEdgeRange){edge / EDGES * EDGES, EDGES};
            targets[edge] = g_rand_int_range(rand, -NODES / 2, NODES);
            leads_to[edge / EDGES] |= 1U << edge / EDGES | (targets[edge] < 0 ? 0 : 1U << targets[edge]);
        }
        for (int i = 0; i < NODES * NODES; i++)
            leads_to[i % NODES] |= leads_to[i % NODES] >> i / NODES & 1 ? leads_to[i / NODES] : 0;
        g_auto(BalGraphParts) parts = bal_graph_find_parts(&(BalGraph){NODES, ranges, targets});
        for (int i = 0; i < NODES * NODES; i++) {
            int from = i / NODES;
            int to = i % NODES;
            assert_int_equal(parts.of_node[from] == parts.of_node[to], leads_to[from] >> to & leads_to[to] >> from & 1);
            assert_true(!(leads_to[from] >> to & 1) || parts.of_node[from] >= parts.of_node[to]);
        }
    }
}

static int count_openings_into_walls(const char *sketch, int hero_rows)
{
    g_autoptr(BalProject) project = bal_test_sketched_game(sketch, FROM_ABOVE);
    g_autoptr(BalPicture) picture = bal_picture_new(project->machine, 2, hero_rows);
    BalSprite *hero = bal_list_edit(&project->sprites, 0);
    bal_value_set(&bal_list_edit_at(BalFrame, &hero->frames, 0)->picture, picture);
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    g_autoptr(GArray) findings = bal_game_find_problems(project, solution);
    int count = 0;
    for (guint i = 0; i < findings->len; i++)
        count += g_array_index(findings, BalFinding, i).warning == BAL_WARNING_INTO_WALL + BAL_RIGHT;
    return count;
}

static void openings_that_differ_are_judged_by_the_heros_size(void **state)
{
    static const char sketch[] = "### #@. #.. ###|### #.# ..# ###";
    assert_int_equal(count_openings_into_walls(sketch, 2), 0);
    assert_int_equal(count_openings_into_walls(sketch, 3), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parts_of_a_graph_are_those_that_lead_to_one_another),
        cmocka_unit_test(a_ledge_of_48_is_too_high_for_a_jump_of_36_and_one_of_32_is_not),
        cmocka_unit_test(a_hero_who_is_walled_in_reaches_nothing),
        cmocka_unit_test(a_pit_is_jumped_only_if_it_is_narrow_enough),
        cmocka_unit_test(a_lock_opens_only_to_its_kind_of_key),
        cmocka_unit_test(a_lock_spends_its_key_and_touching_locks_are_one),
        cmocka_unit_test(a_lock_at_the_edge_of_the_next_room_is_a_wall),
        cmocka_unit_test(a_pit_is_a_dead_end_unless_it_kills),
        cmocka_unit_test(a_drop_is_a_dead_end_for_one_who_can_leave_the_key_behind),
        cmocka_unit_test(a_lock_can_be_a_step_or_a_trapdoor),
        cmocka_unit_test(doors_and_teleports_lead_on),
        cmocka_unit_test(what_crumbles_is_waited_on_and_dug_through),
        cmocka_unit_test(a_bridge_that_crumbles_too_soon_is_not_taken_for_a_way),
        cmocka_unit_test(a_solution_is_kept_while_play_is_the_same),
        cmocka_unit_test(too_many_orders_of_locks_are_said_to_be_so),
        cmocka_unit_test(random_games_agree_with_the_walk_test),
        cmocka_unit_test(openings_that_differ_are_judged_by_the_heros_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
