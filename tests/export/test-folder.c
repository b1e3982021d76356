/* What an export does to the folder that it is given. */
#include "bal-export.h"
#include "bal-notes.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <glib/gstdio.h>
#include <utime.h>

static BalExportReport *export_rooms(int count, const char *folder, GError **error)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 4, 4, 0, 0}, 2, count);
    return bal_export(project, folder, error);
}

/* NULL where there is no such file. */
static char *read_text(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static void assert_holds(const char *folder, const char *name, const char *expected)
{
    g_autofree char *text = read_text(folder, name);
    g_assert_cmpstr(text, ==, expected);
}

static void write_text(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void test_unchanged_files_keep_their_time(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(BalExportReport) first = export_rooms(3, folder, NULL);
    assert_found(first);
    g_autofree char *path = g_build_filename(folder, "tiles.asm", NULL);
    assert_int_equal(g_utime(path, &(struct utimbuf){1000, 1000}), 0);

    g_autoptr(BalExportReport) again = export_rooms(3, folder, NULL);
    assert_int_equal(again->written, 0);
    assert_int_equal(again->unchanged, first->written);
    g_autoptr(BalExportReport) larger = export_rooms(4, folder, NULL);
    assert_in_range(larger->written, 2, first->written - 1);
    GStatBuf status;
    assert_int_equal(g_stat(path, &status), 0);
    assert_int_equal(status.st_mtime, 1000);
}

static void test_only_our_own_stale_files_go(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(BalExportReport) first = export_rooms(4, folder, NULL);
    assert_found(first);
    write_text(folder, "room_003.asm", "edited");
    write_text(folder, "room_009.asm", "mine");

    g_autoptr(BalExportReport) smaller = export_rooms(2, folder, NULL);
    assert_int_equal(smaller->removed, 1);
    assert_holds(folder, "room_002.asm", NULL);
    assert_holds(folder, "room_003.asm", "edited");
    assert_holds(folder, "room_009.asm", "mine");
    assert_contains(smaller->notes[0], "room_003.asm");
}

static void test_a_failure_changes_nothing(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(BalExportReport) first = export_rooms(2, folder, NULL);
    assert_found(first);
    g_autofree char *before = read_text(folder, "rooms.asm");
    write_text(folder, "room_003.asm", "mine");

    g_autoptr(GError) error = NULL;
    assert_null(export_rooms(4, folder, &error));
    assert_found(error);
    assert_contains(error->message, "room_003.asm");
    assert_holds(folder, "room_003.asm", "mine");
    assert_holds(folder, "room_002.asm", NULL);
    assert_holds(folder, "rooms.asm", before);
}

static void test_a_file_in_the_folder_s_place_is_named(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    write_text(folder, "taken", "mine");
    g_autofree char *below = g_build_filename(folder, "taken", "out", NULL);
    g_autoptr(GError) error = NULL;
    assert_null(export_rooms(1, below, &error));
    assert_found(error);
    assert_contains(error->message, "taken");
    assert_holds(folder, "taken", "mine");
}

static void test_formats_share_a_folder(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(BalExportReport) assembly = export_rooms(2, folder, NULL);
    assert_found(assembly);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 2, 1, 0, 0}, 2, 2);
    bal_project_edit_layout(project, bal_project_get_room(project, 1)->layout)->cells[0] = 1;
    bal_text_set(&bal_project_edit_settings(project)->format, "csv");
    g_autoptr(BalExportReport) csv = bal_export(project, folder, NULL);
    assert_int_equal(csv->removed, 0);
    assert_holds(folder, "world.csv", "-1,-1,1,-1\n");
    assert_holds(folder, "room_001.csv", "1,-1\n");
}

