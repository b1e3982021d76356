/* Rooms are written as bal_test_sketched_project() reads them. */
#include "bal-cast-edits.h"
#include "bal-sprite-draw.h"
#include "bal-start.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-walk.h"

enum {
    LEFT = BAL_KEY(BAL_LEFT),
    RIGHT = BAL_KEY(BAL_RIGHT),
    UP = BAL_KEY(BAL_UP),
    DOWN = BAL_KEY(BAL_DOWN),
    JUMP = BAL_KEY_JUMP
};

static BalWalk *start(const char *text, BalStyle style, int x, int y)
{
    g_autoptr(BalProject) project = bal_test_sketched_project(text, style);
    return bal_walk_new(project, 0, (BalPoint){x, y});
}

static void hold(BalWalk *walk, guint keys, int steps)
{
    while (steps-- > 0)
        bal_walk_step(walk, keys);
}

#define assert_at(point, expected_x, expected_y) \
    do {                                         \
        assert_int_equal((point).x, expected_x); \
        assert_int_equal((point).y, expected_y); \
    } while (0)

static BalObject *add_object(BalProject *draft, BalRole role, int x, int y)
{
    BalObjectType *type = bal_project_add_object_type(draft, "thing", NULL);
    type->role = role;
    return bal_project_add_object(draft, bal_project_get_room(draft, 0)->value.id, type->value.id, (BalPoint){x, y},
                                  NULL);
}

static void every_cell_of_the_leading_edge_stops_the_hero(void **state)
{
    g_autoptr(BalProject) project = bal_test_sketched_project("..... ...#. .....", BAL_STYLE_FROM_ABOVE);
    g_autoptr(BalPicture) tall = bal_picture_new(project->machine, 2, 6);
    project->play.hero = bal_project_add_sprite(project, "", NULL)->value.id;
    bal_project_add_frame(project, project->play.hero, tall, NULL, NULL);
    g_autoptr(BalWalk) walk = bal_walk_new(project, 0, (BalPoint){1, 0});
    hold(walk, RIGHT, 40);
    assert_at(walk->hero.at, 32, 0);
}

static void the_hero_slides_into_a_gap_and_takes_the_exit(void **state)
{
    g_autoptr(BalWalk) walk = start("..# ... ..#|### ..# ###", BAL_STYLE_FROM_ABOVE, 0, 11);
    hold(walk, RIGHT, 60);
    assert_int_equal(walk->hero.room, 1);
    assert_at(walk->hero.at, 16, 16);
    hold(walk, LEFT, 60);
    assert_int_equal(walk->hero.room, 0);
    assert_at(walk->hero.at, 0, 16);
}

static void an_exit_into_a_wall_is_a_wall(void **state)
{
    g_autoptr(BalWalk) walk = start("..|#.", BAL_STYLE_FROM_ABOVE, 0, 0);
    hold(walk, RIGHT, 20);
    assert_int_equal(walk->hero.room, 0);
}

static void a_jump_is_as_high_as_it_is_set(void **state)
{
    for (int height = 0; height < 100; height += 9) {
        g_autoptr(BalProject) project = bal_test_sketched_project(". . . . . . . . #", BAL_STYLE_PLATFORMS);
        project->play.jump_height = height;
        project->play.jump_steps = 1 + height % 20;
        g_autoptr(BalWalk) walk = bal_walk_new(project, 0, (BalPoint){0, 112});
        hold(walk, JUMP, project->play.jump_steps);
        assert_at(walk->hero.at, 0, 112 - height);
        hold(walk, 0, 60);
        assert_at(walk->hero.at, 0, 112);
    }
}

static void a_platform_is_jumped_through_and_stood_on(void **state)
{
    g_autoptr(BalWalk) walk = start(". . = . #", BAL_STYLE_PLATFORMS, 0, 48);
    hold(walk, JUMP, 1);
    hold(walk, DOWN, 40);
    assert_at(walk->hero.at, 0, 16);
}

static void a_ladder_is_climbed_to_its_top_and_down_again(void **state)
{
    g_autoptr(BalWalk) walk = start("... #H# .H. .H. ###", BAL_STYLE_PLATFORMS, 12, 48);
    hold(walk, UP, 4);
    hold(walk, 0, 10);
    assert_at(walk->hero.at, 12, 40);
    hold(walk, UP, 40);
    hold(walk, 0, 10);
    assert_at(walk->hero.at, 16, 0);
    hold(walk, DOWN, 40);
    assert_at(walk->hero.at, 16, 48);
}

