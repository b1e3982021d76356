/* The MSX's routines on a Z80 and a model of the VDP, against `render`; and that against the preview. */
#include "bal-convert.h"
#include "bal-render.h"
#include "bal-scroll.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test-screens.h"
#include "bal-test-vdp.h"
#include "bal-touch.h"
#include "msx/bal-msx-vram.h"

enum { SEEDS = 60, HEADER = 7, NAME_BYTES = 768 };

static const char *const machines[] = {"msx-screen1", "msx-screen2", "msx-screen5"};

typedef struct {
    BalProject *project;
    BalCpu *cpu;
    BalVdp *vdp;
} Game;

static void game_clear(Game *game)
{
    bal_value_unref(game->project);
    bal_cpu_free(game->cpu);
    g_free(game->vdp);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

/* Takes the project. */
static Game start(BalProject *project)
{
    Game game = {project, bal_cpu_new_for_game(project), NULL};
    game.vdp = bal_vdp_new(game.cpu, project->machine->has_palette);
    return game;
}

static gboolean fits(const BalProject *project)
{
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
    return plan && bal_plan_get_budget(plan)->bytes < BAL_CPU_HIDDEN_SCREEN - BAL_CPU_ORIGIN;
}

/* Random pictures soon fill the VDP, so this takes the first of a series that fits. */
static BalProject *new_random(guint32 seed)
{
    const BalMachine *machine = bal_machine_find(machines[seed % 3], NULL);
    for (guint32 attempt = seed;; attempt += SEEDS) {
        g_autoptr(BalProject) spectrum = bal_test_random_techniques(attempt, bal_machines[0]);
        g_autoptr(BalProject) project = bal_project_convert(spectrum, machine);
        bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
        if (seed % 2)
            project->area.row = machine->rows - bal_play_area_get_rect(&project->area).height;
        if (fits(project))
            return g_steal_pointer(&project);
    }
}

/* The tests share one series, and each takes drafts of it. */
static BalProject *projects[SEEDS];

static int make_projects(void **state)
{
    for (guint32 seed = 0; seed < SEEDS; seed++)
        projects[seed] = new_random(seed);
    return 0;
}

static int free_projects(void **state)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_clear_pointer(&projects[seed], bal_value_unref);
    }
    return 0;
}

static GBytes *save(const BalProject *project, int room)
{
    GBytes *file = bal_video_for(project->machine)->save_screen(project, bal_project_get_room(project, room), NULL);
    assert_found(file);
    return file;
}

static void test_saved_screens_show_the_preview(void **state)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(BalProject) project = bal_value_copy(projects[seed]);
        const BalRoom *room = bal_project_get_room(project, 0);
        g_autoptr(GBytes) file = save(project, 0);
        gsize size = 0;
        const guint8 *bytes = g_bytes_get_data(file, &size);
        assert_int_equal(size, project->machine->has_palette ? 30375 : 14343);
        assert_memory_equal(bytes, project->machine->has_palette ? "\xfe\0\0\x9f\x76\0\0" : "\xfe\0\0\xff\x37\0\0",
                            HEADER);

        g_autoptr(BalScreen) screen = bal_render_room(project, room);
        g_autoptr(BalStore) store = bal_store_new(project, bal_project_get_tileset(project, room));
        if (!store->shows_when_cleared)
            bal_assert_vram_shows(bytes + HEADER, screen, bal_screen_get_rect(screen));
        else if (room->background.kind != BAL_BACKGROUND_NONE)
            bal_assert_vram_shows(bytes + HEADER, screen, bal_play_area_get_rect(&project->area));
    }
}

