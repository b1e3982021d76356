/* The search over a whole game: caps, scratch, pins, twins and the index. */
#include "bal-cell-bytes.h"
#include "bal-disk.h"
#include "bal-plan-private.h"
#include "bal-room-edits.h"
#include "bal-starter.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-objects.h"
#include "bal-trade-off.h"

#include <string.h>

static BalPlan *plan_project(const BalProject *project)
{
    g_autoptr(GError) error = NULL;
    BalPlan *plan = bal_plan_new(project, NULL, &error);
    assert_ok(error);
    return plan;
}

/* Unpacks every room on the Z80, and returns the slowest's T-states. */
static int run_rooms(const BalPlan *plan, const char *source)
{
    const BalProject *project = plan->project;
    g_autoptr(BalTestFolder) folder = bal_test_export_plan(plan);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, source ? source : " include \"rooms.asm\"");
    int counted_scratch = MAX(plan->budget.scratch_bytes - project->settings->free_scratch, 0);
    if (!source)
        assert_int_equal(g_bytes_get_size(cpu->code) + counted_scratch, plan->packing->cost);

    int slowest = 0;
    guint8 expected[32 * 24];
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        int tstates = bal_cpu_unpack_room(cpu, number);
        slowest = MAX(slowest, tstates);
        bal_layout_to_bytes(bal_project_get_layout(project, bal_project_get_room(project, number)), plan->empty,
                            expected);
        assert_memory_equal(cpu->memory + BAL_CPU_BUFFER, expected, project->area.width * project->area.height);
    }
    return slowest;
}

static void pin(BalProject *draft, int number, const char *encoding)
{
    bal_text_set(&bal_project_edit_room(draft, bal_project_get_room(draft, number)->value.id)->encoding, encoding);
}

static void test_auto_is_no_larger_than_any_one_encoding(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_project_edit_settings(project)->free_scratch = 600;
    bal_project_edit_settings(project)->max_frames = 36; /* under a cap, only size counts */
    g_autoptr(BalPlan) best = plan_project(project);
    run_rooms(best, NULL);
    for (const BalEncoding *const *encoding = bal_encodings; *encoding; encoding++) {
        g_autoptr(BalProject) forced = bal_value_copy(project);
        bal_text_set(&bal_project_edit_settings(forced)->encoding, (*encoding)->name);
        g_autoptr(BalPlan) plan = bal_plan_new(forced, NULL, NULL);
        assert_true(!plan || plan->packing->cost >= best->packing->cost);
    }
}

static void test_a_wait_must_pay_for_itself(void **state)
{
    assert_int_equal(bal_price_wait(2000, BAL_FRAME_TSTATES), 0);
    assert_int_equal(bal_price_wait(2000, 8 * BAL_FRAME_TSTATES), 3 * 30);
    assert_int_equal(bal_price_wait(100, 2 * BAL_FRAME_TSTATES), 15);

    g_autoptr(BalProject) project = bal_example_project_new();
    bal_project_edit_settings(project)->free_scratch = BAL_MOST_SCRATCH;
    g_autoptr(BalPlan) plan = plan_project(project);
    g_autoptr(BalProject) hurried = bal_value_copy(project);
    bal_project_edit_settings(hurried)->max_frames = 1;
    g_autoptr(BalPlan) quicker = plan_project(hurried);
    assert_true(plan->packing->cost + plan->packing->wait_bytes <= quicker->packing->cost);
}

static void test_offers_begin_with_the_plain_choice(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    g_autoptr(BalPlan) plain = plan_project(project);
    assert_null(bal_packing_get_offer(plain->packing, 1));
    g_autoptr(BalProject) packed = bal_value_copy(project);
    bal_project_edit_settings(packed)->packs_all = TRUE;
    g_autoptr(BalPlan) plan = plan_project(packed);
    assert_int_equal(bal_packing_get_offer(plan->packing, 0)->cost, plain->packing->cost);
    assert_found(bal_packing_get_offer(plan->packing, 1));
    assert_true(plan->budget.slowest_tstates + plan->work.tstates <=
                plain->budget.slowest_tstates + BAL_PACKING_TSTATES);
}

static void test_caps_are_really_met(void **state)
{
    static const double caps[] = {20, 4, 0.3};
    int smallest = 0;
    int largest = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(caps); i++) {
        g_autoptr(BalProject) project = bal_example_project_new();
        bal_project_edit_settings(project)->free_scratch = BAL_MOST_SCRATCH;
        bal_project_edit_settings(project)->max_frames = caps[i];
        g_autoptr(BalPlan) plan = plan_project(project);
        assert_in_range(run_rooms(plan, NULL), 1, caps[i] * BAL_FRAME_TSTATES);
        smallest = smallest ? smallest : plan->packing->cost;
        largest = plan->packing->cost;
    }
    assert_true(smallest < largest);
}