static void a_floor_crumbles_and_a_death_mends_it(void **state)
{
    g_autoptr(BalWalk) walk = start(". ~ . ^", BAL_STYLE_PLATFORMS, 0, 0);
    hold(walk, 0, 12);
    assert_at(walk->hero.at, 0, 0);
    assert_int_equal(bal_properties_in_box(walk->project, 0, (BalRect){0, 16, 1, 1}), 0);
    assert_int_not_equal(bal_properties_in_box(walk->original, 0, (BalRect){0, 16, 1, 1}), 0);
    for (int step = 0; step < 40 && walk->deaths == 0; step++)
        bal_walk_step(walk, 0);
    assert_int_equal(walk->deaths, 1);
    assert_at(walk->hero.at, 0, 0);
    assert_int_not_equal(bal_properties_in_box(walk->project, 0, (BalRect){0, 16, 1, 1}), 0);
}

static void a_teleport_leads_to_the_next_and_waits_to_be_left(void **state)
{
    g_autoptr(BalWalk) walk = start(".T#|###|.T#", BAL_STYLE_FROM_ABOVE, 0, 0);
    hold(walk, RIGHT, 20);
    assert_int_equal(walk->hero.room, 2);
    hold(walk, LEFT, 8);
    hold(walk, RIGHT, 8);
    assert_int_equal(walk->hero.room, 0);
}

static void a_bit_with_no_rule_does_nothing_until_it_has_its_name_back(void **state)
{
    g_autoptr(BalProject) project = bal_test_sketched_project(".T#|###|.T#", BAL_STYLE_FROM_ABOVE);
    project->ruleless_properties = 1 << BAL_PROPERTY_TELEPORT;
    for (int is_door = 0; is_door < 2; is_door++) {
        g_autoptr(BalProject) named = bal_value_copy(project);
        bal_text_set(&named->property_names[BAL_PROPERTY_TELEPORT], is_door ? "door" : "Teleport");
        g_autoptr(BalWalk) walk = bal_walk_new(named, 0, (BalPoint){0, 0});
        hold(walk, RIGHT, 20);
        assert_int_equal(walk->hero.room, is_door ? 0 : 2);
    }
}

static void a_prize_is_taken_once_and_an_enemy_kills(void **state)
{
    g_autoptr(BalProject) project = bal_test_sketched_project("......", BAL_STYLE_FROM_ABOVE);
    add_object(project, BAL_ROLE_PRIZE, 24, 0);
    add_object(project, BAL_ROLE_ENEMY, 64, 0);
    g_autoptr(BalWalk) walk = bal_walk_new(project, 0, (BalPoint){0, 0});
    hold(walk, RIGHT, 30);
    assert_int_equal(walk->deaths, 1);
    assert_int_equal(walk->prizes, 1);
    assert_int_equal(walk->actors->len, 1);
}

static void play_in_another_room_starts_at_the_nearest_safe_place(void **state)
{
    g_autoptr(BalProject) project =
        bal_test_sketched_project("........ ##.^~###|........ ........", BAL_STYLE_PLATFORMS);
    project->start_room = bal_project_get_room(project, 1)->value.id;
    project->play.start = (BalPoint){3, 5};
    assert_at(bal_choose_start(project, 1), 3, 5);
    assert_at(bal_choose_start(project, 0), 80, 0);
    add_object(project, BAL_ROLE_ENEMY, 88, 0);
    assert_at(bal_choose_start(project, 0), 24, 0);
}

static void a_patrol_turns_at_its_ends(void **state)
{
    static const int places[] = {11, 10, 13, 16, 18, 15};
    g_autoptr(BalProject) project = bal_test_sketched_project("......", BAL_STYLE_FROM_ABOVE);
    BalObject *object = add_object(project, BAL_ROLE_SCENERY, 14, 0);
    object->motion = BAL_MOTION_PATROL;
    object->speed = 3;
    object->least.x = 10;
    object->most.x = 18;
    object->starts_left = TRUE;
    g_autoptr(GArray) actors = bal_actors_new(bal_project_get_room(project, 0));
    BalActor *actor = &g_array_index(actors, BalActor, 0);
    for (int step = 0; step < (int)G_N_ELEMENTS(places); step++) {
        bal_actor_step(actor, project, 0, NULL, NULL);
        assert_at(actor->at, places[step], 0);
        assert_int_equal(actor->facing, step >= 2 && step <= 4 ? BAL_RIGHT : BAL_LEFT);
    }
}

