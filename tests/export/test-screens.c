/* The Spectrum's bal_show_screen, on the Z80, against the preview. */
#include "bal-lettering.h"
#include "bal-screen-edits.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

enum { SEEDS = 12, SECOND = 3500000 };

typedef enum { NOISE, LINES, COLUMNS, BLOTS } Look;

/* Each look suits another form. */
static BalPicture *new_picture(GRand *rand, BalRect cells, Look look)
{
    BalPicture *picture = bal_test_random_picture(rand, cells.width, cells.height);
    int pixel_bytes = bal_picture_pixel_bytes(picture);
    for (int at = 1; look != NOISE && at < bal_picture_all_bytes(picture); at++) {
        int back = look == COLUMNS && at < pixel_bytes ? cells.width : 1;
        if (at >= back && g_rand_int_range(rand, 0, 12))
            picture->bytes[at] = picture->bytes[at - back];
    }
    if (look == BLOTS)
        memset(picture->bytes, 0, pixel_bytes);
    for (int blot = 0; look == BLOTS && blot < 40; blot++) {
        int left = g_rand_int_range(rand, 0, 256);
        for (int y = 0, right = left + 20; y < cells.height * BAL_CHAR_SIZE && left < right; y++) {
            left += g_rand_int_range(rand, -1, 2);
            right += g_rand_int_range(rand, -1, 2);
            for (int x = MAX(left, 0); x < MIN(right, cells.width * BAL_CHAR_SIZE); x++)
                bal_picture_set_pixel(picture, x, y, blot % 2);
        }
    }
    return picture;
}

static BalScreenArt *add_screen(BalProject *draft, GRand *rand, BalRect cells, Look look)
{
    g_autoptr(BalPicture) picture = new_picture(rand, cells, look);
    BalScreenArt *art = bal_project_add_screen(draft, "", picture, NULL);
    art->corner = (BalPoint){cells.x, cells.y};
    return art;
}

static const BalRect whole = {0, 0, 32, 24};

static BalRect choose_part(GRand *rand)
{
    BalRect cells = {.x = g_rand_int_range(rand, 0, 32)};
    cells.y = g_rand_int_range(rand, 0, 24);
    cells.width = g_rand_int_range(rand, 1, 33 - cells.x);
    cells.height = g_rand_int_range(rand, 1, 25 - cells.y);
    return cells;
}

/* The routine may write only to the screen's own cells. */
static void lend_cells(BalCpu *cpu, BalRect cells)
{
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    memset(cpu->writable + BAL_CPU_SCREEN, 0, BAL_CPU_SCREEN_BYTES);
    for (int y = cells.y * 8; y < (cells.y + cells.height) * 8; y++) {
        bal_cpu_lend(cpu, BAL_CPU_SCREEN + ((y & 0xc0) << 5 | (y & 7) << 8 | (y & 0x38) << 2) + cells.x, cells.width);
        bal_cpu_lend(cpu, BAL_CPU_SCREEN + 6144 + y / 8 * 32 + cells.x, cells.width);
    }
}

static void check_shown(BalCpu *cpu, const BalPlan *plan, GHashTable *forms)
{
    const BalProject *project = bal_plan_get_project(plan);
    assert_true(project->settings->packs_all || bal_cpu_symbol(cpu, "BAL_SCRATCH_BYTES") <= 1024);
    for (int number = 0; number < bal_list_length(project->screens); number++) {
        const BalScreenArt *art = bal_list_get(project->screens, number);
        BalScreenCost cost = bal_plan_get_screen_cost(plan, number);
        assert_int_equal(cost.form == NULL, art->role == BAL_SCREEN_LOADING);
        if (!cost.form)
            continue;
        g_hash_table_add(forms, (gpointer)cost.form);
        lend_cells(cpu, bal_screen_art_get_rect(art));
        bal_cpu_lend_scratch(cpu);
        g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
        memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        bal_draw_screen_art(screen, art);

        int tstates = bal_cpu_call(cpu, "bal_show_screen", number);
        assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
        assert_in_range(cost.tstates, tstates - tstates / 20, tstates + tstates / 20);
        assert_in_range(tstates, 1, project->settings->screen_seconds * SECOND);
        assert_true(!art->stays_unpacked || g_str_equal(cost.form, "raw") || g_str_equal(cost.form, "cells"));
    }
}

static void check_screens(const BalProject *project, GHashTable *forms)
{
    g_autoptr(BalPlan) plan = NULL;
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game_with(project, &plan);
    check_shown(cpu, plan, forms);
}

static BalProject *new_game(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 2, 2, 0, 0}, 1, 2);
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    return project;
}