static void test_an_impossible_cap_names_one_that_works(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_project_edit_settings(project)->max_frames = 0.01;
    g_autoptr(GError) error = NULL;
    assert_null(bal_plan_new(project, NULL, &error));
    g_assert_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_SLOW);
    assert_contains(error->message, "fastest possible is 0.06 frames");
    bal_project_edit_settings(project)->max_frames = 0.06;
    bal_plan_unref(plan_project(project));
}

static void test_every_encoding_can_be_pinned_at_once(void **state)
{
    int count = (int)g_strv_length((char **)bal_encodings);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 6, 5, 0, 0}, 9, 2 * count + 2);
    for (int number = 0; number < 2 * count + 2; number++) {
        BalLayout *layout = bal_project_edit_layout(project, bal_project_get_room(project, number)->layout);
        for (int cell = number % 7; cell < 30; cell += 1 + number % 3)
            layout->cells[cell] = (BalCell)((cell / 2 + number / 5) % 9);
        if (number < 2 * count)
            pin(project, number, bal_encodings[number % count]->name);
    }
    g_autoptr(BalPlan) plan = plan_project(project);
    run_rooms(plan, NULL);
    for (int number = 0; number < 2 * count; number++)
        assert_string_equal(plan->budget.rooms[number].encoding, bal_encodings[number % count]->name);
}

static void test_a_pin_that_cannot_hold_names_the_room(void **state)
{
    static const char *const pins[] = {"mixed-xy", "nonsense"};
    for (gsize i = 0; i < G_N_ELEMENTS(pins); i++) {
        g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 20, 5, 0, 0}, 9, 3);
        pin(project, 2, pins[i]);
        g_autoptr(GError) error = NULL;
        assert_null(bal_plan_new(project, NULL, &error));
        assert_found(error);
        assert_contains(error->message, "room 2: ");
        assert_contains(error->message, pins[i]);
    }
}

static void test_twins_are_stored_once_in_either_index(void **state)
{
    static const int room_counts[] = {6, 60, 256, 257};
    for (gsize i = 0; i < G_N_ELEMENTS(room_counts); i++) {
        int rooms = room_counts[i];
        g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 16, 2, 0, 0}, 9, rooms);
        bal_text_set(&bal_project_edit_settings(project)->encoding, "basic");
        for (int number = 1; number < rooms - 1; number++)
            bal_project_edit_layout(project, bal_project_get_room(project, number)->layout)->cells[number % 32] =
                (BalCell)(number / 32);
        g_autoptr(BalPlan) plan = plan_project(project);
        assert_int_equal(plan->packing->unpacker.compact, rooms == 60 || rooms == 256);
        assert_int_equal(plan->budget.rooms[rooms - 1].same_as, 0);
        assert_int_equal(plan->budget.rooms[rooms - 1].bytes, 0);
        assert_int_equal(run_rooms(plan, NULL), plan->budget.slowest_tstates);
    }
}

static void test_the_game_s_own_zx0_costs_only_a_jump(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_text_set(&bal_project_edit_settings(project)->encoding, "zx0");
    g_autoptr(BalPlan) ours = plan_project(project);
    g_autoptr(BalProject) lending = bal_value_copy(project);
    bal_text_set(&bal_project_edit_settings(lending)->zx0_routine, "game_zx0");
    bal_project_edit_settings(lending)->zx0_format = 2;
    g_autoptr(BalPlan) theirs = plan_project(lending);
    int routine_bytes =
        bal_routine_expand(bal_zx0_encoding.pieces[0].routine, ours->packing->rooms[0].coder->symbols, "", NULL);
    assert_int_equal(theirs->budget.rooms_bytes, ours->budget.rooms_bytes - routine_bytes + 7);

    /* Our routine, renamed and entered past its first four bytes, stands in for the game's. */
    g_autoptr(GString) source = g_string_new(NULL);
    bal_routine_expand(bal_zx0_encoding.pieces[0].routine, ours->packing->rooms[0].coder->symbols, "", source);
    g_string_replace(source, "bal_unpack_zx0", "stand_in", 0);
    g_string_append(source, "game_zx0: equ stand_in + 4\n include \"rooms.asm\"");
    run_rooms(theirs, source->str);

    /* Format 1 gives the high part of an offset as a plain number, which must be negated. */
    g_autoptr(BalProject) older = bal_value_copy(lending);
    bal_project_edit_settings(older)->zx0_format = 1;
    g_autoptr(BalPlan) old = plan_project(older);
    assert_int_equal(old->budget.rooms_bytes, theirs->budget.rooms_bytes);
    assert_int_equal(g_string_replace(source, "ld c,254", "ld c,1", 0), 1);
    assert_int_equal(g_string_replace(source, "inc c\n", "ld b,a\n xor a\n sub c\n ld c,a\n ld a,b\n", 0), 1);
    g_autoptr(BalTestFolder) folder = bal_test_export_plan(old);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, source->str);
    for (int room = 0; room < bal_project_count_rooms(older); room++) {
        g_autoptr(BalLayout) layout = bal_room_get_cells(older, bal_project_get_room(older, room));
        bal_cpu_unpack_room(cpu, room);
        for (int cell = 0; cell < layout->width * layout->height; cell++)
            assert_int_equal(cpu->memory[BAL_CPU_BUFFER + cell], (guint8)layout->cells[cell]);
    }
}

