/* Each way of drawing, run on the Z80 against its C twin. */
#include "bal-render.h"
#include "bal-room-edits.h"
#include "bal-scroll.h"
#include "bal-starter.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-touch.h"
#include "bal-transition.h"

enum { SEEDS = 36 };

typedef struct {
    BalProject *project;
    BalCpu *cpu;
    BalScreen *before; /* the junk on the screen as a call begins */
} Game;

static void game_clear(Game *game)
{
    bal_value_unref(game->project);
    bal_cpu_free(game->cpu);
    g_free(game->before);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

/* Takes the project. */
static Game start(BalProject *project)
{
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    return (Game){project, bal_cpu_new_for_game(project), bal_screen_new(project->machine)};
}

static BalProject *new_random(guint32 seed)
{
    BalProject *project = bal_test_random_techniques(seed, bal_machines[seed % 2]);
    if (seed % 5 < 2) {
        bal_project_edit_settings(project)->packs_all = TRUE;
        bal_test_thin_out(project);
    }
    return project;
}

/* Puts junk everywhere that the routines may write. */
static void lend_memory(Game *game)
{
    BalCpu *cpu = game->cpu;
    BalStage stage = bal_techniques_get_stage(&game->project->techniques);
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, bal_cpu_symbol(cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend_scratch(cpu);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    if (stage >= BAL_STAGE_BUFFER)
        bal_cpu_lend(cpu, stage == BAL_STAGE_BUFFER ? BAL_CPU_HIDDEN_SCREEN : BAL_CPU_WINDOW, BAL_CPU_SCREEN_BYTES);
    memcpy(game->before->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
}

static BalScreen *draw_over_junk(const Game *game, int room)
{
    BalScreen *screen = bal_screen_copy(game->before);
    bal_draw_room(screen, game->project, bal_project_get_room(game->project, room));
    return screen;
}

static void check_screen(const BalCpu *cpu, const BalScreen *screen)
{
    assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
}

static void check_rooms(Game *game)
{
    for (int room = 0; room < bal_project_count_rooms(game->project); room++) {
        lend_memory(game);
        g_autoptr(BalScreen) screen = draw_over_junk(game, room);
        bal_cpu_call(game->cpu, "bal_draw_room", room);
        check_screen(game->cpu, screen);
    }
}

static void check_overrides(Game *game, int room)
{
    const BalRoom *own = bal_project_get_room(game->project, room);
    int side = game->project->area.tile_size;
    bal_cpu_unpack_room(game->cpu, room);
    for (int i = 0; own->overrides && i < own->overrides->width * own->overrides->height; i++) {
        BalRect pixel = {i % own->overrides->width * side + i % side, i / own->overrides->width * side + 3, 1, 1};
        BalRegisters registers = {.bc = pixel.y << 8 | pixel.x, .hl = room};
        bal_cpu_call_with(game->cpu, "bal_properties_at", &registers);
        assert_int_equal(registers.a, bal_properties_in_box(game->project, room, pixel));
    }
}

static void test_random_techniques_draw_as_previewed(void **state)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_auto(Game) game = start(new_random(seed));
        check_rooms(&game);
        check_overrides(&game, 0);
    }
}

static void check_after_step(BalCpu *cpu, gpointer steps)
{
    g_autoptr(BalScreen) expected = g_queue_pop_head(steps);
    assert_found(expected);
    check_screen(cpu, expected);
}

static void check_transition(Game *game, int room, BalTransition transition)
{
    const BalPlayArea *area = &game->project->area;
    lend_memory(game);
    g_autoptr(BalScreen) to = draw_over_junk(game, room);
    GQueue steps = G_QUEUE_INIT;
    for (int step = 1; step <= bal_transition_count_steps(transition, area); step++)
        g_queue_push_tail(&steps, bal_transition_show(transition, area, game->before, to, step));

    game->cpu->on_watch = check_after_step;
    game->cpu->watch_data = &steps;
    game->cpu->watched = bal_cpu_symbol(game->cpu, transition.fades ? "bal_fade_shown" : "bal_slide_shown");
    BalRegisters registers = {.a = (int)transition.direction, .hl = room};
    bal_cpu_call_with(game->cpu, transition.fades ? "bal_fade_to_room" : "bal_slide_to_room", &registers);
    game->cpu->on_watch = NULL;
    assert_int_equal(steps.length, 0);
    check_screen(game->cpu, to);
}

static void test_every_step_of_a_transition_is_as_previewed(void **state)
{
    for (guint32 seed = 0; seed < SEEDS / 2; seed++) {
        BalProject *project = new_random(seed);
        project->techniques.fades = TRUE;
        project->techniques.slides = seed % 3 > 0;
        g_auto(Game) game = start(project);
        int last = bal_project_count_rooms(project) - 1;
        check_transition(&game, last, (BalTransition){.fades = TRUE});
        for (BalDirection direction = 0; project->techniques.slides && direction < BAL_DIRECTION_COUNT; direction++)
            check_transition(&game, last, (BalTransition){.direction = direction});
    }
}

static void check_window(Game *game, const BalWorld *world, BalPoint offset)
{
    bal_draw_window(game->before, game->project, world, offset);
    check_screen(game->cpu, game->before);
}

static void check_scrolling(Game *game, BalPoint at, GRand *rand)
{
    g_autoptr(BalWorld) world = bal_world_new(game->project);
    BalPoint size = bal_scroll_get_size(game->project, world);
    BalRect offsets = {0, 0, size.x - game->project->area.width + 1, size.y - game->project->area.height + 1};
    at = (BalPoint){MIN(at.x, offsets.width - 1), MIN(at.y, offsets.height - 1)};
    lend_memory(game);
    bal_cpu_call_with(game->cpu, "bal_draw_window", &(BalRegisters){.hl = at.x, .de = at.y});
    check_window(game, world, at);

    for (int step = 0; step < 8; step++) {
        BalDirection direction = g_rand_int_range(rand, 0, BAL_DIRECTION_COUNT);
        BalRegisters registers = {.a = (int)direction, .hl = at.x, .de = at.y};
        bal_cpu_call_with(game->cpu, "bal_scroll_window", &registers);
        gboolean moves = bal_rect_contains(offsets, bal_point_step(at, direction));
        at = moves ? bal_point_step(at, direction) : at;
        assert_int_equal(registers.carry, !moves);
        assert_int_equal(registers.hl, at.x);
        assert_int_equal(registers.de, at.y);
        check_window(game, world, at);
    }
}

static void test_the_window_scrolls_as_previewed(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint32 seed = 0; seed < SEEDS / 2; seed++) {
        BalProject *project = new_random(seed);
        project->techniques.scrolling = seed / 2 % 2 ? BAL_SCROLLING_BY_ROWS : BAL_SCROLLING_BY_COLUMNS;
        g_auto(Game) game = start(project);
        check_scrolling(&game, (BalPoint){0, 1}, rand);
        check_scrolling(&game, (BalPoint){G_MAXINT, G_MAXINT}, rand);
    }
}

