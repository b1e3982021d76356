/* The tape's demo, played beside the walk test: they must agree at every step. */
#include "bal-cast-edits.h"
#include "bal-lettering.h"
#include "bal-render.h"
#include "bal-room-edits.h"
#include "bal-screen-edits.h"
#include "bal-start.h"
#include "bal-starter.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test-spectrum.h"
#include "bal-walk.h"

enum { LEFT = BAL_KEY(BAL_LEFT), RIGHT = BAL_KEY(BAL_RIGHT), FRAMES_A_STEP = 2, SEEDS = 18 };

typedef struct {
    BalSpectrum *spectrum;
    BalWalk *walk;
    gboolean compares_screens;
    int steps, late_steps, exits;
} Twins;

static void twins_clear(Twins *twins)
{
    bal_spectrum_free(twins->spectrum);
    bal_walk_free(twins->walk);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Twins, twins_clear)

static int below(GRand *rand, int limit)
{
    return g_rand_int_range(rand, 0, limit);
}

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

static void draw_score(BalScreen *screen, const BalWalk *walk)
{
    const BalPlace *place =
        bal_screen_art_find_place(bal_project_find_screen(walk->project, BAL_SCREEN_PANEL), BAL_SHOWS_SCORE);
    if (!place)
        return;
    g_autofree char *digits = g_strdup_printf("%0*d", place->cells.width, walk->prizes);
    bal_draw_words(screen, bal_project_get_font(walk->project, BAL_NO_ID), digits,
                   (BalPoint){place->cells.x, place->cells.y}, (BalColourPair){place->ink, place->paper});
}

