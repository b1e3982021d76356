#include "bal-advice.h"
#include "bal-alike-tiles.h"
#include "bal-asset-costs.h"
#include "bal-budget.h"
#include "bal-cast-edits.h"
#include "bal-editor.h"
#include "bal-project-file.h"
#include "bal-render.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

enum { ORIGINAL, DUPLICATE, NEARLY, OTHER, UNUSED, TILE_COUNT };

static int count_total(const BalProject *project)
{
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
    assert_found(plan);
    return bal_plan_get_budget(plan)->total;
}

static void check_sums(const BalPlan *plan)
{
    const BalBudget *budget = bal_plan_get_budget(plan);
    for (int part = BAL_EVERY_PART; part < BAL_PART_COUNT; part++) {
        g_autoptr(GArray) costs = bal_plan_list_costs(plan, part);
        int sum = 0;
        int last = G_MAXINT;
        for (guint i = 0; i < costs->len; i++) {
            const BalCost *cost = &g_array_index(costs, BalCost, i);
            assert_in_range(cost->bytes + cost->bank_bytes, 1, last);
            last = cost->bytes + cost->bank_bytes;
            sum += cost->bytes;
            if (!cost->asset.value || part != BAL_EVERY_PART)
                continue;
            assert_int_equal(bal_plan_count_asset(plan, cost->asset.value->id).bytes, cost->bytes);
            assert_ptr_equal(bal_project_find_asset(bal_plan_get_project(plan), cost->asset.value->id).value,
                             cost->asset.value);
        }
        assert_int_equal(sum, part == BAL_EVERY_PART ? budget->total : budget->parts[part]);
    }
}

static void test_costs_add_up_on_every_machine(void **state)
{
    int planned = 0;
    for (guint32 seed = 0; seed < 4; seed++)
        for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
            g_autoptr(BalProject) project = bal_test_random_techniques(seed, *machine);
            BalSettings *settings = bal_project_edit_settings(project);
            settings->packs_all = seed % 2 == 1;
            bal_text_set(&settings->encoding, "raw");
            bal_list_append(&settings->reserved, bal_reservation_new("Music", 100));
            g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
            if (plan)
                check_sums(plan);
            planned += plan != NULL;
        }
    assert_true(planned >= 10);
}

static void test_every_picture_of_an_example_has_its_bytes(void **state)
{
    g_autofree char *path = bal_test_source_path(*state);
    g_autoptr(BalProject) loaded = bal_project_load(path, NULL);
    assert_found(loaded);
    for (int packs_all = FALSE; packs_all <= TRUE; packs_all++) {
        g_autoptr(BalProject) project = bal_value_copy(loaded);
        bal_project_edit_settings(project)->packs_all = packs_all;
        bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
        g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
        assert_found(plan);
        check_sums(plan);
        bal_for_each_kind (kind)
            for (int number = 0; kind->unpacked_at && number < bal_list_length(bal_kind_get_list(kind, project));
                 number++)
                if (bal_plan_count_asset(plan, bal_project_get_asset(project, kind, number).value->id).bytes == 0)
                    fail_msg("%s %d has no bytes", kind->key, number);
    }
}

/* It calls for every sort of advice but mirroring. */
static BalProject *new_wasteful_project(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    BalProject *project =
        bal_test_plain_project((BalPlayArea){.tile_size = 16, .width = 16, .height = 10}, TILE_COUNT, 6);
    BalId tileset = bal_project_get_room(project, 0)->tileset;
    const BalPicture *picture = bal_project_edit_tile(project, tileset, ORIGINAL)->picture;
    BalPicture *nearly = bal_value_copy(picture);
    nearly->bytes[0] ^= 3;
    bal_value_take(&bal_project_edit_tile(project, tileset, NEARLY)->picture, nearly);
    bal_value_set(&bal_project_edit_tile(project, tileset, DUPLICATE)->picture, picture);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        bal_project_edit_tile(project, tileset, tile)->properties = 0;
    for (int room = 0; room < bal_project_count_rooms(project); room++) {
        BalLayout *layout = bal_project_edit_layout(project, bal_project_get_room(project, room)->layout);
        for (int i = 0; i < layout->width * layout->height; i++)
            layout->cells[i] = (BalCell)(i > room && i <= room + OTHER ? i - room : ORIGINAL);
    }

    for (int i = 0; i < 2; i++) {
        BalSprite *sprite = bal_test_add_sprite(project, rand, i ? "Ghost" : "Hero", (BalPoint){2, 2});
        sprite->storage = BAL_STORAGE_PRESHIFTED;
        sprite->step = 1;
        for (BalDirection direction = 0; i == 0 && direction < BAL_DIRECTION_COUNT; direction++)
            sprite->cycles[direction] = (BalCycle){direction == BAL_LEFT ? 2 : 0, 1};
    }
    project->play.hero = bal_list_at(BalSprite, project->sprites, 0)->value.id;
    bal_project_edit_settings(project)->draws_fast = TRUE;
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    return project;
}