/* Exports files that each hold their own name. `names` has spaces between them. */
static gboolean update(const char *folder, const char *names, GError **error)
{
    g_autoptr(BalFiles) files = bal_files_new();
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name; name++)
        bal_files_add(files, g_strdup(*name), g_string_new(*name));
    g_autoptr(GPtrArray) notes = bal_notes_new();
    return bal_folder_update(folder, "test", NULL, files, &(BalExportReport){0}, notes, error);
}

static gboolean exists(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void test_subfolders_come_and_go(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    assert_true(update(folder, "a.h dev/my-assets/map.h gfx/work.png", NULL));
    assert_holds(folder, "dev/my-assets/map.h", "dev/my-assets/map.h");
    write_text(folder, "gfx/mine.png", "mine");

    assert_true(update(folder, "a.h", NULL));
    assert_false(exists(folder, "dev"));
    assert_false(exists(folder, "gfx/work.png"));
    assert_holds(folder, "gfx/mine.png", "mine");
    assert_false(update(folder, "new/b.h gfx/mine.png", NULL));
    assert_false(exists(folder, "new"));
    assert_holds(folder, "gfx/mine.png", "mine");
}

static void test_a_file_in_a_subfolder_s_place_is_named(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    write_text(folder, "dev", "mine");
    g_autoptr(GError) error = NULL;
    assert_false(update(folder, "a/b.h dev/map.h", &error));
    assert_found(error);
    assert_contains(error->message, "dev: is a file or a link");
    assert_false(exists(folder, "a"));
    assert_holds(folder, "dev", "mine");
}

static void test_a_linked_subfolder_is_not_followed(void **state)
{
    g_autoptr(BalTestFolder) root = bal_test_folder_new();
    g_autofree char *folder = g_build_filename(root, "out", NULL);
    g_autofree char *moved = g_build_filename(root, "moved", NULL);
    g_autoptr(GFile) subfolder = g_file_new_build_filename(folder, "dev", NULL);
    assert_true(update(folder, "dev/map.h", NULL));
    assert_int_equal(g_rename(g_file_peek_path(subfolder), moved), 0);
    assert_true(g_file_make_symbolic_link(subfolder, moved, NULL, NULL));

    assert_false(update(folder, "dev/other.h", NULL));
    assert_false(exists(moved, "other.h"));
    assert_true(update(folder, "a.h", NULL));
    assert_holds(moved, "map.h", "dev/map.h");
}

static void test_a_list_cannot_name_what_is_outside(void **state)
{
    g_autoptr(BalTestFolder) root = bal_test_folder_new();
    g_autofree char *folder = g_build_filename(root, "out", NULL);
    assert_true(update(folder, "dev/a.h", NULL));
    write_text(root, "a.h", "dev/a.h");
    g_autofree char *text = read_text(folder, ".baldosa-test-files");
    g_autoptr(GString) list = g_string_new(text);
    assert_int_equal(g_string_replace(list, "dev/a.h", "dev/../../a.h", 0), 1);
    write_text(folder, ".baldosa-test-files", list->str);
    assert_true(update(folder, "b.h", NULL));
    assert_holds(root, "a.h", "dev/a.h");

    static const char *const unsafe[] = {"",       "/a.h",  "../a.h",      "a//b.h", "a/",
                                         "a\\b.h", "c:a.h", ".git/config", "a./b"};
    for (gsize i = 0; i < G_N_ELEMENTS(unsafe); i++)
        assert_false(bal_file_name_is_safe(unsafe[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_unchanged_files_keep_their_time),
        cmocka_unit_test(test_only_our_own_stale_files_go),
        cmocka_unit_test(test_a_failure_changes_nothing),
        cmocka_unit_test(test_a_file_in_the_folder_s_place_is_named),
        cmocka_unit_test(test_formats_share_a_folder),
        cmocka_unit_test(test_subfolders_come_and_go),
        cmocka_unit_test(test_a_file_in_a_subfolder_s_place_is_named),
        cmocka_unit_test(test_a_linked_subfolder_is_not_followed),
        cmocka_unit_test(test_a_list_cannot_name_what_is_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
