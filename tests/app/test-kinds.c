/* Takes every row of the table of kinds through each of its duties. A new kind needs nothing here but to be in the
 * Spectrum example, or to be simple. */
#include "bal-asset-commands.h"
#include "bal-asset-costs.h"
#include "bal-budget.h"
#include "bal-convert.h"
#include "bal-import-merge.h"
#include "bal-layers.h"
#include "bal-project-file.h"
#include "bal-test-projects.h"
#include "bal-test.h"

static int count(const BalProject *project, const BalKind *kind)
{
    return bal_list_length(bal_kind_get_list(kind, project));
}

static BalProject *new_project_of_every_kind(void)
{
    g_autofree char *path = bal_test_source_path("data/examples/example.baldosa");
    g_autoptr(GError) error = NULL;
    BalProject *project = bal_project_load(path, &error);
    assert_ok(error);
    bal_for_each_kind (kind) {
        if (count(project, kind) == 0 && kind->simple)
            kind->simple->add(project, bal_picture_new_blank, NULL);
        assert_true(count(project, kind) > 0);
    }
    return project;
}

/* Loading also refuses an id that is used twice, and a reference to nothing. */
static void assert_survives_its_file(const BalProject *project)
{
    g_autoptr(BalProject) loaded = bal_test_save_and_load(project);
    bal_for_each_kind (kind)
        if (!bal_value_equal(bal_kind_get_list(kind, project), bal_kind_get_list(kind, loaded)))
            fail_msg("the %s change in the file", kind->key);
}

static BalPart find_part(const BalKind *kind)
{
    BalPart part = 0;
    while (part < BAL_PART_COUNT && g_strcmp0(bal_parts[part].key, kind->part) != 0)
        part++;
    g_assert_cmpint(part, <, BAL_PART_COUNT);
    return part;
}

static void every_row_is_whole(void **state)
{
    g_autofree char *path = bal_test_source_path("app/window/bal-window.ui");
    g_autofree char *window = NULL;
    assert_true(g_file_get_contents(path, &window, NULL, NULL));
    g_autoptr(BalProject) project = new_project_of_every_kind();
    bal_for_each_kind (kind) {
        assert_ptr_equal(bal_kind_find(kind->key), kind);
        assert_true(kind->most > 0 && kind->unnamed && kind->read && kind->write && kind->convert && kind->uses);
        assert_ptr_equal(bal_project_get_asset(project, kind, 0).value->shape, kind->shape);
        g_autofree char *page = g_strdup_printf("\"name\">%s<", kind->page);
        assert_contains(window, page);

        const BalSimpleKind *simple = kind->simple;
        if (!simple)
            continue;
        assert_true(simple->add && simple->remove && simple->renumber && simple->is_same);
        for (gsize at = 0; at < sizeof simple->words; at += sizeof(char *))
            assert_non_null(G_STRUCT_MEMBER(const char *, &simple->words, at));
    }
    for (BalPart part = 0; part < BAL_PART_COUNT; part++)
        assert_true(bal_parts[part].key && bal_parts[part].title && bal_parts[part].rgb);
}

static void every_kind_is_saved_and_loaded(void **state)
{
    g_autoptr(BalProject) project = new_project_of_every_kind();
    assert_survives_its_file(project);
}

/* Goes by the layout of values, and so finds the pictures that a row's `convert` forgets. */
static void assert_pictures_suit(const BalValue *value, const BalMachine *machine)
{
    if (value->shape == BAL_SHAPE(BalPicture)) {
        const BalMachine *own = ((const BalPicture *)value)->machine;
        assert_true(own == machine || own == bal_machine_for_frames(machine));
    }
    for (gsize at = sizeof *value; at < MIN(value->shape->texts_at, value->size); at += sizeof(gpointer))
        if (G_STRUCT_MEMBER(const BalValue *, value, at))
            assert_pictures_suit(G_STRUCT_MEMBER(const BalValue *, value, at), machine);
}

static void every_kind_is_converted_to_every_machine(void **state)
{
    g_autoptr(BalProject) project = new_project_of_every_kind();
    for (int i = 0; bal_machines[i]; i++) {
        g_autoptr(BalProject) converted = bal_project_convert(project, bal_machines[i]);
        assert_pictures_suit(&converted->value, converted->machine);
        g_autoptr(BalProject) loaded = bal_test_save_and_load(converted);
        bal_for_each_kind (kind)
            assert_int_equal(count(loaded, kind), count(project, kind));
    }
}

static BalProject *merge(const BalProject *into, const BalProject *found)
{
    g_autoptr(BalImportReport) report = bal_import_report_new();
    const BalImportOptions options = {.into = into, .into_tileset = BAL_NEW_TILESET};
    g_autoptr(GError) error = NULL;
    BalProject *merged =
        bal_import_merge(&(BalSource){.path = "game", .options = &options, .report = report}, found, &error);
    assert_ok(error);
    assert_survives_its_file(merged);
    return merged;
}