static gboolean looks_the_same(const BalProject *project, const BalProject *other)
{
    const BalSprite *hero = bal_list_find(project->sprites, project->play.hero);
    const BalSprite *other_hero = bal_list_find(other->sprites, other->play.hero);
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (bal_list_get(hero->frames, bal_sprite_choose_frame(hero, direction, 0)) !=
            bal_list_get(other_hero->frames, bal_sprite_choose_frame(other_hero, direction, 0)))
            return FALSE;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        g_autoptr(BalScreen) screen = bal_render_room(project, bal_project_get_room(project, number));
        g_autoptr(BalScreen) other_screen = bal_render_room(other, bal_project_get_room(other, number));
        if (memcmp(screen->memory, other_screen->memory, screen->video->memory_size) != 0)
            return FALSE;
    }
    return TRUE;
}

static void test_advice_saves_what_it_says_and_one_undo_restores(void **state)
{
    g_autoptr(BalProject) project = new_wasteful_project();
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
    g_autoptr(GPtrArray) list = bal_plan_find_advice(plan);
    g_autoptr(BalDocument) document = bal_document_new(project, "");
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    g_autoptr(GString) keys = g_string_new(NULL);
    int last = G_MAXINT;
    for (guint i = 0; i < list->len; i++) {
        const BalAdvice *advice = list->pdata[i];
        assert_in_range(advice->saved, 1, last);
        last = advice->saved;
        g_string_append(keys, advice->key);

        bal_editor_apply(editor, advice->changed, advice->title);
        g_autoptr(BalProject) saved = bal_test_save_and_load(bal_editor_get_project(editor));
        assert_int_equal(bal_plan_get_budget(plan)->total - count_total(saved), advice->saved);
        assert_int_equal(looks_the_same(project, bal_editor_get_project(editor)), advice->alike_tiles == NULL);
        bal_editor_undo(editor);
        assert_ptr_equal(bal_editor_get_project(editor), project);
    }
    static const char *const expected[] = {"preshifting",   "unused_asset", "unused_frames",   "small_drawing",
                                           "auto_encoding", "unused_tiles", "duplicate_tiles", "alike_tiles"};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_contains(keys->str, expected[i]);
}

static guint count_alike(const BalProject *project)
{
    g_autoptr(GArray) pairs = bal_project_find_alike_tiles(project);
    return pairs->len;
}

static void test_tiles_that_matter_to_play_are_not_alike(void **state)
{
    g_autoptr(BalProject) project = new_wasteful_project();
    g_autoptr(GArray) pairs = bal_project_find_alike_tiles(project);
    assert_int_equal(pairs->len, 1);
    const BalAlikeTiles *pair = &g_array_index(pairs, BalAlikeTiles, 0);
    assert_true(pair->tile == NEARLY && pair->heir == ORIGINAL && pair->pixels == 2);

    bal_project_edit_tile(project, pair->tileset, NEARLY)->properties = 1 << BAL_PROPERTY_DEADLY;
    assert_int_equal(count_alike(project), 0);
    bal_project_edit_tile(project, pair->tileset, NEARLY)->properties = 0;
    bal_project_edit_tile(project, pair->tileset, NEARLY)->pinned = TRUE;
    assert_int_equal(count_alike(project), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_costs_add_up_on_every_machine),
        cmocka_unit_test(test_advice_saves_what_it_says_and_one_undo_restores),
        cmocka_unit_test(test_tiles_that_matter_to_play_are_not_alike),
        BAL_EXAMPLE_TESTS(test_every_picture_of_an_example_has_its_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