static void test_zx0_matches_the_reference(void **state)
{
    static const char *const names[] = {"abbaye_007", "castaway_003", "ianna_010", "stevedore_020", "zxgm-demo_001"};
    bal_test_need_shared();
    g_autofree char *folder = bal_test_shared_path("zx0");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *room_path = g_strdup_printf("%s/%s.bin", folder, names[i]);
        g_autofree char *packed_path = g_strdup_printf("%s/%s.zx0", folder, names[i]);
        g_autoptr(GBytes) room = bal_disk_read(room_path, NULL);
        g_autoptr(GBytes) reference = bal_disk_read(packed_path, NULL);
        const BalShape shape = {.width = (int)g_bytes_get_size(room), .height = 1};
        const BalGrid grid = {.cells = g_bytes_get_data(room, NULL)};
        g_autoptr(BalCoder) coder = bal_coder_new(&bal_zx0_encoding, &shape, &grid, 1, NULL);
        g_autoptr(GBytes) packed = bal_coder_pack(coder, &grid, NULL, NULL);
        assert_in_range(g_bytes_get_size(packed), 1, g_bytes_get_size(reference));

        g_autoptr(GString) source = g_string_new(NULL);
        bal_routine_expand(bal_zx0_encoding.pieces[0].routine, coder->symbols, "", source);
        g_string_append_printf(source, "start: ld de,packed\n jp bal_unpack_zx0\npacked: incbin \"%s.zx0\"", names[i]);
        g_autoptr(BalCpu) cpu = bal_cpu_new(folder, source->str);
        bal_cpu_lend(cpu, BAL_CPU_BUFFER, shape.width);
        bal_cpu_call(cpu, "start", 0);
        assert_memory_equal(cpu->memory + BAL_CPU_BUFFER, grid.cells, shape.width);
    }
}

static void test_live_figures_agree_with_the_plan(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_project_edit_settings(project)->free_scratch = BAL_MOST_SCRATCH;
    g_autoptr(BalPlan) plan = plan_project(project);
    const BalRoom *room = bal_project_get_room(project, 5);
    g_autoptr(GArray) sizes = bal_plan_measure_room(plan, project, room);
    for (guint i = 0; i < sizes->len; i++) {
        const BalRoomSize *size = &g_array_index(sizes, BalRoomSize, i);
        if (g_str_equal(size->encoding, plan->budget.rooms[5].encoding))
            assert_int_equal(size->bytes, plan->budget.rooms[5].bytes);

        g_autofree float *bits = bal_plan_weigh_room(plan, project, room, size->encoding);
        assert_int_equal(bits == NULL, size->bytes < 0);
        float sum = 0.5F;
        for (int cell = 0; bits && cell < project->area.width * project->area.height; cell++)
            sum += bits[cell];
        if (bits)
            assert_in_range(sum, 8 * (size->bytes - 4), 8 * size->bytes + 1);
    }
}

static void test_trade_offs_are_alike_only_where_they_cost_the_same(void **state)
{
    static const BalTechniques changes[] = {{.banks = 1 << 4}, {.fades = TRUE}, {.with_places = TRUE}};
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 8, 8, 0, 0}, 2, 3);
    project->machine = bal_machine_find("zx128", NULL);
    /* It needs scratch, which a fade then supplies. */
    bal_text_set(&bal_project_edit_settings(project)->encoding, "predicted");
    g_autoptr(BalPlan) plan = plan_project(project);
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(BalProject) changed = bal_value_copy(project);
        changed->techniques = changes[i];
        g_autoptr(BalPlan) other = plan_project(changed);
        assert_int_equal(bal_trade_offs_alike(project, changed), changes[i].with_places);
        assert_int_equal(bal_plan_get_trade_off(plan).bytes == bal_plan_get_trade_off(other).bytes,
                         changes[i].with_places);
    }
}