static void lend_memory(Game *game)
{
    BalCpu *cpu = game->cpu;
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, bal_cpu_symbol(cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend_scratch(cpu);
    if (game->project->techniques.stage && !game->vdp->is_v9938)
        bal_cpu_lend(cpu, BAL_CPU_HIDDEN_SCREEN, NAME_BYTES);
}

static void check_room(Game *game, int room)
{
    memset(game->vdp->memory, 0, sizeof game->vdp->memory);
    lend_memory(game);
    game->cpu->interrupts_off = room % 2;
    bal_cpu_call(game->cpu, "bal_load_tiles", room);
    bal_cpu_call(game->cpu, "bal_draw_room", room);
    g_autoptr(GBytes) file = save(game->project, room);
    const guint8 *vram = (const guint8 *)g_bytes_get_data(file, NULL) + HEADER;
    assert_memory_equal(game->vdp->memory, vram, g_bytes_get_size(file) - HEADER);
    assert_int_equal(game->vdp->registers[15], 0);
    if (game->vdp->is_v9938)
        assert_memory_equal(game->vdp->palette, vram + BAL_MSX_PALETTE, BAL_MSX_PALETTE_BYTES);
}

/* Room 0 again over the last of its tileset, which must stay wherever it has no background. */
static void check_overdrawing(Game *game)
{
    const BalProject *project = game->project;
    const BalRoom *first = bal_project_get_room(project, 0);
    int last = bal_project_count_rooms(project) - 1;
    while (bal_project_get_room(project, last)->tileset != first->tileset)
        last--;
    check_room(game, last);
    lend_memory(game);
    bal_cpu_call(game->cpu, "bal_draw_room", 0);
    g_autoptr(BalScreen) screen = bal_render_room(project, bal_project_get_room(project, last));
    bal_draw_room(screen, project, first);
    g_autoptr(BalStore) store = bal_store_new(project, bal_project_get_tileset(project, first));
    if (!store->shows_when_cleared)
        bal_assert_vram_shows(game->vdp->memory, screen, bal_screen_get_rect(screen));

    for (int x = 0; x < project->area.width * project->area.tile_size; x += 7) {
        BalRegisters registers = {.bc = 3 << 8 | x};
        bal_cpu_call_with(game->cpu, "bal_properties_at", &registers);
        assert_int_equal(registers.a, bal_properties_in_box(project, 0, (BalRect){x, 3, 1, 1}));
    }
}

static void test_routines_leave_the_saved_screen(void **state)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        BalProject *project = bal_value_copy(projects[seed]);
        bal_project_override_cell(project, bal_project_get_room(project, 0)->value.id, (BalPoint){0, 0}, 5);
        g_auto(Game) game = start(project);
        for (int room = 0; room < bal_project_count_rooms(project); room++)
            check_room(&game, room);
        check_overdrawing(&game);
    }
}

static void check_scrolling(Game *game, GRand *rand)
{
    static const BalPoint steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const BalProject *project = game->project;
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalPoint size = bal_scroll_get_size(project, world);
    BalPoint most = {size.x - project->area.width, size.y - project->area.height};
    BalPoint at = {g_rand_boolean(rand) ? most.x : 0, g_rand_boolean(rand) ? most.y : 0};
    lend_memory(game);
    bal_cpu_call(game->cpu, "bal_load_tiles", bal_cpu_symbol(game->cpu, "BAL_START_ROOM"));
    bal_cpu_call_with(game->cpu, "bal_draw_window", &(BalRegisters){.hl = at.x, .de = at.y});
    for (int move = 0; move < 8; move++) {
        g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
        bal_draw_window(screen, project, world, at);
        bal_assert_vram_shows(game->vdp->memory, screen, bal_play_area_get_rect(&project->area));

        BalRegisters registers = {.a = g_rand_int_range(rand, 0, 4), .hl = at.x, .de = at.y};
        BalPoint next = {at.x + steps[registers.a].x, at.y + steps[registers.a].y};
        gboolean is_off = next.x < 0 || next.y < 0 || next.x > most.x || next.y > most.y;
        at = is_off ? at : next;
        bal_cpu_call_with(game->cpu, "bal_scroll_window", &registers);
        assert_int_equal(registers.carry, is_off);
        assert_int_equal(registers.hl, at.x);
        assert_int_equal(registers.de, at.y);
    }
}

static void test_the_window_scrolls_as_previewed(void **state)
{
    int checked = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(BalProject) project = bal_value_copy(projects[seed]);
        if (!project->techniques.scrolling)
            continue;
        g_auto(Game) game = start(g_steal_pointer(&project));
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        check_scrolling(&game, rand);
        checked++;
    }
    assert_true(checked >= 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_saved_screens_show_the_preview),
        cmocka_unit_test(test_routines_leave_the_saved_screen),
        cmocka_unit_test(test_the_window_scrolls_as_previewed),
    };
    return cmocka_run_group_tests(tests, make_projects, free_projects);
}
