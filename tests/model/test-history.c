#include "bal-history.h"
#include "bal-test-projects.h"
#include "bal-test.h"

static BalHistory *new_history(void)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 4, 3, 0, 0}, 8, 2);
    return bal_history_new(project);
}

static int first_cell(const BalHistory *history)
{
    const BalProject *project = bal_history_get_project(history);
    return bal_project_get_layout(project, bal_project_get_room(project, 0))->cells[0];
}

static gboolean paint(BalHistory *history, BalCell cell, const char *label, guint gesture)
{
    g_autoptr(BalProject) draft = bal_value_copy(bal_history_get_project(history));
    bal_project_edit_layout(draft, bal_project_get_room(draft, 0)->layout)->cells[0] = cell;
    return bal_history_record(history, draft, (BalUndoStep){.label = label, .gesture = gesture});
}

static void undo_and_redo_name_their_steps_and_stop_at_the_ends(void **state)
{
    g_autoptr(BalHistory) history = new_history();
    const BalProject *first = bal_history_get_project(history);
    assert_null(bal_history_undo(history));
    paint(history, 1, "one", 0);
    paint(history, 2, "two", 0);
    assert_null(bal_history_redo(history));

    assert_string_equal(bal_history_undo(history)->label, "two");
    assert_string_equal(bal_history_peek_undo(history)->label, "one");
    assert_string_equal(bal_history_peek_redo(history)->label, "two");
    assert_int_equal(first_cell(history), 1);
    bal_history_undo(history);
    assert_ptr_equal(bal_history_get_project(history), first);
    assert_string_equal(bal_history_redo(history)->label, "one");
    assert_int_equal(first_cell(history), 1);
}

static void only_a_real_change_forgets_what_could_be_redone(void **state)
{
    g_autoptr(BalHistory) history = new_history();
    paint(history, 1, "one", 0);
    bal_history_undo(history);
    assert_false(paint(history, BAL_CELL_EMPTY, "nothing", 0));
    assert_non_null(bal_history_peek_redo(history));
    assert_true(paint(history, 3, "three", 0));
    assert_null(bal_history_peek_redo(history));
}

static void a_gesture_is_one_step_until_it_is_sealed_or_undone(void **state)
{
    g_autoptr(BalHistory) history = new_history();
    paint(history, 1, "drag", 7);
    paint(history, 2, "drag", 7);
    bal_history_seal(history);
    paint(history, 3, "drag", 7);
    bal_history_undo(history);
    paint(history, 4, "drag", 7);

    bal_history_undo(history);
    assert_int_equal(first_cell(history), 2);
    bal_history_undo(history);
    assert_int_equal(first_cell(history), BAL_CELL_EMPTY);
}

static void a_gesture_that_comes_back_leaves_no_step_and_swallows_no_other(void **state)
{
    g_autoptr(BalHistory) history = new_history();
    paint(history, 1, "click", 0);
    paint(history, 2, "drag", 7);
    paint(history, 1, "drag", 7);
    assert_string_equal(bal_history_peek_undo(history)->label, "click");
    paint(history, 3, "drag", 7);
    bal_history_undo(history);
    assert_int_equal(first_cell(history), 1);
}

static void an_edit_shares_what_it_does_not_touch(void **state)
{
    g_autoptr(BalHistory) history = new_history();
    const BalProject *before = bal_history_get_project(history);
    paint(history, 1, "one", 0);
    const BalProject *after = bal_history_get_project(history);
    assert_ptr_equal(before->tilesets, after->tilesets);
    assert_ptr_equal(bal_list_at(BalLayout, before->layouts, 1), bal_list_at(BalLayout, after->layouts, 1));
    assert_ptr_not_equal(bal_list_at(BalLayout, before->layouts, 0), bal_list_at(BalLayout, after->layouts, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_name_their_steps_and_stop_at_the_ends),
        cmocka_unit_test(only_a_real_change_forgets_what_could_be_redone),
        cmocka_unit_test(a_gesture_is_one_step_until_it_is_sealed_or_undone),
        cmocka_unit_test(a_gesture_that_comes_back_leaves_no_step_and_swallows_no_other),
        cmocka_unit_test(an_edit_shares_what_it_does_not_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
