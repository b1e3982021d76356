#include "bal-disk.h"
#include "bal-error.h"
#include "bal-project-file.h"
#include "bal-room-edits.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

static BalProject *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return bal_project_parse(bytes, error);
}

/* Tileset 1 with tiles 2 and 3; rooms 4 and 6 with layouts 5 and 7. */
static GString *small_project_text(void)
{
    g_autoptr(BalProject) project =
        bal_test_plain_project((BalPlayArea){.tile_size = 8, .width = 3, .height = 2}, 2, 2);
    bal_layout_set(bal_project_edit_layout(project, 7), 1, 1, 1);
    g_autofree char *text = bal_project_to_text(project);
    return g_string_new(text);
}

static void random_projects_come_back_whole_and_save_to_the_same_bytes(void **state)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BalProject) project =
            seed % 4 ? bal_test_random_techniques(seed, bal_machines[seed % 2]) : bal_test_random_project(seed);
        g_autofree char *text = bal_project_to_text(project);
        g_autoptr(BalProject) loaded = parse(text, &error);
        assert_ok(error);
        g_autofree char *again = bal_project_to_text(loaded);
        assert_string_equal(again, text);

        /* The file does not record the ids of things that were deleted. */
        assert_true(loaded->last_id <= project->last_id);
        loaded->last_id = project->last_id;
        assert_true(bal_value_equal(loaded, project));
    }
}

static gboolean raise_id(const GMatchInfo *match, GString *text, gpointer amount)
{
    g_autofree char *before = g_match_info_fetch(match, 1);
    g_autofree char *id = g_match_info_fetch(match, 2);
    g_string_append_printf(text, "%s%d", before, (int)g_ascii_strtoll(id, NULL, 10) + GPOINTER_TO_INT(amount));
    return FALSE;
}

/* The project as read from a file whose highest id is `highest`. */
static BalProject *parse_with_high_ids(const BalProject *project, int highest)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) ids = g_regex_new("(\"(?:id|layout|tileset|source|shadow|start_room|hero|sprite|type|left|right|"
                                        "up|down)\": |\"(?=\\d+\":))(\\d+)",
                                        G_REGEX_RAW, 0, NULL);
    g_autofree char *low = bal_project_to_text(project);
    g_autofree char *high =
        g_regex_replace_eval(ids, low, -1, 0, 0, raise_id, GINT_TO_POINTER(highest - (int)project->last_id), NULL);
    BalProject *loaded = parse(high, &error);
    assert_ok(error);
    return loaded;
}

static void ids_at_the_limit_leave_room_for_new_ones(void **state)
{
    int same = 0;
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(BalProject) random = bal_test_random_techniques(seed, bal_machines[0]);
        g_autoptr(BalProject) original = bal_test_save_and_load(random);
        g_autoptr(BalProject) project = parse_with_high_ids(original, G_MAXINT32);
        assert_in_range(project->last_id, 1, original->last_id);

        /* Where a layout was dropped, the ids after it close up. */
        same += bal_value_equal(project, original);

        bal_project_add_room(project, (BalPoint){99, 99}, NULL);
        g_autoptr(BalProject) again = bal_test_save_and_load(project);
        assert_true(bal_value_equal(again, project));
    }
    assert_in_range(same, 4, 8);
}

static void a_project_that_would_not_open_is_not_saved(void **state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *path = g_build_filename(folder, "game.baldosa", NULL);
    g_autoptr(BalProject) project = bal_test_random_project(1);
    g_autofree char *braces = g_strnfill(2500000, '{');
    bal_text_set(&project->property_names[0], braces);
    assert_false(bal_project_save(project, path, &error));
    assert_contains(error->message, "game.baldosa: has more values than can be read");
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void a_row_of_cells_is_one_line(void **state)
{
    g_autoptr(GString) text = small_project_text();
    assert_contains(text->str, "\n        \"  .   .   .\",\n        \"  .   1   .\"\n");
}

static void a_file_saved_by_a_windows_editor_is_the_same_project(void **state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) clean = small_project_text();
    g_autoptr(GString) text = small_project_text();
    g_string_replace(text, "\n", "\r\n", 0);
    g_string_prepend(text, "\xEF\xBB\xBF");
    g_autoptr(BalProject) project = parse(text->str, &error);
    assert_ok(error);
    g_autofree char *again = bal_project_to_text(project);
    assert_string_equal(again, clean->str);
}

