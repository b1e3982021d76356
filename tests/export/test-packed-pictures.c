/* The Spectrum's backgrounds and large graphics, packed or not, on the Z80 against the preview. */
#include "bal-render.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

enum { SEEDS = 40 };

static BalId add_sparse_backdrop(BalProject *draft, GRand *rand, int columns, int rows)
{
    g_autoptr(BalPicture) picture = bal_picture_new(draft->machine, columns, rows);
    int size = bal_picture_pixel_bytes(picture) + bal_picture_colour_bytes(picture);
    for (int specks = 2 + size / 30; specks > 0; specks--) {
        int at = g_rand_int_range(rand, 0, size);
        picture->bytes[at] = (guint8)g_rand_int(rand);
    }
    return bal_project_add_backdrop(draft, "", picture);
}

static BalId add_any_backdrop(BalProject *draft, GRand *rand)
{
    int columns = g_rand_int_range(rand, 1, 33);
    BalId id = add_sparse_backdrop(draft, rand, columns, g_rand_int_range(rand, 1, columns > 8 ? 13 : 25));
    bal_list_edit_at(BalBackdrop, &draft->backdrops, bal_list_index(draft->backdrops, id))->stays_unpacked =
        columns % 7 == 0;
    return id;
}

static void add_graphic(BalProject *draft, int room, BalId source, BalPoint at)
{
    BalGraphic *graphic = bal_graphic_new(bal_project_new_id(draft), source, at);
    bal_list_append(&bal_list_edit_at(BalRoom, &draft->rooms, room)->graphics, graphic);
}

/* Leaves a cell in every `spacing` as it is, and gives the others a tile. */
static void fill_rooms(BalProject *draft, int spacing)
{
    for (int number = 0; number < bal_list_length(draft->layouts); number++) {
        BalLayout *layout = bal_list_edit(&draft->layouts, number);
        for (int i = 0; i < layout->width * layout->height; i++)
            layout->cells[i] = i % spacing ? 0 : layout->cells[i];
    }
}

static BalProject *new_random(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    BalProject *project = bal_test_random_techniques(seed, bal_machines[seed % 2]);
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    bal_project_edit_settings(project)->packs_all = seed % 4 > 1;
    project->techniques.scrolling = 0;
    bal_test_thin_out(project);
    if (seed % 3 == 0)
        fill_rooms(project, 7);
    for (int room = 0; room < MIN(bal_project_count_rooms(project), 2); room++) {
        BalId source = add_any_backdrop(project, rand);
        bal_list_edit_at(BalRoom, &project->rooms, room)->background =
            (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = source};
        add_graphic(project, room, add_any_backdrop(project, rand), (BalPoint){(int)seed % 3 - 1, room});
    }
    return project;
}

static int check_room(BalCpu *cpu, const BalProject *project, int room, const char *routine)
{
    BalStage stage = bal_techniques_get_stage(&project->techniques);
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, bal_cpu_symbol(cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend_scratch(cpu);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    if (stage >= BAL_STAGE_BUFFER)
        bal_cpu_lend(cpu, stage == BAL_STAGE_BUFFER ? BAL_CPU_HIDDEN_SCREEN : BAL_CPU_WINDOW, BAL_CPU_SCREEN_BYTES);
    g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
    memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    bal_draw_room(screen, project, bal_project_get_room(project, room));
    int tstates = bal_cpu_call_with(cpu, routine, &(BalRegisters){.hl = room});
    assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
    return tstates;
}

static gboolean has_label(const BalCpu *cpu, const char *label)
{
    return g_hash_table_contains(cpu->symbols, label);
}

static void test_random_pictures_draw_as_previewed(void **state)
{
    static const char *const labels[] = {"bal_background_block_0", "bal_background_block_2", "bal_picture_block_0",
                                         "bal_picture_block_2", "bal_draw_background_end"};
    int counts[G_N_ELEMENTS(labels)] = {0};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(BalProject) project = new_random(seed);
        g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
        for (int room = 0; room < bal_project_count_rooms(project); room++)
            check_room(cpu, project, room, "bal_draw_room");
        if (project->techniques.fades)
            check_room(cpu, project, 0, "bal_fade_to_room");
        if (project->techniques.slides)
            check_room(cpu, project, 0, "bal_slide_to_room");
        if (!project->settings->packs_all)
            assert_in_range(bal_cpu_symbol(cpu, "BAL_SCRATCH_BYTES"), 0, BAL_MOST_SCRATCH);
        for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
            counts[i] += has_label(cpu, labels[i]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        assert_in_range(counts[i], 2, SEEDS - 2);
}

/* One room that fills the screen, over a picture. */
static BalProject *new_backed(int columns, int rows)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 16, 12, 0, 0}, 2, 1);
    BalId source = add_sparse_backdrop(project, rand, columns, rows);
    bal_list_edit_at(BalRoom, &project->rooms, 0)->background =
        (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = source};
    return project;
}

static void test_a_picture_is_packed_unless_that_is_larger_or_refused(void **state)
{
    g_autoptr(BalProject) small = new_backed(3, 3);
    g_autoptr(BalCpu) small_cpu = bal_cpu_new_for_game(small);
    assert_false(has_label(small_cpu, "bal_fetch_block"));

    g_autoptr(BalProject) project = new_backed(32, 24);
    g_autoptr(BalCpu) packed = bal_cpu_new_for_game(project);
    check_room(packed, project, 0, "bal_draw_room");
    bal_list_edit_at(BalBackdrop, &project->backdrops, 0)->stays_unpacked = TRUE;
    g_autoptr(BalCpu) plain = bal_cpu_new_for_game(project);
    assert_false(has_label(plain, "bal_fetch_block"));
    assert_true(g_bytes_get_size(packed->code) + BAL_CPU_SCREEN_BYTES / 2 < g_bytes_get_size(plain->code));
}

static void test_a_game_may_draw_a_packed_graphic_anywhere(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 16, 12, 0, 0}, 2, 1);
    BalId source = add_sparse_backdrop(project, rand, 20, 15);
    add_graphic(project, 0, source, (BalPoint){0, 0});
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    assert_true(has_label(cpu, "bal_picture_block_1"));
    check_room(cpu, project, 0, "bal_draw_room");

    bal_cpu_lend_scratch(cpu);
    bal_cpu_call_with(cpu, "bal_draw_picture",
                      &(BalRegisters){.hl = bal_cpu_symbol(cpu, "bal_picture_0"), .bc = 7 << 8 | 9});
    add_graphic(project, 0, source, (BalPoint){9, 7});
    g_autoptr(BalScreen) screen = bal_render_room(project, bal_project_get_room(project, 0));
    assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
}

/* In the Z80's own T-states, which do not depend on the host. */
static void test_a_covered_background_is_not_drawn(void **state)
{
    int tstates[2] = {0};
    for (int is_covered = FALSE; is_covered <= TRUE; is_covered++) {
        g_autoptr(BalProject) project = new_backed(4, 4);
        fill_rooms(project, is_covered ? 10 : 1);
        g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
        check_room(cpu, project, 0, "bal_draw_room");
        assert_int_equal(has_label(cpu, "bal_draw_background_end"), is_covered);
        tstates[is_covered] = bal_cpu_call(cpu, "bal_draw_background", 0);
    }
    assert_true(tstates[TRUE] < tstates[FALSE]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_pictures_draw_as_previewed),
        cmocka_unit_test(test_a_picture_is_packed_unless_that_is_larger_or_refused),
        cmocka_unit_test(test_a_game_may_draw_a_packed_graphic_anywhere),
        cmocka_unit_test(test_a_covered_background_is_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