typedef enum {
    EDIT_TILE,
    EDIT_TITLE,
    EDIT_CELL, /* this and those after it change what the search is asked */
    EDIT_PIN,
    EDIT_ENCODING,
    EDIT_CAP,
    EDIT_SCRATCH,
    EDIT_OWN_ZX0,
    EDIT_ROOMS,
    EDITS,
} Edit;

static void apply_edit(BalProject *draft, Edit edit)
{
    const BalRoom *last = bal_project_get_room(draft, bal_project_count_rooms(draft) - 1);
    if (edit == EDIT_TILE) {
        BalTileset *tileset = bal_project_edit_tileset(draft, bal_list_at(BalTileset, draft->tilesets, 0)->value.id);
        bal_list_append(&tileset->tiles, bal_value_copy(bal_list_at(BalTile, tileset->tiles, 0)));
    } else if (edit == EDIT_TITLE) {
        bal_text_set(&bal_project_edit_room(draft, last->value.id)->title, "Another");
    } else if (edit == EDIT_CELL) {
        BalLayout *layout = bal_project_edit_layout(draft, last->layout);
        BalCell *cell = &layout->cells[layout->width * layout->height - 1];
        *cell = *cell == 1 ? 2 : 1;
    } else if (edit == EDIT_PIN) {
        bal_text_set(&bal_project_edit_room(draft, last->value.id)->encoding, "raw");
    } else if (edit == EDIT_ENCODING) {
        bal_text_set(&bal_project_edit_settings(draft)->encoding, "raw");
    } else if (edit == EDIT_CAP) {
        bal_project_edit_settings(draft)->max_frames = 9;
    } else if (edit == EDIT_SCRATCH) {
        bal_project_edit_settings(draft)->free_scratch = 5000;
    } else if (edit == EDIT_OWN_ZX0) {
        bal_text_set(&bal_project_edit_settings(draft)->zx0_routine, "unpack");
        bal_project_edit_settings(draft)->zx0_format = 1;
    } else {
        bal_project_add_room(draft, (BalPoint){20, 20}, NULL);
    }
}

static void test_a_packing_is_reused_only_where_the_search_would_repeat_it(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_text_set(&bal_project_edit_settings(project)->encoding, "zx0");
    g_autoptr(BalPlan) earlier = plan_project(project);
    for (Edit edit = 0; edit < EDITS; edit++) {
        g_autoptr(BalProject) draft = bal_value_copy(project);
        apply_edit(draft, edit);
        g_autoptr(BalPlan) fresh = plan_project(draft);
        g_autoptr(BalPlan) plan = bal_plan_new_after(draft, earlier, NULL, NULL, NULL);
        assert_found(plan);
        assert_int_equal(plan->packing == earlier->packing, edit < EDIT_CELL);
        assert_int_equal(plan->budget.bytes, fresh->budget.bytes);
        assert_int_equal(plan->budget.slowest_tstates, fresh->budget.slowest_tstates);
    }
}

static void test_a_cancelled_search_gives_nothing(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    assert_null(bal_plan_new(project, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_auto_is_no_larger_than_any_one_encoding),
        cmocka_unit_test(test_a_wait_must_pay_for_itself),
        cmocka_unit_test(test_offers_begin_with_the_plain_choice),
        cmocka_unit_test(test_caps_are_really_met),
        cmocka_unit_test(test_an_impossible_cap_names_one_that_works),
        cmocka_unit_test(test_every_encoding_can_be_pinned_at_once),
        cmocka_unit_test(test_a_pin_that_cannot_hold_names_the_room),
        cmocka_unit_test(test_twins_are_stored_once_in_either_index),
        cmocka_unit_test(test_the_game_s_own_zx0_costs_only_a_jump),
        cmocka_unit_test(test_zx0_matches_the_reference),
        cmocka_unit_test(test_live_figures_agree_with_the_plan),
        cmocka_unit_test(test_trade_offs_are_alike_only_where_they_cost_the_same),
        cmocka_unit_test(test_a_packing_is_reused_only_where_the_search_would_repeat_it),
        cmocka_unit_test(test_a_cancelled_search_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
