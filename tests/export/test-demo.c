/* The tape's demo, played beside the walk test: they must agree at every step. */
#include "bal-cast-edits.h"
#include "bal-lettering.h"
#include "bal-render.h"
#include "bal-room-edits.h"
#include "bal-screen-edits.h"
#include "bal-start.h"
#include "bal-starter.h"
#include "bal-test-export.h"
#include "bal-test-games.h"
#include "bal-test-spectrum.h"
#include "bal-walk.h"

enum { LEFT = BAL_KEY(BAL_LEFT), RIGHT = BAL_KEY(BAL_RIGHT), FRAMES_A_STEP = 2, SEEDS = 18 };

typedef struct {
    BalSpectrum *spectrum;
    BalWalk *walk;
    gboolean compares_screens;
    int steps, late_steps, exits, deaths, prizes, opened, wins, losses;
} Twins;

static void twins_clear(Twins *twins)
{
    bal_spectrum_free(twins->spectrum);
    bal_walk_free(twins->walk);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Twins, twins_clear)

static const guint8 *peek(const Twins *twins, const char *label)
{
    return bal_spectrum_peek(twins->spectrum, bal_spectrum_symbol(twins->spectrum, label));
}

/* The hero is actor 0. */
static int read_actor(const Twins *twins, int actor, const char *part)
{
    const BalSpectrum *spectrum = twins->spectrum;
    return peek(twins, "bal_demo_hero")[actor * bal_spectrum_symbol(spectrum, "BAL_ACTOR_BYTES") +
                                        bal_spectrum_symbol(spectrum, part)];
}

static int read_word(const Twins *twins, const char *label)
{
    return peek(twins, label)[0] | peek(twins, label)[1] << 8;
}

static void assert_shows(const BalSpectrum *spectrum, const BalScreen *screen)
{
    const guint8 *shown = bal_spectrum_peek(spectrum, BAL_CPU_SCREEN);
    if (memcmp(shown, screen->memory, BAL_CPU_SCREEN_BYTES) == 0)
        return;
    int at = 0;
    while (shown[at] == screen->memory[at])
        at++;
    fail_msg("the screen has %d at $%04X, where the preview has %d", shown[at], BAL_CPU_SCREEN + at,
             screen->memory[at]);
}

static void compare_screens(const Twins *twins, gboolean has_sprites)
{
    const BalWalk *walk = twins->walk;
    g_autoptr(BalScreen) screen = draw_walk(walk);
    if (has_sprites) {
        bal_draw_actors(screen, walk->project, walk->actors);
        bal_draw_hero(screen, walk->project, &walk->hero);
    }
    assert_shows(twins->spectrum, screen);
}

/* With the text of each of its places. */
static void assert_shows_scene(const BalSpectrum *spectrum, const BalProject *project, BalScreenRole role)
{
    const BalScreenArt *art = bal_project_find_screen(project, role);
    g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
    bal_draw_screen_art(screen, art);
    bal_for_each (BalMessage, message, project->texts) {
        const BalPlace *place = bal_list_find(art->places, message->place);
        if (place)
            bal_draw_words(screen, bal_project_get_font(project, message->font), message->words,
                           (BalPoint){place->cells.x, place->cells.y}, (BalColourPair){place->ink, place->paper});
    }
    assert_shows(spectrum, screen);
}

static Twins start(const BalProject *project)
{
    g_autoptr(BalProject) draft = bal_value_copy(project);
    /* Sprites are packed only into memory that the rooms' decoder needs anyway. */
    bal_text_set(&bal_project_edit_settings(draft)->encoding, project->settings->packs_all ? "modelled" : "raw");
    bal_text_set(&bal_project_edit_settings(draft)->prefix, "bal");
    Twins twins = {
        .spectrum = bal_spectrum_new(draft),
        .walk = bal_walk_new(project, bal_list_index(project->rooms, project->start_room), project->play.start),
        .compares_screens = project->play.hero != BAL_NO_ID,
    };
    bal_spectrum_run(twins.spectrum, "bal_demo_ready", "");
    compare_screens(&twins, FALSE);
    bal_spectrum_run(twins.spectrum, "bal_demo_shown", "");
    return twins;
}

