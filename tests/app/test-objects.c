#include "bal-asset-commands.h"
#include "bal-cast-edits.h"
#include "bal-checks.h"
#include "bal-object-commands.h"
#include "bal-project-file.h"
#include "bal-room-commands.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

/* A room of 8x4 tiles with a wall at (6, 1), and one object type. */
static int set_up(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 8, 4, 0, 0}, 1, 1);
    const BalRoom *room = bal_project_get_room(project, 0);
    bal_project_edit_tile(project, room->tileset, 0)->properties = 1 << BAL_PROPERTY_SOLID;
    bal_layout_set(bal_project_edit_layout(project, room->layout), 6, 1, 0);
    bal_project_add_object_type(project, "bat", NULL);
    g_autoptr(BalDocument) document = bal_document_new(project, "");
    *state = bal_editor_new(document);
    return 0;
}

static int tear_down(void **state)
{
    g_object_unref(*state);
    return 0;
}

static void drag(BalEditor *editor, BalPoint from, BalPoint to, gboolean copies)
{
    BalObjectDrag held = {.editor = editor, .snap = 8};
    bal_object_drag_press(&held, from, copies);
    bal_object_drag_move(&held, to);
}

static BalObject *edit_chosen(BalEditor *editor, BalProject *draft)
{
    return bal_project_edit_object(draft, bal_editor_get_room(editor)->value.id,
                                   bal_editor_get_object(editor)->value.id);
}

static void place_patrol(BalEditor *editor)
{
    drag(editor, (BalPoint){71, 25}, (BalPoint){71, 25}, FALSE);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    edit_chosen(editor, draft)->motion = BAL_MOTION_PATROL;
    bal_settle_patrol(editor, edit_chosen(editor, draft), TRUE);
    bal_editor_apply(editor, draft, "Patrol");
}

static void assert_places(BalEditor *editor, const char *expected)
{
    const BalObject *object = bal_editor_get_object(editor);
    g_autofree char *places = g_strdup_printf("%d,%d %d,%d %d,%d", object->least.x, object->least.y, object->at.x,
                                              object->at.y, object->most.x, object->most.y);
    assert_string_equal(places, expected);
}

static char *list_problems(BalEditor *editor)
{
    g_autoptr(GArray) findings = bal_project_check(bal_editor_get_project(editor));
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++)
        if (g_array_index(findings, BalFinding, i).warning >= BAL_WARNING_OBJECT_IN_WALL)
            g_string_append_printf(text, "%s\n", g_array_index(findings, BalFinding, i).message);
    return g_string_free(text, FALSE);
}

static void test_a_patrol_starts_between_walls_and_its_handles_stay_in_the_room(void **state)
{
    place_patrol(*state);
    assert_places(*state, "16,16 64,16 80,16");
    drag(*state, (BalPoint){16, 16}, (BalPoint){-50, 7}, FALSE);
    drag(*state, (BalPoint){96, 32}, (BalPoint){0, 500}, FALSE);
    assert_places(*state, "0,8 64,16 64,48");
    drag(*state, (BalPoint){70, 20}, (BalPoint){79, 20}, FALSE);
    assert_places(*state, "8,8 72,16 72,48");
}

static void test_a_copy_is_made_and_moved_in_one_step(void **state)
{
    place_patrol(*state);
    drag(*state, (BalPoint){70, 20}, (BalPoint){70, 52}, TRUE);
    assert_places(*state, "16,48 64,48 80,48");
    assert_int_equal(bal_list_length(bal_editor_get_room(*state)->objects), 2);
    bal_editor_undo(*state);
    assert_int_equal(bal_list_length(bal_editor_get_room(*state)->objects), 1);
    assert_null(bal_editor_get_object(*state));
}

static void test_the_checks_name_each_fault(void **state)
{
    place_patrol(*state);
    g_autofree char *none = list_problems(*state);
    assert_string_equal(none, "");

    drag(*state, (BalPoint){96, 32}, (BalPoint){104, 32}, FALSE);
    drag(*state, (BalPoint){70, 20}, (BalPoint){102, 20}, TRUE);
    g_autoptr(BalProject) draft = bal_editor_new_draft(*state);
    BalField *field = bal_project_add_field(draft, bal_editor_get_object(*state)->type, "energy", NULL);
    const BalList **objects = &bal_project_edit_room(draft, bal_editor_get_room(*state)->value.id)->objects;
    bal_list_replace(objects, 0,
                     bal_object_with_value(bal_list_at(BalObject, *objects, 0), field->value.id, &(int){256}));
    draft->play.most_objects = 1;
    bal_editor_apply(*state, draft, "Spoil");
    g_autofree char *all = list_problems(*state);
    assert_string_equal(
        all, "bat: its patrol goes through a wall\nbat: it stands inside a wall\n"
             "bat: “energy” is 256, outside its range of 0 to 255\nit has 2 objects, and the game allows 1\n");
}

static void test_what_is_pasted_after_its_field_and_sprite_have_gone_still_opens(void **state)
{
    place_patrol(*state);
    g_autoptr(BalProject) draft = bal_editor_new_draft(*state);
    BalId type = bal_editor_get_object(*state)->type;
    BalId field = bal_project_add_field(draft, type, "", NULL)->value.id;
    g_autoptr(BalObject) copied = bal_object_with_value(bal_editor_get_object(*state), field, &(int){7});
    copied->sprite = bal_project_new_id(draft);
    bal_project_remove_field(draft, type, field);
    bal_editor_apply(*state, draft, "Forget");
    bal_paste_object(*state, copied);
    bal_copy_room(*state, NULL, FALSE);

    g_autofree char *text = bal_project_to_text(bal_editor_get_project(*state));
    g_autoptr(GBytes) file = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) reread = bal_project_parse(file, &error);
    assert_ok(error);
    assert_int_equal(bal_list_length(bal_project_get_room(reread, 1)->objects), 2);

    bal_delete_asset(*state, &bal_object_type_kind);
    bal_paste_object(*state, copied);
    assert_int_equal(bal_list_length(bal_editor_get_room(*state)->objects), 0);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(test_a_patrol_starts_between_walls_and_its_handles_stay_in_the_room),
        TEST(test_a_copy_is_made_and_moved_in_one_step),
        TEST(test_the_checks_name_each_fault),
        TEST(test_what_is_pasted_after_its_field_and_sprite_have_gone_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