static void compare_screens(const Twins *twins, gboolean has_sprites)
{
    const BalWalk *walk = twins->walk;
    const BalRoom *room = bal_project_get_room(walk->project, walk->hero.room);
    g_autoptr(BalScreen) screen = bal_screen_new(walk->project->machine);
    g_autoptr(BalScreen) bare = bal_render_room(walk->project, room);
    BalRect area = bal_play_area_get_rect(&walk->project->area);
    g_autoptr(BalPicture) picture = bal_screen_grab(bare, area);
    bal_draw_panel(screen, walk->project, room);
    draw_score(screen, walk);
    bal_screen_fill(screen, picture, area);
    if (has_sprites) {
        bal_draw_actors(screen, walk->project, walk->actors);
        bal_draw_hero(screen, walk->project, &walk->hero);
    }
    g_assert_cmpmem(bal_spectrum_peek(twins->spectrum, BAL_CPU_SCREEN), BAL_CPU_SCREEN_BYTES, screen->memory,
                    BAL_CPU_SCREEN_BYTES);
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
    twins.walk->lives = G_MAXINT;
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

static void step(Twins *twins, guint keys)
{
    const char *names = twins->steps++ % 2 ? "opqa " : "58760";
    g_autoptr(GString) held = g_string_new(NULL);
    for (int bit = 0; names[bit]; bit++)
        if (keys >> bit & 1)
            g_string_append_c(held, names[bit]);
    twins->late_steps += bal_spectrum_run(twins->spectrum, "bal_demo_shown", held->str) != FRAMES_A_STEP;

    const BalHero *hero = &twins->walk->hero;
    int room = hero->room;
    g_autoptr(GRand) before = g_rand_copy(twins->walk->rand);
    bal_walk_step(twins->walk, keys);
    twins->exits += hero->room != room;
    g_assert_cmpint(peek(twins, "bal_demo_room")[0] | peek(twins, "bal_demo_room")[1] << 8, ==, hero->room);
    g_assert_cmpint(read_actor(twins, 0, "BAL_ACTOR_X"), ==, hero->at.x);
    g_assert_cmpint(read_actor(twins, 0, "BAL_ACTOR_Y"), ==, hero->at.y);
    compare_objects(twins, g_rand_int(before) != g_rand_int(twins->walk->rand));
    if (twins->compares_screens)
        compare_screens(twins, TRUE);
}

static void hold(Twins *twins, guint keys, int steps)
{
    while (steps-- > 0)
        step(twins, keys);
}

static void play_at_random(Twins *twins, GRand *rand, int turns)
{
    for (int turn = 0; turn < turns; turn++) {
        guint keys = turn % 2 ? (guint)below(rand, 2 * BAL_KEY_JUMP) : BAL_KEY(below(rand, BAL_DIRECTION_COUNT));
        hold(twins, keys, 1 + below(rand, 12));
    }
}

static BalId add_sprite(BalProject *draft, GRand *rand)
{
    int columns = 1 + below(rand, 3);
    BalSprite *sprite = bal_test_add_sprite(draft, rand, "", (BalPoint){columns, 1 + below(rand, 3)});
    sprite->mode = below(rand, BAL_DRAW_MASK + 1);
    sprite->with_colours = below(rand, 2);
    sprite->step = 1 << below(rand, 4);
    sprite->steps_a_frame = 1 + below(rand, 3);
    sprite->storage = sprite->steps_a_frame - 1;
    sprite->cycles[below(rand, BAL_DIRECTION_COUNT)] = (BalCycle){1, 2};
    return sprite->value.id;
}

static BalPoint choose_place(const BalProject *project, GRand *rand, BalRect box)
{
    BalRect room = bal_project_get_room_box(project);
    int x = below(rand, room.width - box.width + 1);
    return (BalPoint){x, below(rand, room.height - box.height + 1)};
}

/* A chaser is only scenery, since where it wanders must not decide the game. */
static void add_object(BalProject *draft, GRand *rand, BalId room, BalId sprite)
{
    BalMotion motion = below(rand, BAL_MOTION_CHASE + 1);
    BalObjectType *type = bal_project_add_object_type(draft, "", NULL);
    type->role = motion == BAL_MOTION_CHASE ? BAL_ROLE_SCENERY : below(rand, BAL_ROLE_PRIZE + 1);
    type->sprite = below(rand, 4) ? sprite : BAL_NO_ID;
    BalObject *object = bal_project_add_object(draft, room, type->value.id, (BalPoint){0, 0}, NULL);
    BalRect box = bal_project_get_object_box(draft, object);
    object->at = choose_place(draft, rand, box);
    object->least = choose_place(draft, rand, box);
    object->most = choose_place(draft, rand, box);
    object->motion = motion;
    object->speed = below(rand, 6);
    object->range = below(rand, 256);
    object->starts_left = below(rand, 2);
    object->starts_up = below(rand, 2);
}

/* Six rooms that wrap round, strewn with tiles of every property. */
static BalProject *new_random_game(GRand *rand, int tile_size, BalStyle style)
{
    enum { SOLID = 1, CRUMBLES = 2, DEADLY = 4, LADDER = 8, TELEPORT = 16, PLATFORM = 32, SPARE = 192, ROOMS = 6 };
    static const guint8 properties[] = {
        SOLID,  SOLID,    SOLID | SPARE,     SOLID | CRUMBLES, SOLID | DEADLY,      DEADLY, LADDER, LADDER,
        LADDER, PLATFORM, PLATFORM | LADDER, TELEPORT,         PLATFORM | CRUMBLES, SPARE};
    gboolean is_wide = below(rand, 4) == 0;
    BalPlayArea area = {tile_size, (is_wide ? 256 : 96) / tile_size, 96 / tile_size, is_wide ? 0 : 3, below(rand, 13)};
    BalProject *project = bal_test_plain_project(area, G_N_ELEMENTS(properties), ROOMS);
    for (int number = 0; number < (int)G_N_ELEMENTS(properties); number++)
        bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, number)->properties =
            properties[number];

    BalPlay *play = &project->play;
    play->hero = add_sprite(project, rand);
    play->style = style;
    play->speed = 1 + below(rand, 5);
    play->jump_height = below(rand, 60);
    play->jump_steps = 1 + below(rand, 15);
    play->start = choose_place(project, rand, (BalRect){0});
    BalId sprite = add_sprite(project, rand);
    for (int number = 0; number < ROOMS; number++) {
        BalRoom *room = bal_list_edit(&project->rooms, number);
        room->background = (BalBackground){BAL_BACKGROUND_PLAIN, BAL_NO_ID, number, 7};
        for (BalDirection way = 0; way < BAL_DIRECTION_COUNT; way++)
            room->exits[way] = below(rand, 4) ? bal_project_get_room(project, (number + 1 + (int)way) % ROOMS)->value.id
                                              : BAL_EXIT_CLOSED;
        BalLayout *layout = bal_project_edit_layout(project, room->layout);
        for (int cell = 0; cell < area.width * area.height; cell++)
            if (below(rand, tile_size == 8 ? 12 : 4) == 0)
                layout->cells[cell] = (BalCell)below(rand, G_N_ELEMENTS(properties));
        for (int objects = below(rand, 4); objects > 0; objects--)
            add_object(project, rand, bal_project_get_room(project, number)->value.id, sprite);
    }
    return project;
}