static void every_kind_is_merged_and_simple_ones_only_once(void **state)
{
    g_autoptr(BalProject) project = new_project_of_every_kind();
    g_autoptr(BalProject) plain = bal_test_plain_project(project->area, 1, 1);
    /* With no ids in common, a reference that is left untranslated leads nowhere. */
    plain->last_id += project->last_id;
    g_autoptr(BalProject) once = merge(plain, project);
    g_autoptr(BalProject) twice = merge(once, project);
    bal_for_each_kind (kind) {
        assert_int_equal(count(once, kind), count(plain, kind) + count(project, kind));
        assert_int_equal(count(twice, kind), count(once, kind) + (kind->simple ? 0 : count(project, kind)));
    }
}

static void every_kind_counts_towards_the_budget(void **state)
{
    g_autoptr(BalProject) project = new_project_of_every_kind();
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    g_autoptr(GError) error = NULL;
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, &error);
    assert_ok(error);
    bal_for_each_kind (kind) {
        int bytes = bal_plan_get_budget(plan)->parts[find_part(kind)];
        assert_true(bytes > 0);
        if (!kind->simple)
            continue;
        g_autoptr(BalProject) without = bal_value_copy(project);
        while (count(without, kind) > 0)
            kind->simple->remove(without, bal_project_get_asset(without, kind, 0).value->id);
        g_autoptr(BalPlan) other = bal_plan_new(without, NULL, &error);
        assert_ok(error);
        /* Without a font, Baldosa's own takes its bytes. */
        assert_in_range(bal_plan_get_budget(other)->parts[find_part(kind)], 0,
                        kind == &bal_font_kind ? bytes : bytes - 1);
        assert_true(kind != &bal_font_kind ||
                    bal_plan_count_asset(plan, bal_project_get_asset(project, kind, 0).value->id).bytes > 0);
    }
}

/* The file is the judge: an asset is in use exactly when the project would not open without it. */
static void every_use_is_found(void **state)
{
    g_autoptr(BalProject) project = new_project_of_every_kind();
    bal_for_each_kind (kind) {
        if (kind->simple)
            kind->simple->add(project, bal_picture_new_blank, NULL);
        for (int number = 0; number < count(project, kind); number++) {
            g_autoptr(BalProject) without = bal_value_copy(project);
            bal_list_remove(bal_kind_edit_list(kind, without), number);
            char *text = bal_project_to_text(without);
            g_autoptr(GBytes) file = g_bytes_new_take(text, strlen(text));
            g_autoptr(BalProject) loaded = bal_project_parse(file, NULL);
            assert_int_equal(bal_project_uses(project, bal_project_get_asset(project, kind, number).value->id),
                             !loaded);
        }
    }
}

static BalId get_chosen(BalEditor *editor, const BalKind *kind)
{
    BalAsset chosen = bal_get_chosen_asset(editor, kind);
    return chosen.value ? chosen.value->id : BAL_NO_ID;
}

static void edit_list(BalEditor *editor, const BalKind *kind)
{
    int before = count(bal_editor_get_project(editor), kind);
    bal_duplicate_asset(editor, kind);
    assert_int_equal(bal_get_chosen_asset(editor, kind).number, before);
    bal_add_asset(editor, kind);
    BalId added = get_chosen(editor, kind);
    bal_move_asset(editor, kind, -1);
    assert_int_equal(get_chosen(editor, kind), added);
    assert_int_equal(bal_get_chosen_asset(editor, kind).number, before);
    assert_survives_its_file(bal_editor_get_project(editor));

    for (int left = before + 1; left >= 0; left--) {
        bal_delete_asset(editor, kind);
        assert_int_equal(count(bal_editor_get_project(editor), kind), left);
        assert_survives_its_file(bal_editor_get_project(editor));
    }
    bal_delete_asset(editor, kind);
    assert_int_equal(get_chosen(editor, kind), BAL_NO_ID);
}

static void every_kind_opens_and_simple_ones_are_edited_as_lists(void **state)
{
    g_autoptr(BalProject) project = new_project_of_every_kind();
    bal_for_each_kind (kind) {
        g_autoptr(BalDocument) document = bal_document_new(project, "");
        g_autoptr(BalEditor) editor = bal_editor_new(document);
        BalId last = bal_project_get_asset(project, kind, count(project, kind) - 1).value->id;
        bal_open_asset(editor, last);
        assert_int_equal(get_chosen(editor, kind), last);
        assert_string_equal(bal_editor_get_page(editor), kind->page);
        if (kind->simple)
            edit_list(editor, kind);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_whole),
        cmocka_unit_test(every_kind_is_saved_and_loaded),
        cmocka_unit_test(every_kind_is_converted_to_every_machine),
        cmocka_unit_test(every_kind_is_merged_and_simple_ones_only_once),
        cmocka_unit_test(every_kind_counts_towards_the_budget),
        cmocka_unit_test(every_use_is_found),
        cmocka_unit_test(every_kind_opens_and_simple_ones_are_edited_as_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