static void test_a_map_may_be_over_256_tiles_wide(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (BalScrolling order = BAL_SCROLLING_BY_ROWS; order <= BAL_SCROLLING_BY_COLUMNS; order++) {
        BalProject *project = bal_test_plain_project((BalPlayArea){16, 16, 3, 0, 2}, 40, 20);
        bal_project_add_room(project, (BalPoint){16, 1}, NULL);
        project->techniques.scrolling = order;
        for (int room = 0; room < bal_project_count_rooms(project); room++) {
            BalLayout *layout = bal_project_edit_layout(project, bal_project_get_room(project, room)->layout);
            for (int cell = 0; cell < layout->width * layout->height; cell++)
                layout->cells[cell] = (BalCell)g_rand_int_range(rand, 0, 40);
        }
        g_auto(Game) game = start(project);
        assert_int_equal(bal_cpu_symbol(game.cpu, "BAL_MAP_WIDTH"), 320);
        for (int x = 255; x < 258; x++)
            check_scrolling(&game, (BalPoint){x, 2}, rand);
    }
}

static void check_nothing_shows_yet(BalCpu *cpu, gpointer data)
{
    const Game *game = data;
    g_autoptr(BalScreen) screen = bal_screen_copy(game->before);
    memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    g_autoptr(BalPicture) area = bal_screen_grab(screen, bal_play_area_get_rect(&game->project->area));
    if (game->project->techniques.stage == BAL_STAGE_COLOURS_LAST)
        for (int i = 0; i < bal_picture_colour_bytes(area); i++)
            assert_int_equal(area->bytes[bal_picture_pixel_bytes(area) + i], 0);
    else
        check_screen(cpu, game->before);
    /* The shadow screen is on show while the normal one is written. */
    assert_int_equal(cpu->paging >> 3 & 1, game->project->techniques.stage == BAL_STAGE_SHADOW_SCREEN);
    cpu->on_watch = NULL;
}