static void test_screens_show_as_previewed(void **state)
{
    g_autoptr(GHashTable) forms = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = new_game();
        BalSettings *settings = bal_project_edit_settings(project);
        settings->screen_seconds = seed % 4 == BLOTS ? 9 : seed == 9 ? 0.25 : 1;
        settings->packs_all = seed % 3 == 2;
        settings->free_scratch = seed % 2 * 1024;
        if (seed == 5 || seed == 11) {
            project->machine = bal_machine_find("zx128", NULL);
            project->techniques.banks = project->machine->default_banks;
        }
        if (seed == 1 || seed == 4)
            add_screen(project, rand, whole, LINES)->role = BAL_SCREEN_LOADING;
        add_screen(project, rand, whole, seed % 4);
        if (seed > 3) {
            add_screen(project, rand, seed % 3 ? choose_part(rand) : (BalRect){0, 8 + seed % 2 * 8, 32, 8}, LINES);
            add_screen(project, rand, (BalRect){1, 5, 31, 4}, COLUMNS)->stays_unpacked = seed % 5 == 0;
            add_screen(project, rand, choose_part(rand), seed % 4);
        }
        check_screens(project, forms);
    }
    assert_int_equal(g_hash_table_size(forms), 7);
}

static void test_the_model_is_written_out_to_show_in_time(void **state)
{
    g_autoptr(GHashTable) forms = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game();
    add_screen(project, rand, whole, BLOTS);
    bal_project_edit_settings(project)->screen_seconds = 9;
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
    g_autoptr(BalProject) hurried = bal_value_copy(project);
    bal_project_edit_settings(hurried)->screen_seconds = 0.97 * bal_plan_get_screen_cost(plan, 0).tstates / SECOND;
    check_screens(hurried, forms);
    assert_true(g_hash_table_contains(forms, "modelled"));
}

static void test_the_games_own_zx0_may_leave_anything_in_hl(void **state)
{
    g_autoptr(GHashTable) forms = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game();
    bal_text_set(&bal_project_edit_settings(project)->zx0_routine, "unzip");
    bal_project_edit_settings(project)->zx0_format = BAL_ZX0_FORMAT_2;
    add_screen(project, rand, (BalRect){1, 5, 30, 12}, LINES);
    add_screen(project, rand, whole, COLUMNS);

    g_autoptr(GString) source = g_string_new("unzip: call bal_unpack_block\n ld hl,0\n ld de,0\n ret\n");
    bal_zx0_link(source);
    g_string_replace(source, "bal_", "own_", 0);
    g_autoptr(BalPlan) plan = NULL;
    g_autoptr(BalTestFolder) folder = bal_test_export_with(project, &plan);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, g_string_append(source, " include \"game.asm\"")->str);
    check_shown(cpu, plan, forms);
    assert_true(g_hash_table_contains(forms, "bands") && g_hash_table_contains(forms, "columns"));
}

static void test_the_next_plan_packs_no_screen_again(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game();
    add_screen(project, rand, whole, BLOTS);
    add_screen(project, rand, (BalRect){0, 20, 32, 4}, LINES);
    bal_project_edit_settings(project)->screen_seconds = 9;
    g_autoptr(BalPlan) first = bal_plan_new(project, NULL, NULL);
    g_autoptr(BalPlan) next = bal_plan_new_after(project, first, NULL, NULL, NULL);
    g_autoptr(GList) questions = g_hash_table_get_keys(next->streams);
    assert_in_range(g_list_length(questions), 5, 100);
    for (const GList *each = questions; each; each = each->next)
        assert_ptr_equal(g_hash_table_lookup(next->streams, each->data),
                         g_hash_table_lookup(first->streams, each->data));
}

static int count_bytes(const BalProject *project)
{
    g_autoptr(BalProject) fixed = bal_value_copy(project);
    g_autoptr(BalPlan) plan = bal_plan_new(fixed, NULL, NULL);
    return bal_plan_get_budget(plan)->total;
}

static void test_a_loading_screen_costs_nothing(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game();
    for (int others = 0; others < 3; others++) {
        g_autoptr(BalProject) loaded = bal_value_copy(project);
        add_screen(loaded, rand, whole, NOISE)->role = BAL_SCREEN_LOADING;
        assert_int_equal(count_bytes(loaded), count_bytes(project));
        add_screen(project, rand, (BalRect){0, 0, 4, 4}, LINES);
    }
}

static void test_names_leave_the_exports_own_constants_alone(void **state)
{
    static const char *const names[] = {"Page", "count", "Game over", "Game over"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game();
    bal_test_add_sprite(project, rand, "Hero", (BalPoint){2, 2});
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        bal_text_set(&add_screen(project, rand, (BalRect){0, 0, 1, 1}, NOISE)->name, names[i]);
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_SCREEN_COUNT"), 4);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_SCREEN_PAGE_0"), 0);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_SCREEN_COUNT_1"), 1);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_SCREEN_GAME_OVER"), 2);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_SCREEN_GAME_OVER_3"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_screens_show_as_previewed),
        cmocka_unit_test(test_the_model_is_written_out_to_show_in_time),
        cmocka_unit_test(test_the_games_own_zx0_may_leave_anything_in_hl),
        cmocka_unit_test(test_the_next_plan_packs_no_screen_again),
        cmocka_unit_test(test_a_loading_screen_costs_nothing),
        cmocka_unit_test(test_names_leave_the_exports_own_constants_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