/* The two draw different random numbers, so a blocked chaser is put where the demo has it. */
static void compare_objects(const Twins *twins, gboolean has_drawn_lots)
{
    const BalWalk *walk = twins->walk;
    const BalList *objects = bal_project_get_room(walk->original, walk->hero.room)->objects;
    for (guint i = 0; i < walk->actors->len; i++) {
        BalActor *actor = &g_array_index(walk->actors, BalActor, i);
        if (bal_object_looks_like_tile(walk->project, actor->object))
            continue;
        int twin = bal_list_length(objects) - bal_list_index(objects, actor->object->value.id);
        BalPoint at = {read_actor(twins, twin, "BAL_ACTOR_X"), read_actor(twins, twin, "BAL_ACTOR_Y")};
        if (has_drawn_lots && actor->object->motion == BAL_MOTION_CHASE) {
            assert_in_range(bal_line_steps(actor->at, at), 0, 2 * actor->object->speed);
            actor->at = at;
            actor->facing = read_actor(twins, twin, "BAL_ACTOR_FACING");
            assert_true(bal_point_equal(at, actor->object->at) ||
                        bal_box_is_free(walk->project, walk->hero.room, bal_actor_get_box(actor, walk->project)));
        }
        g_assert_cmpint(at.x, ==, actor->at.x);
        g_assert_cmpint(at.y, ==, actor->at.y);
    }
}

static void compare(const Twins *twins, gboolean has_drawn_lots)
{
    const BalWalk *walk = twins->walk;
    g_assert_cmpint(read_word(twins, "bal_demo_room"), ==, walk->hero.room);
    g_assert_cmpint(read_actor(twins, 0, "BAL_ACTOR_X"), ==, walk->hero.at.x);
    g_assert_cmpint(read_actor(twins, 0, "BAL_ACTOR_Y"), ==, walk->hero.at.y);
    g_assert_cmpint(read_word(twins, "bal_demo_lives"), ==, walk->lives);
    g_assert_cmpint(read_word(twins, "bal_demo_score"), ==, walk->prizes);
    g_assert_cmpint(read_word(twins, "bal_demo_key_count"), ==, walk->keys);
    compare_objects(twins, has_drawn_lots);
    if (walk->state == BAL_WALK_WON && bal_project_find_screen(walk->project, BAL_SCREEN_ENDING))
        assert_shows_scene(twins->spectrum, walk->project, BAL_SCREEN_ENDING);
    else if (twins->compares_screens)
        compare_screens(twins, TRUE);
}

static void begin_afresh(Twins *twins)
{
    BalWalk *over = twins->walk;
    twins->wins += over->state == BAL_WALK_WON;
    twins->losses += over->state == BAL_WALK_LOST;
    twins->walk = bal_walk_new_at_start(over->original);
    bal_walk_free(over);
    assert_true(bal_spectrum_run(twins->spectrum, "bal_demo_shown", "") > 100);
    compare(twins, FALSE);
}

static void step(Twins *twins, guint keys)
{
    const char *names = twins->steps++ % 2 ? "opqa " : "58760";
    g_autoptr(GString) held = g_string_new(NULL);
    for (int bit = 0; names[bit]; bit++)
        if (keys >> bit & 1)
            g_string_append_c(held, names[bit]);

    static const char *const labels[] = {
        [BAL_WALK_GOES_ON] = "bal_demo_shown", [BAL_WALK_WON] = "bal_demo_won", [BAL_WALK_LOST] = "bal_demo_lost"};
    BalWalk *walk = twins->walk;
    const BalWalk before = *walk;
    g_autoptr(GRand) lots = g_rand_copy(walk->rand);
    bal_walk_step(walk, keys);
    twins->late_steps += bal_spectrum_run(twins->spectrum, labels[walk->state], held->str) != FRAMES_A_STEP;
    twins->exits += walk->hero.room != before.hero.room;
    twins->deaths += walk->deaths - before.deaths;
    twins->prizes += walk->prizes - before.prizes;
    twins->opened += walk->keys < before.keys;
    compare(twins, g_rand_int(lots) != g_rand_int(walk->rand));
    if (walk->state != BAL_WALK_GOES_ON)
        begin_afresh(twins);
}

static void hold(Twins *twins, guint keys, int steps)
{
    while (steps-- > 0)
        step(twins, keys);
}

static void play_at_random(Twins *twins, GRand *rand, int turns)
{
    for (int turn = 0; turn < turns; turn++) {
        guint keys = choose_keys(rand, turn);
        hold(twins, keys, 1 + below(rand, 12));
    }
}

