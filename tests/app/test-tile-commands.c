#include "bal-convert.h"
#include "bal-link-watcher.h"
#include "bal-png.h"
#include "bal-project-file.h"
#include "bal-room-edits.h"
#include "bal-starter.h"
#include "bal-subject.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-commands.h"

#include <glib/gstdio.h>

#define TOLD_KEY "told"

static void remember(GObject *editor, const char *message)
{
    g_object_set_data_full(editor, TOLD_KEY, g_strdup(message), g_free);
}

static const char *last_told(BalEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), TOLD_KEY);
}

/* Four tiles, and two rooms that share the cells 1 3. */
static BalEditor *new_editor(void)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 2, 1, 0, 0}, 4, 2);
    BalLayout *layout = bal_list_edit(&project->layouts, 0);
    layout->cells[0] = 1;
    layout->cells[1] = 3;
    bal_project_set_room_layout(project, bal_project_get_room(project, 1)->value.id, layout->value.id);

    g_autoptr(BalDocument) document = bal_document_new(project, "game");
    BalEditor *editor = bal_editor_new(document);
    g_signal_connect(editor, "told", G_CALLBACK(remember), NULL);
    bal_editor_show_page(editor, "tiles");
    return editor;
}

/* The editor's workers hold on to it until they have reported. */
static void close_editor(BalEditor *editor)
{
    gpointer parts[] = {editor, bal_editor_get_planner(editor), bal_editor_get_meter(editor)};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_object_add_weak_pointer(parts[i], &parts[i]);
    g_object_unref(editor);
    while (parts[0] || parts[1] || parts[2])
        g_main_context_iteration(NULL, TRUE);
}

static void choose(BalEditor *editor, int tileset, int number)
{
    const BalTileset *set = bal_list_at(BalTileset, bal_editor_get_project(editor)->tilesets, tileset);
    bal_subject_choose_tile(editor, set->value.id, number);
}

static void undo_shows_the_tile_that_it_brings_back_in_any_tileset(void **state)
{
    BalEditor *editor = new_editor();
    bal_duplicate_tileset(editor);
    choose(editor, 1, 2);
    BalId deleted = bal_editor_get_subject(editor);
    bal_delete_tile(editor);
    choose(editor, 0, 3);
    assert_int_equal(bal_editor_get_tile_number(editor), 3);
    bal_editor_show_page(editor, "world");

    bal_editor_undo(editor);
    assert_string_equal(bal_editor_get_page(editor), "tiles");
    assert_int_equal(bal_subject_get(editor).id, deleted);
    bal_editor_undo(editor);
    assert_ptr_equal(bal_subject_get(editor).tileset, bal_editor_get_tileset(editor));
    close_editor(editor);
}

static void commands_tell_what_cannot_be_seen(void **state)
{
    BalEditor *editor = new_editor();
    bal_duplicate_tileset(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_list_edit_at(BalRoom, &draft->rooms, 1)->tileset = bal_subject_get(editor).tileset->value.id;
    bal_editor_apply(editor, draft, "Set Tileset");

    bal_swap_tile(editor, 2);
    assert_string_equal(last_told(editor), "Tilesets that share its layouts were reordered alike");
    bal_remove_unused_tiles(editor);
    assert_string_equal(last_told(editor),
                        "Removed 2 tiles, saving 20 bytes. 1 layout is no longer shared with another tileset");
    bal_delete_tile(editor);
    assert_string_equal(last_told(editor), "Deleted tile 0, emptying 1 cell in 1 room");
    const BalProject *before = bal_editor_get_project(editor);
    bal_delete_tile(editor);
    assert_string_equal(last_told(editor), "Delete Tile: a tileset needs at least one tile");
    assert_ptr_equal(bal_editor_get_project(editor), before);
    close_editor(editor);
}

static void assert_saved_link(BalEditor *editor, const char *folder, const char *name, const char *expected)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(bal_document_save(bal_editor_get_document(editor), path, NULL));
    g_autoptr(BalProject) saved = bal_project_load(path, NULL);
    assert_string_equal(bal_list_at(BalTileset, saved->tilesets, 0)->link->path, expected);
    assert_false(bal_document_is_modified(bal_editor_get_document(editor)));
    assert_null(bal_link_watcher_get_trouble(bal_link_watcher_for(editor), bal_editor_get_room(editor)->tileset));
}

static void a_link_leads_to_the_same_file_wherever_the_project_is_saved(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *inner = g_build_filename(folder, "inner", NULL);
    g_autofree char *sheet = g_build_filename(folder, "tiles.png", NULL);
    g_autoptr(BalImage) image = bal_image_new(32, 8);
    g_autoptr(GBytes) png = bal_png_encode(image);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    assert_int_equal(g_mkdir(inner, 0700), 0);

    BalEditor *editor = new_editor();
    BalId tileset = bal_editor_get_room(editor)->tileset;
    assert_false(bal_link_watcher_link(bal_link_watcher_for(editor), tileset, sheet, notes, NULL));
    assert_null(bal_editor_get_tileset(editor)->link);
    assert_true(g_file_set_contents(sheet, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), NULL));
    assert_true(bal_link_watcher_link(bal_link_watcher_for(editor), tileset, sheet, notes, NULL));
    assert_saved_link(editor, folder, "game.baldosa", "tiles.png");
    assert_saved_link(editor, inner, "game.baldosa", "../tiles.png");
    close_editor(editor);
}

static gboolean fits_video_memory(BalEditor *editor)
{
    g_autoptr(BalStore) store = bal_store_new(bal_editor_get_project(editor), bal_editor_get_tileset(editor));
    return !bal_store_find_overflow(store);
}

static void recolouring_fits_the_groups_of_screen_1_in_one_step(void **state)
{
    g_autoptr(BalProject) example = bal_msx_example_project_new();
    g_autoptr(BalProject) project = bal_project_convert(example, bal_machine_find("msx-screen1", NULL));
    BalEditor *editor = new_editor();
    bal_editor_apply(editor, project, "Replace");
    assert_false(fits_video_memory(editor));
    bal_fit_colour_groups(editor);
    assert_true(fits_video_memory(editor));
    assert_contains(last_told(editor), "tiles took other colours");
    bal_editor_undo(editor);
    assert_ptr_equal(bal_editor_get_project(editor), project);
    close_editor(editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_shows_the_tile_that_it_brings_back_in_any_tileset),
        cmocka_unit_test(commands_tell_what_cannot_be_seen),
        cmocka_unit_test(recolouring_fits_the_groups_of_screen_1_in_one_step),
        cmocka_unit_test(a_link_leads_to_the_same_file_wherever_the_project_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
