#include "bal-checks.h"
#include "bal-project-file.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

#define LEGEND "#%^T="

/* Rooms of 6x5 in a row, drawn side by side with a space between them. */
static BalProject *draw_world(const char *const rows[5])
{
    static const guint8 properties[] = {1 << BAL_PROPERTY_SOLID, 1 << BAL_PROPERTY_SOLID | 1 << BAL_PROPERTY_CRUMBLES,
                                        1 << BAL_PROPERTY_DEADLY, 1 << BAL_PROPERTY_TELEPORT,
                                        1 << BAL_PROPERTY_PLATFORM};
    int count = (int)(strlen(rows[0]) + 1) / 7;
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 6, 5, 0, 0}, 5, count);
    for (int number = 0; number < 5; number++)
        bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, number)->properties =
            properties[number];
    for (int room = 0; room < count; room++)
        for (int i = 0; i < 30; i++) {
            const char *legend = LEGEND;
            const char *found = strchr(legend, rows[i / 6][room * 7 + i % 6]);
            bal_list_edit_at(BalLayout, &project->layouts, room)->cells[i] = (BalCell)(found ? found - legend : -1);
        }
    return project;
}

/* A line for each finding that is not intended. */
static void assert_findings(const BalProject *project, const char *expected)
{
    g_autoptr(GArray) findings = bal_project_check(project);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++) {
        const BalFinding *finding = &g_array_index(findings, BalFinding, i);
        g_autofree char *line = bal_finding_describe(finding, project);
        if (!finding->intended)
            g_string_append_printf(text, "%s\n", line);
    }
    assert_string_equal(text->str, expected);
}

static void each_drawing_has_just_its_own_faults(void **state)
{
    static const struct {
        const char *rows[5];
        const char *expected;
    } cases[] = {
        /* clang-format off */
        {{"###### ######",
          "#..... #....#",
          "#..... .....#",
          "#..... .....#",
          "###### ######"}, ""},
        {{"###### ######",
          "#..... .....#",
          "#..... .....#",
          "#..... #....#",
          "###### ######"}, "room 0, cell (5, 1): warning: the opening on the right leads into a wall of room 1\n"},
        {{"###### ###### ######",
          "#....# #..... .....#",
          "#....# #....# #....#",
          "#..... #....# #....#",
          "###### ###### ######"}, "room 0, cell (5, 3): warning: the opening on the right leads into a wall of room 1\n"
                                   "room 1: warning: no way leads here from the start room, nor to the 1 room beyond\n"},
        /* Crumbling walls and teleports are ways in. */
        {{"###### ###### ######",
          "#....# #....# #....#",
          "#....# #....# #....#",
          "#..... %...T# #T...#",
          "###### ###### ######"}, ""},
        /* Sky, spikes and a pocket that nobody can enter are not openings. */
        {{"#..... .....#",
          "#..=.. ..####",
          "#..... ..#...",
          "#..... ..#...",
          "##^^## ###..."}, ""},
        {{"##.###",
          "#....#",
          ".....#",
          "#....#",
          "###..#"}, "room 0, cell (0, 2): warning: the left edge is open, but has no exit\n"
                     "room 0, cell (2, 0): warning: the top edge is open, but has no exit\n"
                     "room 0, cell (3, 4): warning: the bottom edge is open, but has no exit\n"},
        /* Nothing is solid yet. */
        {{"...... ......",
          "...... ......",
          "...... ......",
          "...... ......",
          "====== ......"}, ""},
        /* clang-format on */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalProject) project = draw_world(cases[i].rows);
        assert_findings(project, cases[i].expected);

        /* As in the walk test, a bit keeps its meaning when its name goes to another. */
        g_autoptr(BalProject) renamed = bal_value_copy(project);
        for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
            bal_text_set(&renamed->property_names[bit], project->property_names[BAL_PROPERTY_COUNT - 1 - bit]);
        assert_findings(renamed, cases[i].expected);
    }
}

static void a_bit_with_no_rule_opens_no_way(void **state)
{
    g_autoptr(BalProject) project = draw_world(
        (const char *[]){"###### ######", "#....# #....#", "#....# #....#", "#...T# #T...#", "###### ######"});
    assert_findings(project, "");
    project->ruleless_properties = 1 << BAL_PROPERTY_TELEPORT;
    bal_text_set(&project->property_names[BAL_PROPERTY_TELEPORT], "door");
    assert_findings(project, "room 1: warning: no way leads here from the start room\n");
}

static const char *const two_boxes[] = {"###### ######", "#....# #....#", "#....# #....#", ".....# #.....",
                                        "###### ######"};

static void exits_set_by_hand_are_followed(void **state)
{
    g_autoptr(BalProject) project = draw_world(two_boxes);
    BalRoom *first = bal_list_edit(&project->rooms, 0);
    first->exits[BAL_LEFT] = bal_project_get_room(project, 1)->value.id;
    assert_findings(project, "room 1, cell (5, 3): warning: the right edge is open, but has no exit\n");
}

static void errors_come_first_and_intended_warnings_are_saved(void **state)
{
    g_autoptr(BalProject) project = draw_world(two_boxes);
    BalId second = bal_project_get_room(project, 1)->value.id;
    bal_list_edit_at(BalLayout, &project->layouts, 1)->cells[8] = 9;
    bal_text_set(&bal_list_edit_at(BalTileset, &project->tilesets, 0)->name, "Cave");
    bal_project_set_intended(project, second, BAL_WARNING_UNREACHABLE, TRUE);
    bal_project_set_intended(project, second, BAL_WARNING_NO_EXIT + BAL_RIGHT, TRUE);
    bal_project_set_intended(project, project->start_room, BAL_WARNING_NO_EXIT + BAL_LEFT, TRUE);
    bal_project_set_intended(project, project->start_room, BAL_WARNING_NO_EXIT + BAL_LEFT, FALSE);

    char *text = bal_project_to_text(project);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(BalProject) loaded = bal_project_parse(bytes, NULL);
    assert_contains(text, "\"no-exit-right\"");
    assert_findings(loaded, "room 1, cell (2, 1): tile 9 is missing from the tileset “Cave”, which ends at tile 4\n"
                            "room 0, cell (0, 3): warning: the left edge is open, but has no exit\n");
}

static void the_example_is_clean(void **state)
{
    g_autofree char *path = bal_test_source_path(*state);
    g_autoptr(BalProject) project = bal_project_load(path, NULL);
    g_autoptr(GArray) findings = bal_project_check(project);
    assert_int_equal(findings->len, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_drawing_has_just_its_own_faults),
        cmocka_unit_test(a_bit_with_no_rule_opens_no_way),
        cmocka_unit_test(exits_set_by_hand_are_followed),
        cmocka_unit_test(errors_come_first_and_intended_warnings_are_saved),
        BAL_EXAMPLE_TESTS(the_example_is_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