static void test_random_games_play_as_in_the_walk_test(void **state)
{
    Twins sum = {0};
    int packed = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = new_random_game(rand, BAL_CHAR_SIZE << seed % 3, seed % 2);
        for (int bit = 0; seed % 4 == 2 && bit < BAL_PROPERTY_COUNT; bit++) {
            bal_text_set(&project->property_names[bit], "other");
            project->ruleless_properties |= (guint32)bal_property_can_lose_rule(bit) << bit;
        }
        if (seed % 3 == 0)
            add_panel(project, rand);
        if (seed % 7 < 5)
            add_quest(project, rand);
        if (seed % 5 < 2) {
            bal_project_edit_settings(project)->packs_all = TRUE;
            bal_test_thin_out(project);
        }
        g_auto(Twins) twins = start(project);
        packed += bal_spectrum_has_symbol(twins.spectrum, "bal_packed_sprites");
        play_at_random(&twins, rand, 60);
        sum.exits += twins.exits;
        sum.deaths += twins.deaths;
        sum.prizes += twins.prizes;
        sum.opened += twins.opened;
        sum.wins += twins.wins;
        sum.losses += twins.losses;
    }
    print_message("%d exits, %d deaths, %d prizes, %d locks, %d wins, %d losses\n", sum.exits, sum.deaths, sum.prizes,
                  sum.opened, sum.wins, sum.losses);
    assert_true(sum.exits > 50 && sum.deaths > 50 && sum.prizes > 10 && packed > 2);
    assert_true(sum.opened > 5 && sum.wins > 2 && sum.losses > 2);
}

static BalId add_tile_type(BalProject *draft, BalRole role, int tile)
{
    BalObjectType *type = bal_project_add_object_type(draft, "", NULL);
    type->role = role;
    type->tile = bal_tileset_get_tile(bal_list_at(BalTileset, draft->tilesets, 0), tile)->value.id;
    return type->value.id;
}

static BalObject *put(BalProject *draft, int room, BalId type, int column, int row)
{
    return bal_project_add_object(draft, bal_project_get_room(draft, room)->value.id, type,
                                  (BalPoint){16 * column, 16 * row}, NULL);
}

static void test_a_lock_at_the_next_room_s_edge_opens_only_from_within(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project =
        bal_test_sketched_project("..... .....|..... .....|..... .....", BAL_STYLE_FROM_ABOVE);
    project->play.hero = bal_test_add_sprite(project, rand, "", (BalPoint){2, 2})->value.id;
    project->play.start = (BalPoint){32, 0};
    BalId lock = add_tile_type(project, BAL_ROLE_LOCK, 1);
    put(project, 0, add_tile_type(project, BAL_ROLE_KEY, 0), 4, 0);
    put(project, 1, lock, 0, 0);
    put(project, 1, lock, 0, 1);
    put(project, 2, add_tile_type(project, BAL_ROLE_GOAL, 4), 2, 0);
    BalObject *door = put(project, 0, add_tile_type(project, BAL_ROLE_DOOR, 0), 0, 0);
    door->leads_to = bal_project_get_room(project, 1)->value.id;
    door->arrival = (BalPoint){48, 0};
    g_autoptr(BalPicture) picture = bal_test_random_picture(rand, 8, 3);
    BalScreenArt *ending = bal_project_add_screen(project, "", picture, NULL);
    ending->role = BAL_SCREEN_ENDING;
    BalId place = bal_project_add_place(project, ending->value.id, "", NULL)->value.id;
    bal_project_add_message(project, "", "Fin", NULL)->place = place;

    g_auto(Twins) twins = start(project);
    hold(&twins, RIGHT, 30);
    assert_true(twins.walk->hero.room == 0 && twins.walk->keys == 1);
    hold(&twins, LEFT, 65);
    assert_true(twins.walk->hero.room == 0 && twins.opened == 1 && twins.exits == 2);
    for (int steps = 0; steps < 100 && !twins.wins; steps++)
        step(&twins, RIGHT);
    assert_int_equal(twins.wins, 1);
    hold(&twins, RIGHT, 30);
    assert_true(twins.walk->hero.room == 0 && twins.walk->keys == 1);
}

