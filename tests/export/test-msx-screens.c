/* The MSX's screens and printing on a Z80 and a model of the VDP, against the preview. */
#include "bal-convert.h"
#include "bal-finding.h"
#include "bal-render.h"
#include "bal-store-checks.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test-screens.h"
#include "bal-test-vdp.h"

enum { SEEDS = 18, TITLE = 0, PANEL, SIGN };

static const char *const machines[] = {"msx-screen1", "msx-screen2", "msx-screen5"};

typedef struct {
    const BalProject *project;
    BalPlan *plan;
    BalCpu *cpu;
    BalVdp *vdp;
    BalScreen *screen; /* what it should show */
} Game;

static void game_clear(Game *game)
{
    bal_plan_unref(game->plan);
    bal_cpu_free(game->cpu);
    g_free(game->vdp);
    g_free(game->screen);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static Game start(const BalProject *project)
{
    Game game = {project, .screen = bal_screen_new(project->machine)};
    game.cpu = bal_cpu_new_for_game_with(project, &game.plan);
    game.vdp = bal_vdp_new(game.cpu, project->machine->has_palette);
    bal_cpu_lend(game.cpu, BAL_CPU_BUFFER, bal_cpu_symbol(game.cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend_scratch(game.cpu);
    return game;
}

static int call(Game *game, const char *routine, BalRegisters *registers)
{
    if (!game->project->settings->packs_all)
        bal_cpu_lend_scratch(game->cpu);
    game->cpu->interrupts_off = !game->cpu->interrupts_off;
    return bal_cpu_call_with(game->cpu, routine, registers);
}

static void check(const Game *game)
{
    bal_assert_vram_shows(game->vdp->memory, game->screen, bal_screen_get_rect(game->screen));
}

static int show(Game *game, int number)
{
    BalRegisters registers = {.hl = number};
    int tstates = call(game, "bal_show_screen", &registers);
    assert_false(registers.carry);
    const BalScreenArt *art = bal_list_at(BalScreenArt, game->project->screens, number);
    bal_draw_screen_art(game->screen, art);
    check(game);
    int promised = bal_plan_get_screen_cost(game->plan, number).tstates;
    assert_in_range(tstates, art->picture->columns == 32 && art->picture->rows >= 24 ? promised * 9 / 10 : 0, promised);
    return tstates;
}

static void print(Game *game, const char *routine, int hl, const char *words, BalRect cells, BalColourPair colours)
{
    call(game, routine,
         &(BalRegisters){.a = bal_pair_to_byte(game->project->machine, colours),
                         .bc = cells.y << 8 | cells.x,
                         .hl = hl,
                         .de = cells.width});
    bal_draw_words(game->screen, bal_font_get_own(), words, (BalPoint){cells.x, cells.y}, colours);
    check(game);
}

static void print_anywhere(Game *game, GRand *rand)
{
    int number = g_rand_int_range(rand, 0, bal_list_length(game->project->texts));
    BalRect cells = {.x = g_rand_int_range(rand, 0, 32)};
    cells.y = g_rand_int_range(rand, 0, game->project->machine->rows);
    print(game, "bal_print", number, bal_list_at(BalMessage, game->project->texts, number)->words, cells,
          (BalColourPair){15 - cells.x % 2, 4});
}

static void enter_room(Game *game, GRand *rand, int number)
{
    const BalRoom *room = bal_project_get_room(game->project, number);
    call(game, "bal_draw_room", &(BalRegisters){.hl = number});
    bal_draw_room(game->screen, game->project, room);
    check(game);
    bal_for_each (BalPlace, place, bal_list_at(BalScreenArt, game->project->screens, PANEL)->places) {
        gboolean is_title = place->shows == BAL_SHOWS_TITLE;
        int score = g_rand_int_range(rand, 0, 65536);
        g_autofree char *words = is_title ? bal_fit_title(room, place->cells.width) : g_strdup_printf("%05d", score);
        print(game, is_title ? "bal_print_title" : "bal_print_number", is_title ? number : score, words, place->cells,
              (BalColourPair){place->ink, place->paper});
    }
}

static BalProject *new_game(const char *machine, int tiles, GRand *rand)
{
    g_autoptr(BalProject) plain = bal_test_plain_project((BalPlayArea){16, 12, 6, 4, 2}, tiles, 3);
    for (int number = 0; number < 3; number++) {
        BalLayout *layout = bal_list_edit(&plain->layouts, number);
        for (int i = 0; i < 12 * 6; i++)
            layout->cells[i] = g_rand_int_range(rand, 0, tiles);
    }
    BalProject *project = bal_project_convert(plain, bal_machine_find(machine, NULL));
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    return project;
}

static void test_screens_and_words_show_as_previewed(void **state)
{
    static const char *const texts[] = {"La Cañada", "¿Què?\nTHE KEY", "the end of the road"};
    int kinds = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = new_game(machines[seed % 3], seed % 3 ? 30 : 2, rand);
        int round = (int)seed / 3;
        int rows = project->machine->rows;
        gboolean is_rich = seed % 3 == 1 && round % 3 != 1;
        bal_test_add_screen(project, rand, BAL_SCREEN_TITLE, (BalRect){0, 0, 32, rows}, is_rich ? 2000 : 20)
            ->stays_unpacked = round == 2;
        bal_test_add_panel(project, rand, round % 3 ? (BalRect){0, 0, 32, rows} : (BalRect){1, 15, 30, rows - 15});
        BalRect sign = {g_rand_int_range(rand, 0, 20), 5, 12, 9};
        bal_test_add_screen(project, rand, BAL_SCREEN_OTHER, sign, seed % 3 ? 40 : 14);
        for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
            bal_project_add_message(project, "", texts[i], NULL);
        BalSettings *settings = bal_project_edit_settings(project);
        settings->packs_all = round % 2;
        settings->screen_seconds = round == 4 ? 9 : round == 3 ? 0.6 : 1;

        g_auto(Game) game = start(project);
        kinds |= g_hash_table_contains(game.cpu->symbols, "bal_show_count") |
                 g_hash_table_contains(game.cpu->symbols, "bal_show_fetched") << 1 |
                 (!settings->packs_all && g_hash_table_contains(game.cpu->symbols, "bal_vram_unpack")) << 2;
        assert_true(bal_machine_get_milliseconds(project->machine, show(&game, TITLE)) <=
                    settings->screen_seconds * 1000);
        for (int i = 0; i < 3; i++)
            print_anywhere(&game, rand);
        show(&game, SIGN);

        memset(game.vdp->memory, 0, sizeof game.vdp->memory);
        memset(game.screen->memory, 0, game.screen->video->memory_size);
        show(&game, PANEL);
        call(&game, "bal_load_tiles", &(BalRegisters){0});
        for (int i = 0; i < 4; i++) {
            enter_room(&game, rand, i % 3);
            if (i == 1)
                show(&game, SIGN);
            else
                print_anywhere(&game, rand);
        }
    }
    assert_int_equal(kinds, 7);
}

static void test_the_work_area_keeps_its_objects_and_sprites(void **state)
{
    for (gsize mode = 0; mode < G_N_ELEMENTS(machines); mode++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        g_autoptr(BalProject) plain = bal_test_plain_project((BalPlayArea){16, 12, 6, 4, 2}, 1, 3);
        bal_test_add_sprite(plain, rand, "hero", (BalPoint){2, 2});
        g_autoptr(BalProject) project = bal_project_convert(plain, bal_machine_find(machines[mode], NULL));
        bal_test_add_screen(project, rand, BAL_SCREEN_OTHER, (BalRect){2, 2, 20, 12}, 9);
        bal_project_add_message(project, "", "Hola", NULL);
        bal_project_edit_settings(project)->packs_all = TRUE;
        g_auto(Game) game = start(project);
        int kept = bal_symbols_get(game.plan->symbols, "BAL_SPRITES_USED") + 1;
        g_autofree guint8 *before = g_memdup2(game.cpu->memory + BAL_CPU_SCRATCH, kept);
        show(&game, 0);
        print_anywhere(&game, rand);
        assert_memory_equal(game.cpu->memory + BAL_CPU_SCRATCH, before, kept);
    }
}

static void assert_problem(const BalProject *project, const char *words, gboolean is_error)
{
    g_autoptr(GArray) findings = bal_project_find_problems(project, NULL);
    const BalFinding *found = NULL;
    for (guint i = 0; i < findings->len; i++)
        if (strstr(g_array_index(findings, BalFinding, i).message, words))
            found = &g_array_index(findings, BalFinding, i);
    if (!found)
        g_error("no problem says “%s”", words);
    assert_int_equal(found->warning == BAL_NOT_A_WARNING, is_error);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, &error);
    assert_true(is_error ? !plan && strstr(error->message, words) : plan != NULL);
}

static void test_what_lacks_patterns_is_a_problem(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) one = new_game("msx-screen1", 1, rand);
    bal_test_add_screen(one, rand, BAL_SCREEN_TITLE, (BalRect){0, 0, 32, 24}, 2000);
    assert_problem(one, "groups of eight patterns with one pair of colours, and there are 32", TRUE);

    g_autoptr(BalProject) two = new_game("msx-screen2", 68, rand);
    bal_project_add_message(two, "", "abcdefghijklmnopqrstuvwxyz", NULL);
    assert_problem(two, "over a room it needs 26 patterns", FALSE);
    /* The last third holds no tiles. */
    bal_test_add_screen(two, rand, BAL_SCREEN_PANEL, (BalRect){0, 16, 32, 8}, 2000);
    assert_problem(two, "over a room it needs 26 patterns", FALSE);
    bal_list_edit_at(BalScreenArt, &two->screens, 0)->corner.y = 14;
    assert_problem(two, "and its places need 6", TRUE);
}

static void test_a_full_screen_1_is_left_as_it_is(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game("msx-screen1", 1, rand);
    bal_test_add_screen(project, rand, BAL_SCREEN_TITLE, (BalRect){0, 0, 32, 24}, 256);
    bal_test_add_screen(project, rand, BAL_SCREEN_OTHER, (BalRect){0, 0, 2, 1}, 2);
    bal_project_add_message(project, "", "A", NULL);
    assert_problem(project, "it needs 8 patterns, and that leaves 0", FALSE);
    g_auto(Game) game = start(project);
    show(&game, TITLE);
    BalRegisters registers = {.hl = 1};
    call(&game, "bal_show_screen", &registers);
    assert_true(registers.carry);
    call(&game, "bal_print", &(BalRegisters){.a = 0xef});
    check(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_screens_and_words_show_as_previewed),
        cmocka_unit_test(test_the_work_area_keeps_its_objects_and_sprites),
        cmocka_unit_test(test_what_lacks_patterns_is_a_problem),
        cmocka_unit_test(test_a_full_screen_1_is_left_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
