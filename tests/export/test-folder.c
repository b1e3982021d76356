/* What an export does to the folder that it is given. */
#include "bal-export.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_unchanged_files_keep_their_time),
        cmocka_unit_test(test_only_our_own_stale_files_go),
        cmocka_unit_test(test_a_failure_changes_nothing),
        cmocka_unit_test(test_a_file_in_the_folder_s_place_is_named),
        cmocka_unit_test(test_formats_share_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