static void test_a_death_comes_before_the_goal(void **state)
{
    g_autoptr(BalProject) project = bal_test_sketched_project("..^.", BAL_STYLE_FROM_ABOVE);
    project->play.start = (BalPoint){0, 0};
    put(project, 0, add_tile_type(project, BAL_ROLE_GOAL, 0), 2, 0);
    g_auto(Twins) twins = start(project);
    hold(&twins, RIGHT, 40);
    assert_true(twins.losses == 1 && twins.wins == 0);
}

static void test_rooms_in_banks_play_as_in_the_walk_test(void **state)
{
    static const int banks[] = {1, 3, 0, 4, 6, 7};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 5, 1, 0, 0}, 4, G_N_ELEMENTS(banks));
    project->machine = bal_machines[1];
    project->techniques.banks = project->machine->banks;
    for (int number = 0; number < 4; number++)
        bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, number)->properties = 0;
    project->play.style = BAL_STYLE_FROM_ABOVE;
    project->play.hero = bal_test_add_sprite(project, rand, "", (BalPoint){1, 1})->value.id;
    for (int number = 0; number < (int)G_N_ELEMENTS(banks); number++) {
        BalRoom *room = bal_list_edit(&project->rooms, number);
        room->bank = banks[number];
        bal_layout_set(bal_project_edit_layout(project, room->layout), number % 5, 0, (BalCell)(1 + number / 5));
    }
    g_auto(Twins) twins = start(project);
    hold(&twins, RIGHT, 250);
    assert_int_equal(twins.walk->hero.room, G_N_ELEMENTS(banks) - 1);
    assert_int_equal(*peek(&twins, "bal_bank_state"), 16);
}

static void test_every_room_of_the_example_starts_safely_and_keeps_its_pace(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        project->play.start = bal_choose_start(project, number);
        project->start_room = bal_project_get_room(project, number)->value.id;
        g_auto(Twins) twins = start(project);
        hold(&twins, 0, 25);
        assert_int_equal(twins.walk->deaths, 0);
        play_at_random(&twins, rand, 6);
        assert_in_range(twins.late_steps, 0, 2 * (twins.exits + twins.deaths + twins.prizes + twins.opened));
    }
}

static void test_the_title_shows_with_its_texts_until_a_key_is_pressed(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    int frames[2];
    for (int presses = FALSE; presses <= TRUE; presses++) {
        g_autoptr(BalSpectrum) spectrum = bal_spectrum_new(project);
        bal_spectrum_run(spectrum, "bal_demo_title_shown", "");
        assert_shows_scene(spectrum, project, BAL_SCREEN_TITLE);
        frames[presses] = bal_spectrum_run(spectrum, "bal_demo_ready", presses ? " " : "");
    }
    assert_in_range(frames[FALSE] - frames[TRUE], 148, 150);
}

static void test_ladders_floors_and_teleports_with_a_stand_in_hero(void **state)
{
    g_autoptr(BalProject) project =
        bal_test_sketched_project("...* #H~# .H.. .H.T ####|.T.. #### .... .... ....", BAL_STYLE_PLATFORMS);
    project->play.start = (BalPoint){12, 48};
    g_auto(Twins) twins = start(project);
    hold(&twins, BAL_KEY(BAL_UP), 40);
    assert_int_equal(twins.walk->hero.at.y, 0);
    hold(&twins, RIGHT, 8);
    assert_int_equal(twins.walk->deaths, 1);
    hold(&twins, RIGHT, 16);
    assert_int_equal(twins.walk->hero.room, 1);
    assert_int_equal(read_actor(&twins, 0, "BAL_ACTOR_IS_VISIBLE"), 1);
}

static void test_exits_past_255_rooms_and_round_to_the_same_room(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 5, 1, 0, 0}, 1, 258);
    project->play.style = BAL_STYLE_FROM_ABOVE;
    project->start_room = bal_project_get_room(project, 254)->value.id;
    BalRoom *last = bal_list_edit(&project->rooms, 257);
    last->exits[BAL_RIGHT] = last->value.id;
    g_auto(Twins) twins = start(project);
    hold(&twins, RIGHT, 150);
    assert_int_equal(twins.walk->hero.room, 257);
    hold(&twins, LEFT, 100);
    assert_int_equal(twins.walk->hero.room, 254);
}