static void a_chaser_comes_straight_within_its_range_and_keeps_out_of_walls(void **state)
{
    g_autoptr(BalProject) project = bal_test_sketched_project("..#.. ..#.. ..#..", BAL_STYLE_FROM_ABOVE);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    BalObject *object = add_object(project, BAL_ROLE_SCENERY, 64, 32);
    object->motion = BAL_MOTION_CHASE;
    object->range = 88;
    BalActor actor = {.object = object, .at = object->at};
    bal_actor_step(&actor, project, 0, &(BalRect){0, 7, 16, 16}, rand);
    assert_at(actor.at, 64, 32);
    for (int step = 0; step < 16; step++)
        bal_actor_step(&actor, project, 0, &(BalRect){0, 20, 16, 16}, rand);
    assert_at(actor.at, 48, 20);

    int moves = 0;
    for (int step = 0; step < 100; step++) {
        BalPoint before = actor.at;
        bal_actor_step(&actor, project, 0, &(BalRect){0, 20, 16, 16}, rand);
        assert_in_range(actor.at.x, 48, 64);
        moves += !bal_point_equal(before, actor.at);
    }
    assert_true(moves > 0);
}

static void random_keys_never_take_the_hero_into_a_wall_or_out_of_the_room(void **state)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project =
            bal_test_sketched_project("..#..H ~=..#H T..^.H #.##.#|.....# H#=~.. H...T. ##.###", seed % 2);
        project->play.speed = g_rand_int_range(rand, 1, 9);
        project->play.jump_steps = g_rand_int_range(rand, 1, 20);
        g_autoptr(BalWalk) walk = bal_walk_new(project, 0, (BalPoint){(int)seed * 5, 0});
        for (int turn = 0; turn < 300; turn++) {
            hold(walk, g_rand_int_range(rand, 0, 2 * JUMP), turn % 7);
            assert_in_range(walk->hero.at.x, 0, 80);
            assert_in_range(walk->hero.at.y, 0, 48);
            assert_false(bal_properties_have(
                bal_properties_in_box(walk->project, walk->hero.room, bal_hero_get_box(&walk->hero)),
                BAL_PROPERTY_SOLID));
        }
    }
}

static void a_sprite_is_drawn_at_any_pixel(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalPicture) picture = bal_test_random_picture(rand, 2, 2);
    g_autoptr(BalSprite) sprite = bal_sprite_new(1, "");
    bal_list_append(&sprite->frames, bal_frame_new(2, picture, NULL));
    sprite->step = 1;
    for (int i = 0; i < 64; i++) {
        BalPoint at = {i % 8 - 3, i / 8 - 3};
        g_autoptr(BalScreen) screen = bal_screen_new(picture->machine);
        bal_draw_sprite(screen, sprite, 0, at);
        g_autoptr(BalPicture) shown = bal_screen_grab(screen, (BalRect){0, 0, 3, 3});
        for (int y = 0; y < 24; y++)
            for (int x = 0; x < 24; x++) {
                gboolean inside = bal_rect_contains((BalRect){at.x, at.y, 16, 16}, (BalPoint){x, y});
                assert_int_equal(bal_picture_get_pixel(shown, x, y),
                                 inside && bal_picture_get_pixel(picture, x - at.x, y - at.y));
            }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_of_the_leading_edge_stops_the_hero),
        cmocka_unit_test(the_hero_slides_into_a_gap_and_takes_the_exit),
        cmocka_unit_test(an_exit_into_a_wall_is_a_wall),
        cmocka_unit_test(a_jump_is_as_high_as_it_is_set),
        cmocka_unit_test(a_platform_is_jumped_through_and_stood_on),
        cmocka_unit_test(a_ladder_is_climbed_to_its_top_and_down_again),
        cmocka_unit_test(a_floor_crumbles_and_a_death_mends_it),
        cmocka_unit_test(a_teleport_leads_to_the_next_and_waits_to_be_left),
        cmocka_unit_test(a_bit_with_no_rule_does_nothing_until_it_has_its_name_back),
        cmocka_unit_test(a_prize_is_taken_once_and_an_enemy_kills),
        cmocka_unit_test(play_in_another_room_starts_at_the_nearest_safe_place),
        cmocka_unit_test(a_patrol_turns_at_its_ends),
        cmocka_unit_test(a_chaser_comes_straight_within_its_range_and_keeps_out_of_walls),
        cmocka_unit_test(random_keys_never_take_the_hero_into_a_wall_or_out_of_the_room),
        cmocka_unit_test(a_sprite_is_drawn_at_any_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