static void test_a_room_is_out_of_sight_until_it_is_whole(void **state)
{
    for (BalStage stage = BAL_STAGE_COLOURS_LAST; stage <= BAL_STAGE_SHADOW_SCREEN; stage++) {
        BalProject *project = new_random(1);
        project->techniques = (BalTechniques){.stage = stage};
        /* With a background in every room, the only copy is the one that shows it. */
        for (int room = 0; room < bal_project_count_rooms(project); room++)
            bal_list_edit_at(BalRoom, &project->rooms, room)->background = bal_background_default(project->machine);
        g_auto(Game) game = start(project);
        game.cpu->on_watch = check_nothing_shows_yet;
        game.cpu->watch_data = &game;
        game.cpu->watched =
            bal_cpu_symbol(game.cpu, stage == BAL_STAGE_COLOURS_LAST ? "bal_copy_colours" : "bal_copy_cells");
        check_rooms(&game);
        assert_null(game.cpu->on_watch);
    }
}

/* Every tile keeps its attributes, and takes its pixels from a few cells. */
static void repeat_cells(BalProject *draft)
{
    for (int i = 0; i < bal_list_length(draft->tilesets); i++) {
        const BalTileset *tileset = bal_list_at(BalTileset, draft->tilesets, i);
        for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
            BalPicture *picture = bal_value_edit(&bal_project_edit_tile(draft, tileset->value.id, number)->picture);
            for (int byte = 0; byte < bal_picture_pixel_bytes(picture); byte++)
                picture->bytes[byte] = (guint8)((byte + number % 5) * 37);
            tileset = bal_list_at(BalTileset, draft->tilesets, i);
        }
    }
}

static void test_cells_are_shared_only_where_that_is_smaller(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    int shared = 0;
    for (guint32 seed = 0; seed < SEEDS / 2; seed++) {
        BalProject *project = new_random(seed);
        bal_project_edit_settings(project)->draws_fast = FALSE;
        if (seed % 6)
            repeat_cells(project);
        project->techniques.shares_cells = FALSE;
        project->techniques.scrolling = BAL_SCROLLING_BY_ROWS;
        g_auto(Game) whole = start(bal_value_copy(project));
        project->techniques.shares_cells = TRUE;
        g_auto(Game) game = start(project);

        gboolean shares = g_hash_table_contains(game.cpu->symbols, "bal_cells");
        assert_true(shares ? g_bytes_get_size(game.cpu->code) < g_bytes_get_size(whole.cpu->code)
                           : g_bytes_equal(game.cpu->code, whole.cpu->code));
        shared += shares;
        check_rooms(&game);
        check_scrolling(&game, (BalPoint){1, 1}, rand);
    }
    assert_in_range(shared, 4, SEEDS / 2 - 3);
}

static void test_a_plain_game_carries_none_of_this(void **state)
{
    g_auto(Game) game = start(bal_test_plain_project((BalPlayArea){16, 8, 8, 0, 0}, 4, 3));
    static const char *const labels[] = {"bal_draw_layers",  "bal_draw_shadows", "bal_find_entries", "bal_copy_cells",
                                         "bal_fade_to_room", "bal_moves",        "bal_map",          "bal_page"};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        assert_false(g_hash_table_contains(game.cpu->symbols, labels[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_techniques_draw_as_previewed),
        cmocka_unit_test(test_every_step_of_a_transition_is_as_previewed),
        cmocka_unit_test(test_the_window_scrolls_as_previewed),
        cmocka_unit_test(test_a_map_may_be_over_256_tiles_wide),
        cmocka_unit_test(test_a_room_is_out_of_sight_until_it_is_whole),
        cmocka_unit_test(test_cells_are_shared_only_where_that_is_smaller),
        cmocka_unit_test(test_a_plain_game_carries_none_of_this),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
