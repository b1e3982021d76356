#include "bal-autosave.h"
#include "bal-file-watch.h"
#include "bal-recovery.h"
#include "bal-room-commands.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-edits.h"

#include <glib/gstdio.h>

static BalDocument *new_document(void)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 4, 3, 0, 0}, 8, 3);
    return bal_document_new(project, "Untitled");
}

static BalId room_id(BalEditor *editor, int number)
{
    return bal_project_get_room(bal_editor_get_project(editor), number)->value.id;
}

static void paint_cell(BalEditor *editor, int x, int y, BalCell tile)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_layout_set(bal_project_edit_layout(draft, bal_editor_get_room(editor)->layout), x, y, tile);
    bal_editor_apply(editor, draft, "Paint");
}

static void test_modified_follows_save_and_undo(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *path = g_build_filename(folder, "game.baldosa", NULL);
    g_autofree char *nowhere = g_build_filename(folder, "absent", "game.baldosa", NULL);
    g_autoptr(BalDocument) document = new_document();
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    paint_cell(editor, 0, 0, 1);
    assert_false(bal_document_save(document, nowhere, NULL));
    assert_true(bal_document_is_modified(document));
    assert_null(bal_document_get_path(document));

    assert_true(bal_document_save(document, path, NULL));
    assert_string_equal(bal_document_get_name(document), "game");
    assert_false(bal_document_is_modified(document));
    bal_editor_undo(editor);
    assert_true(bal_document_is_modified(document));
    bal_editor_redo(editor);
    assert_false(bal_document_is_modified(document));
}

static void test_paths_are_stored_relative_to_the_project(void **state)
{
    static const char *const stored[] = {".", "out", "a/b", "../beside"};
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *path = g_build_filename(folder, "game.baldosa", NULL);
    g_autoptr(BalDocument) document = new_document();
    assert_true(bal_document_save(document, path, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(stored); i++) {
        g_autofree char *absolute = bal_document_resolve_path(document, stored[i]);
        g_autofree char *again = bal_document_store_path(document, absolute);
        assert_string_equal(again, stored[i]);
        assert_int_equal(bal_document_holds_path(document, absolute), i < 3);
    }
}

static void assert_link_leads_to(BalDocument *document, const char *expected)
{
    const BalTileset *tileset = bal_list_get(bal_document_get_project(document)->tilesets, 0);
    g_autofree char *path = bal_document_resolve_path(document, tileset->link->path);
    assert_string_equal(path, expected);
}

static void test_links_hold_through_undo_and_redo_after_save_as(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(BalTestFolder) other = bal_test_folder_new();
    g_autofree char *picture = g_build_filename(folder, "t.png", NULL);
    g_autofree char *first = g_build_filename(folder, "game.baldosa", NULL);
    g_autofree char *second = g_build_filename(other, "game.baldosa", NULL);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 4, 3, 0, 0}, 8, 3);
    bal_list_edit_at(BalTileset, &project->tilesets, 0)->link = bal_link_new(picture, 1, 1);
    g_autoptr(BalDocument) document = bal_document_new(project, "Untitled");
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    assert_true(bal_document_save(document, first, NULL));
    paint_cell(editor, 0, 0, 1);
    paint_cell(editor, 1, 0, 1);
    bal_editor_undo(editor);

    assert_true(bal_document_save(document, second, NULL));
    assert_false(bal_document_is_modified(document));
    assert_non_null(bal_document_redo(document));
    int steps = 0;
    for (assert_link_leads_to(document, picture); bal_document_undo(document); steps++)
        assert_link_leads_to(document, picture);
    assert_int_equal(steps, 2);
}

static void wait_for_call(int *calls)
{
    for (*calls = 0; *calls == 0;)
        g_main_context_iteration(NULL, TRUE);
}

static void note_call(gpointer calls)
{
    ++*(int *)calls;
}

static void test_a_file_is_watched_through_a_symbolic_link(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(GFile) link = g_file_new_build_filename(folder, "link", NULL);
    g_autoptr(BalTestFolder) other = bal_test_folder_new();
    int calls = 0;
    BalFileWatch *watch = bal_file_watch_new(g_file_peek_path(link), note_call, &calls);
    wait_for_call(&calls);
    for (int number = 0; number < 2; number++) {
        g_autofree char *target = g_strdup_printf("%s/%d", other, number);
        g_file_delete(link, NULL, NULL);
        assert_true(g_file_make_symbolic_link(link, target, NULL, NULL));
        wait_for_call(&calls);
        assert_true(g_file_set_contents(target, "new", -1, NULL));
        wait_for_call(&calls);
    }
    bal_file_watch_free(watch);
}

static void test_undo_shows_the_place(void **state)
{
    g_autoptr(BalDocument) document = new_document();
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    bal_editor_set_room(editor, room_id(editor, 2));
    paint_cell(editor, 3, 1, 5);
    bal_editor_set_room(editor, room_id(editor, 0));
    bal_editor_show_page(editor, "world");

    bal_editor_undo(editor);
    assert_int_equal(bal_editor_get_room_number(editor), 2);
    assert_string_equal(bal_editor_get_page(editor), "room");
    BalRect shown = bal_layout_get_bounds(bal_editor_get_highlight(editor));
    assert_memory_equal(&shown, (&(BalRect){3, 1, 1, 1}), sizeof shown);
}