/* It lies under the play area too, and has its places in a row that the area leaves free. */
static void add_panel(BalProject *draft, GRand *rand)
{
    g_autoptr(BalPicture) picture = bal_test_random_picture(rand, 32, 3);
    BalScreenArt *panel = bal_project_add_screen(draft, "", picture, NULL);
    panel->role = BAL_SCREEN_PANEL;
    panel->corner.y = draft->area.row > 0 ? 0 : 21;
    for (BalShowing shows = BAL_SHOWS_TITLE; shows <= BAL_SHOWS_KEYS; shows++) {
        BalPlace *place = bal_project_add_place(draft, panel->value.id, "", NULL);
        place->shows = shows;
        place->cells = (BalRect){7 * (int)(shows - 1), panel->corner.y, 6, 1};
    }
    bal_text_set(&bal_list_edit_at(BalRoom, &draft->rooms, 1)->title, "Caña");
    bal_text_set(&bal_list_edit_at(BalRoom, &draft->rooms, 2)->title, "A title too long");
}

static void test_random_games_play_as_in_the_walk_test(void **state)
{
    int exits = 0;
    int deaths = 0;
    guint prizes = 0;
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
        if (seed % 5 < 2) {
            bal_project_edit_settings(project)->packs_all = TRUE;
            bal_test_thin_out(project);
        }
        g_auto(Twins) twins = start(project);
        packed += bal_spectrum_has_symbol(twins.spectrum, "bal_packed_sprites");
        play_at_random(&twins, rand, 60);
        exits += twins.exits;
        deaths += twins.walk->deaths;
        prizes += twins.walk->prizes;
    }
    assert_true(exits > 50 && deaths > 50 && prizes > 3 && packed > 2);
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
        assert_in_range(twins.late_steps, 0, 2 * (twins.exits + twins.walk->deaths));
    }
}

static void test_the_title_shows_with_its_texts_until_a_key_is_pressed(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
    bal_draw_screen_art(screen, bal_project_find_screen(project, BAL_SCREEN_TITLE));
    bal_for_each (BalMessage, message, project->texts) {
        const BalPlace *place = bal_project_find_place(project, message->place);
        bal_draw_words(screen, bal_project_get_font(project, message->font), message->words,
                       (BalPoint){place->cells.x, place->cells.y}, (BalColourPair){place->ink, place->paper});
    }
    int frames[2];
    for (int presses = FALSE; presses <= TRUE; presses++) {
        g_autoptr(BalSpectrum) spectrum = bal_spectrum_new(project);
        bal_spectrum_run(spectrum, "bal_demo_title_shown", "");
        assert_memory_equal(bal_spectrum_peek(spectrum, BAL_CPU_SCREEN), screen->memory, BAL_CPU_SCREEN_BYTES);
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