static void damage_is_named_with_its_place(void **state)
{
    static const struct {
        const char *good, *bad, *message;
    } cases[] = {
        {"\"format\": 2", "\"format\": 3", "newer Baldosa, in format 3"},
        {"\"format\": 2", "\"version\": 1", "not a Baldosa project"},
        {"\"zx48\",", "\"zx48\"", "line 4"},
        {"\"zx48\"", "\"c64\"", "“c64” is not a machine"},
        {"\"width\": 3", "\"width\": 33", "play_area: a room of 33x2 tiles is larger than the screen"},
        {"\"column\": 0", "\"column\": 30", "runs off the screen"},
        {"\"tile_size\": 8", "\"tile_size\": 16", "tilesets[0]: tiles[0]: a tile must be 16x16 pixels"},
        {"  .   1   .", "  . 256   .", "layouts[1]: cells[1]: column 1: “256” is not a number from 0 to 255"},
        {"  .   1   .", "  .   1", "layouts[1]: cells[1]: its length is 2, not 3"},
        {"\"layout\": 7", "\"layout\": 1", "rooms[1]: “layout” is 1, but nothing in “layouts” has that id"},
        {"\"id\": 6", "\"id\": 4", "rooms[1]: the id 4 is used twice"},
        {"\"x\": 1", "\"x\": 0", "rooms[0]: stands in the same place as room 1"},
        {"\"exits\": {}", "\"exits\": {\"up\": 9}", "rooms[0]: exits: “up” is 9"},
        {"\"exits\": {}", "\"exits\": {\"north\": 6}", "rooms[0]: exits: “north” is not a known key"},
        {"\"ink\": 7", "\"ink\": 16", "rooms[0]: background: “ink” is 16, but must be from 0 to 15"},
        {"\"start_room\": 4", "\"start_room\": 5", "“start_room” is 5"},
        {"\"start_room\": 4", "\"start_room\": 4, \"notes\": 1", "“notes” is not a known key"},
        {"\"max_frames\"", "\"maxframes\"", "export: “max_frames” is missing"},
        {"\"zx48\"", "48", "machine: Expected string"},
        {"  \"machine\"", "<<<<<<< HEAD\n", "line 3: a merge conflict begins here"},
        {"\"solid\"", "\"s\xF3lido\"", "its text is not UTF-8"},
        {"#3584e4", "blue", "properties[0]: “blue” is not a colour"},
        {"\"bal\"", "\"hl\"", "export: assemblers take the prefix “hl” for a register"},
        {"\"bal\"", "\"my game\"", "export: the prefix “my game” must be"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GString) text = small_project_text();
        assert_int_equal(g_string_replace(text, cases[i].good, cases[i].bad, 1), 1);
        assert_null(parse(text->str, &error));
        assert_contains(error->message, cases[i].message);
    }
}

static void a_changed_byte_gives_a_project_or_an_error(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    g_autoptr(GString) clean = small_project_text();
    for (int round = 0; round < 2000; round++) {
        static const char bytes[] = "0129-.#\"{}[], ex\xff";
        g_autoptr(GError) error = NULL;
        g_autofree char *text = g_strdup(clean->str);
        int at = g_rand_int_range(rand, 0, (int)clean->len);
        text[at] = bytes[g_rand_int_range(rand, 0, sizeof bytes)];
        g_autoptr(BalProject) project = parse(text, &error);
        assert_true(project ? error == NULL : g_utf8_validate(error->message, -1, NULL));
    }
}

static void saving_keeps_a_link_and_the_permissions(void **state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *real = g_build_filename(folder, "real.baldosa", NULL);
    g_autofree char *link = g_build_filename(folder, "link.baldosa", NULL);
    g_autoptr(GFile) link_file = g_file_new_for_path(link);
    assert_true(g_file_set_contents_full(real, "old", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    assert_true(g_file_make_symbolic_link(link_file, "real.baldosa", NULL, NULL));

    g_autoptr(BalProject) project = bal_test_random_project(1);
    assert_true(bal_project_save(project, link, &error));
    g_autoptr(BalProject) loaded = bal_project_load(real, &error);
    assert_ok(error);
    assert_true(bal_value_equal(loaded->rooms, project->rooms));
    assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    GStatBuf status;
    assert_int_equal(g_stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void disk_errors_name_the_file_and_the_cause(void **state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *path = g_build_filename(folder, "gone", "game.baldosa", NULL);
    g_autoptr(BalProject) project = bal_test_random_project(1);

    assert_false(bal_project_save(project, path, &error));
    assert_contains(error->message, "game.baldosa: cannot be written: No such file or directory");
    g_clear_error(&error);
    assert_false(bal_project_save(project, folder, &error));
    assert_contains(error->message, "not a regular file");
    g_clear_error(&error);
    assert_null(bal_project_load(path, &error));
    assert_contains(error->message, "game.baldosa: cannot be read: No such file or directory");
    g_clear_error(&error);
    assert_null(bal_project_load("/dev/zero", &error));
    assert_contains(error->message, "larger than the limit of 64 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_projects_come_back_whole_and_save_to_the_same_bytes),
        cmocka_unit_test(ids_at_the_limit_leave_room_for_new_ones),
        cmocka_unit_test(a_project_that_would_not_open_is_not_saved),
        cmocka_unit_test(a_row_of_cells_is_one_line),
        cmocka_unit_test(a_file_saved_by_a_windows_editor_is_the_same_project),
        cmocka_unit_test(damage_is_named_with_its_place),
        cmocka_unit_test(a_changed_byte_gives_a_project_or_an_error),
        cmocka_unit_test(saving_keeps_a_link_and_the_permissions),
        cmocka_unit_test(disk_errors_name_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