static void test_the_stamp_keeps_its_tile_through_renumbering(void **state)
{
    g_autoptr(BalDocument) document = new_document();
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    bal_editor_set_tile_number(editor, 2);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_move_tile(draft, bal_editor_get_room(editor)->tileset, 2, 6);
    bal_editor_apply(editor, draft, "Move");
    assert_int_equal(bal_editor_get_tile_number(editor), 6);
    bal_editor_undo(editor);
    assert_int_equal(bal_editor_get_tile_number(editor), 2);
}

static void test_exits_follow_the_grid_where_they_can(void **state)
{
    g_autoptr(BalDocument) document = new_document();
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    bal_lead_exit(editor, BAL_RIGHT, 2, TRUE);
    assert_int_equal(bal_world_exit(bal_editor_get_world(editor), 2, BAL_LEFT), 0);
    bal_lead_exit(editor, BAL_RIGHT, 1, FALSE);
    assert_int_equal(bal_editor_get_room(editor)->exits[BAL_RIGHT], BAL_EXIT_FOLLOWS_GRID);
    bal_lead_exit(editor, BAL_RIGHT, BAL_NO_ROOM, TRUE);
    assert_int_equal(bal_world_exit(bal_editor_get_world(editor), 0, BAL_RIGHT), BAL_NO_ROOM);
    assert_int_equal(bal_world_exit(bal_editor_get_world(editor), 1, BAL_LEFT), BAL_NO_ROOM);
}

static void test_a_shared_layout_changes_together_until_unshared(void **state)
{
    g_autoptr(BalDocument) document = new_document();
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    bal_copy_room(editor, &(BalPoint){0, -1}, TRUE);
    paint_cell(editor, 0, 0, 1);
    bal_unshare_layout(editor);
    paint_cell(editor, 1, 0, 2);
    bal_number_rooms_by_rows(editor);
    assert_int_equal(bal_editor_get_room_number(editor), 0);

    bal_editor_set_room(editor, room_id(editor, 1));
    assert_int_equal(bal_layout_get(bal_editor_get_layout(editor), 0, 0), 1);
    assert_int_equal(bal_layout_get(bal_editor_get_layout(editor), 1, 0), BAL_CELL_EMPTY);
}

static void test_the_plan_and_the_meter_follow_an_edit(void **state)
{
    g_autoptr(BalDocument) document = new_document();
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    paint_cell(editor, 0, 0, 1);
    while (!bal_meter_get_exported(bal_editor_get_meter(editor), room_id(editor, 0)))
        g_main_context_iteration(NULL, TRUE);

    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    assert_ptr_equal(bal_plan_get_project(plan), bal_editor_get_project(editor));
    assert_int_equal(bal_meter_get_exported(bal_editor_get_meter(editor), room_id(editor, 0))->bytes,
                     bal_plan_get_budget(plan)->rooms[0].bytes);
}

static void count_call(int *count)
{
    ++*count;
}

/* Fires its timer at once, for as long as it keeps one. */
static void hurry(BalAutosave *autosave)
{
    for (GSource *timer; (timer = g_main_context_find_source_by_user_data(NULL, autosave));) {
        g_source_set_ready_time(timer, 0);
        g_main_context_iteration(NULL, TRUE);
    }
}

static void test_autosave_tells_of_a_failure_once_and_works_when_it_can(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *obstacle = g_build_filename(folder, "baldosa", NULL);
    assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    g_setenv("XDG_STATE_HOME", folder, TRUE);

    g_autoptr(BalDocument) document = new_document();
    g_autoptr(BalEditor) editor = bal_editor_new(document);
    BalAutosave *autosave = bal_autosave_new(editor);
    int messages = 0;
    g_signal_connect_swapped(editor, "told", G_CALLBACK(count_call), &messages);
    for (int x = 0; x < 3; x++) {
        paint_cell(editor, x, 0, 1);
        hurry(autosave);
        assert_int_equal(messages, 1);
    }

    assert_int_equal(g_remove(obstacle), 0);
    paint_cell(editor, 3, 0, 1);
    hurry(autosave);
    g_autoptr(GPtrArray) recoveries = bal_recovery_list();
    assert_int_equal(recoveries->len, 1);
    bal_autosave_end(autosave);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_modified_follows_save_and_undo),
        cmocka_unit_test(test_paths_are_stored_relative_to_the_project),
        cmocka_unit_test(test_links_hold_through_undo_and_redo_after_save_as),
        cmocka_unit_test(test_a_file_is_watched_through_a_symbolic_link),
        cmocka_unit_test(test_undo_shows_the_place),
        cmocka_unit_test(test_the_stamp_keeps_its_tile_through_renumbering),
        cmocka_unit_test(test_exits_follow_the_grid_where_they_can),
        cmocka_unit_test(test_a_shared_layout_changes_together_until_unshared),
        cmocka_unit_test(test_the_plan_and_the_meter_follow_an_edit),
        cmocka_unit_test(test_autosave_tells_of_a_failure_once_and_works_when_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