/* Sprites that do not restore the screen leave their marks, so only the rules are compared. */
static void test_any_project_makes_a_tape_that_keeps_to_its_memory(void **state)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(BalProject) project = bal_test_random_techniques(seed, bal_machines[seed % 2]);
        BalPoint hero = bal_project_get_hero_size(project);
        if (!bal_box_is_in_room(project, (BalRect){0, 0, hero.x, hero.y}))
            project->play.hero = BAL_NO_ID;
        bal_project_edit_settings(project)->packs_all = seed / 2 % 2;
        bal_test_thin_out(project);
        g_auto(Twins) twins = start(project);
        for (int i = 0; i < 30; i++)
            bal_spectrum_run(twins.spectrum, "bal_demo_shown", i < 15 ? "pa" : "oq ");
    }
}

static void test_a_game_too_large_as_it_stands_is_packed(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){32, 5, 3, 0, 0}, 50, 6);
    /* Tiles stay unpacked in a game whose cells change. */
    for (int number = 0; number < 50; number++)
        bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, number)->properties = 0;
    BalObjectType *prize = bal_project_add_object_type(project, "", NULL);
    prize->role = BAL_ROLE_PRIZE;
    for (int i = 0; i < 10; i++)
        put(project, 0, prize->value.id, i % 2 ? 0 : 7, 0);
    project->play.start = (BalPoint){0, 0};
    project->play.style = BAL_STYLE_FROM_ABOVE;
    const BalTileset *first = bal_list_at(BalTileset, project->tilesets, 0);
    for (int number = 1; number < 6; number++) {
        BalTileset *tileset = bal_value_copy(first);
        tileset->value.id = bal_project_new_id(project);
        for (int i = 0; i < bal_list_length(tileset->tiles); i++)
            bal_list_edit_at(BalTile, &tileset->tiles, i)->value.id = bal_project_new_id(project);
        bal_list_edit_at(BalRoom, &project->rooms, number)->tileset = tileset->value.id;
        bal_list_append(&project->tilesets, tileset);
    }
    bal_test_thin_out(project);
    g_auto(Twins) twins = start(project);
    assert_found(strstr(bal_spectrum_get_notes(twins.spectrum), "only with everything packed"));
    hold(&twins, RIGHT, 20);
    assert_int_equal(twins.prizes, 5);
}

static void test_what_the_demo_changes_is_noted(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 1, 1, 0, 0}, 1, 1);
    bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, 0)->properties = 0;
    BalId type = bal_project_add_object_type(project, "", NULL)->value.id;
    for (int x = 0; x < 2; x++)
        bal_project_add_object(project, project->start_room, type, (BalPoint){x, 0}, NULL);
    g_auto(Twins) twins = start(project);
    assert_contains(bal_spectrum_get_notes(twins.spectrum), "moves as if seen from above");
    assert_contains(bal_spectrum_get_notes(twins.spectrum), "Object 1 of room 0 reaches outside the room");
    assert_int_equal(*peek(&twins, "bal_demo_object_count"), 1);
}

static void test_a_hero_larger_than_the_room_is_refused(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 4, 1, 0, 0}, 1, 1);
    project->play.hero = bal_test_add_sprite(project, rand, "", (BalPoint){1, 3})->value.id;
    bal_text_set(&bal_project_edit_settings(project)->format, "tap");
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(GError) error = NULL;
    assert_null(bal_export(project, folder, &error));
    assert_found(error);
    assert_contains(error->message, "the hero is 8x24 pixels, which a room of 64x16 cannot hold");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_games_play_as_in_the_walk_test),
        cmocka_unit_test(test_a_lock_at_the_next_room_s_edge_opens_only_from_within),
        cmocka_unit_test(test_a_death_comes_before_the_goal),
        cmocka_unit_test(test_rooms_in_banks_play_as_in_the_walk_test),
        cmocka_unit_test(test_every_room_of_the_example_starts_safely_and_keeps_its_pace),
        cmocka_unit_test(test_the_title_shows_with_its_texts_until_a_key_is_pressed),
        cmocka_unit_test(test_ladders_floors_and_teleports_with_a_stand_in_hero),
        cmocka_unit_test(test_exits_past_255_rooms_and_round_to_the_same_room),
        cmocka_unit_test(test_any_project_makes_a_tape_that_keeps_to_its_memory),
        cmocka_unit_test(test_a_game_too_large_as_it_stands_is_packed),
        cmocka_unit_test(test_what_the_demo_changes_is_noted),
        cmocka_unit_test(test_a_hero_larger_than_the_room_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
