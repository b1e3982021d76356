/* Rooms are written as rows parted by spaces, with a letter for each tile from 'a' and a dot for an empty cell. */
#include "bal-brush-commands.h"
#include "bal-cell-commands.h"
#include "bal-project-file.h"
#include "bal-room-commands.h"
#include "bal-room-edits.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-edits.h"
#include "bal-tool.h"

#include <string.h>

enum { SHIFT = 1, CONTROL = 2 };

static BalStroke *open_project(const BalProject *project)
{
    g_autoptr(BalDocument) document = bal_document_new(project, "");
    BalStroke *stroke = g_new0(BalStroke, 1);
    stroke->editor = bal_editor_new(document);
    return stroke;
}

/* Two rooms of 5x4, side by side. */
static int set_up(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 5, 4, 0, 0}, 26, 2);
    *state = open_project(project);
    return 0;
}

static int tear_down(void **state)
{
    BalStroke *stroke = *state;
    bal_stroke_clear(stroke);
    g_object_unref(stroke->editor);
    g_free(stroke);
    return 0;
}

static BalLayout *parse(const char *text)
{
    int width = (int)strcspn(text, " ");
    BalLayout *layout = bal_layout_new(BAL_NO_ID, width, ((int)strlen(text) + 1) / (width + 1));
    for (int i = 0; text[i]; i++)
        if (g_ascii_islower(text[i]))
            bal_layout_set(layout, i % (width + 1), i / (width + 1), (BalCell)(text[i] - 'a'));
    return layout;
}

static char *print(const BalLayout *layout)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < layout->width * layout->height; i++)
        g_string_append_printf(text, "%s%c", i > 0 && i % layout->width == 0 ? " " : "",
                               layout->cells[i] < 0 ? '.' : 'a' + layout->cells[i]);
    return g_string_free(text, FALSE);
}

static const BalLayout *room(const BalStroke *stroke, int number)
{
    const BalProject *project = bal_editor_get_project(stroke->editor);
    return bal_project_get_layout(project, bal_project_get_room(project, number));
}

#define assert_cells(layout, expected)            \
    do {                                          \
        g_autofree char *printed = print(layout); \
        assert_string_equal(printed, expected);   \
    } while (0)

static void lay(const BalStroke *stroke, int number, const char *text)
{
    g_autoptr(BalLayout) cells = parse(text);
    g_autoptr(BalProject) draft = bal_editor_new_draft(stroke->editor);
    bal_project_set_cells(draft, room(stroke, number)->value.id, cells);
    bal_editor_apply(stroke->editor, draft, "Lay");
}

static void take(const BalStroke *stroke, const char *text)
{
    g_autoptr(BalLayout) stamp = parse(text);
    bal_editor_set_stamp(stroke->editor, stamp);
}

/* Goes by way of a far cell unless the tool is freehand, to show that only the end of a shape counts. */
static void drag(BalStroke *stroke, const BalTool *tool, int keys, BalPoint from, BalPoint to)
{
    if (tool != &bal_pick_tool)
        bal_editor_set_tool(stroke->editor, tool);
    bal_stroke_hold_keys(stroke, keys & SHIFT, keys & CONTROL);
    bal_stroke_press(stroke, tool, from);
    if (!tool->freehand)
        bal_stroke_move(stroke, (BalPoint){4, 3});
    bal_stroke_move(stroke, to);
    bal_stroke_release(stroke);
}

static void click(BalStroke *stroke, const BalTool *tool, int keys, int x, int y)
{
    drag(stroke, tool, keys, (BalPoint){x, y}, (BalPoint){x, y});
}

static void test_stamps_are_laid_edge_to_edge_in_one_step(void **state)
{
    take(*state, "ab c.");
    drag(*state, &bal_stamp_tool, 0, (BalPoint){1, 1}, (BalPoint){4, 1});
    assert_cells(room(*state, 0), "ababa c.c.c ..... .....");
    bal_editor_undo(((BalStroke *)*state)->editor);
    assert_cells(room(*state, 0), "..... ..... ..... .....");
}

static void test_lines_and_rectangles(void **state)
{
    take(*state, "a");
    drag(*state, &bal_rectangle_tool, SHIFT, (BalPoint){3, 3}, (BalPoint){0, 0});
    assert_cells(room(*state, 0), "aaaa. a..a. a..a. aaaa.");
    take(*state, "b");
    drag(*state, &bal_line_tool, 0, (BalPoint){0, 0}, (BalPoint){2, 2});
    click(*state, &bal_erase_tool, SHIFT, 4, 2);
    assert_cells(room(*state, 0), "baaa. ab.a. a.... aaaa.");
}

static void test_fill_stops_at_corners_and_replace_does_not(void **state)
{
    lay(*state, 0, "..a.. .a... a...a ...a.");
    lay(*state, 1, "a.... ..... ..... ....c");
    take(*state, "bc");
    click(*state, &bal_fill_tool, 0, 0, 0);
    assert_cells(room(*state, 0), "bca.. ba... a...a ...a.");
    take(*state, "d");
    click(*state, &bal_replace_tool, 0, 1, 0);
    click(*state, &bal_replace_tool, SHIFT, 2, 0);
    assert_cells(room(*state, 0), "bdd.. bd... d...d ...d.");
    assert_cells(room(*state, 1), "d.... ..... ..... ....c");
}

static void test_a_stroke_carries_on_into_a_neighbour_that_is_shown(void **state)
{
    take(*state, "a");
    drag(*state, &bal_stamp_tool, 0, (BalPoint){3, 0}, (BalPoint){6, 0});
    ((BalStroke *)*state)->crosses_edges = TRUE;
    drag(*state, &bal_stamp_tool, 0, (BalPoint){3, 1}, (BalPoint){6, 1});
    assert_cells(room(*state, 1), "..... aa... ..... .....");
    drag(*state, &bal_pick_tool, 0, (BalPoint){4, 0}, (BalPoint){5, 1});
    assert_cells(bal_editor_get_stamp(((BalStroke *)*state)->editor), "a. aa");
}

static void test_selections_combine_and_confine_painting(void **state)
{
    BalEditor *editor = ((BalStroke *)*state)->editor;
    lay(*state, 0, "bb..b b.... ..c.. ....b");
    click(*state, &bal_same_tile_tool, 0, 0, 0);
    click(*state, &bal_wand_tool, CONTROL, 1, 0);
    drag(*state, &bal_select_tool, SHIFT, (BalPoint){1, 2}, (BalPoint){2, 2});
    assert_cells(bal_editor_get_selection(editor), "....a ..... .aa.. ....a");
    take(*state, "d");
    drag(*state, &bal_rectangle_tool, 0, (BalPoint){0, 0}, (BalPoint){4, 2});
    assert_cells(room(*state, 0), "bb..d b.... .dd.. ....b");
    bal_invert_selection(editor);
    bal_delete_selection(editor);
    assert_cells(room(*state, 0), "....d ..... .dd.. ....b");
}

static void test_moving_twice_uncovers_what_lay_beneath(void **state)
{
    lay(*state, 0, "ab... ccccc ..... .....");
    drag(*state, &bal_select_tool, 0, (BalPoint){0, 0}, (BalPoint){1, 0});
    drag(*state, &bal_select_tool, 0, (BalPoint){0, 0}, (BalPoint){1, 1});
    assert_cells(room(*state, 0), "..... cabcc ..... .....");
    drag(*state, &bal_select_tool, 0, (BalPoint){1, 1}, (BalPoint){9, 2});
    bal_mirror_cells(((BalStroke *)*state)->editor, FALSE);
    assert_cells(room(*state, 0), "..... ccccc ...ba .....");
}

static void test_copy_and_paste(void **state)
{
    static const char *const refused[] = {NULL, "", "hello", "1,2\n3,x", "256", "-1,-1", "26"};
    BalEditor *editor = ((BalStroke *)*state)->editor;
    lay(*state, 0, "..... .ab.. .c..d .....");
    drag(*state, &bal_select_tool, 0, (BalPoint){0, 0}, (BalPoint){3, 3});
    g_autofree char *text = bal_copy_cells(editor);
    bal_editor_set_room(editor, bal_project_get_room(bal_editor_get_project(editor), 1)->value.id);
    bal_paste_cells(editor, text, TRUE);
    assert_cells(room(*state, 1), "..... .ab.. .c... .....");
    bal_paste_cells(editor, text, FALSE);
    assert_cells(bal_editor_get_stamp(editor), "ab c.");

    bal_paste_cells(editor, "3\t\t4\r\n\t5\t\r\n", FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
        bal_paste_cells(editor, refused[i], FALSE);
    assert_cells(bal_editor_get_stamp(editor), "d.e .f.");
}

static void test_stored_stamps_follow_their_tiles(void **state)
{
    BalEditor *editor = ((BalStroke *)*state)->editor;
    take(*state, "ab");
    bal_store_stamp(editor, 9);
    take(*state, "z");
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_swap_tiles(draft, bal_editor_get_room(editor)->tileset, 0, 4);
    bal_editor_apply(editor, draft, "Swap");
    bal_recall_stamp(editor, 9);
    assert_cells(bal_editor_get_stamp(editor), "eb");
}

static void test_a_whole_terrain_has_a_piece_for_every_shape(void **state)
{
    take(*state, "abcdqr efghst ijkl.. mnop..");
    bal_mark_terrain(((BalStroke *)*state)->editor, (BalPoint){0, 0});
    click(*state, &bal_terrain_tool, 0, 1, 1);
    assert_cells(room(*state, 0), "..... .p... ..... .....");
    click(*state, &bal_terrain_tool, SHIFT, 3, 1);
    assert_cells(room(*state, 0), "..... .mno. ..... .....");
    drag(*state, &bal_terrain_tool, 0, (BalPoint){1, 2}, (BalPoint){3, 2});
    assert_cells(room(*state, 0), "..... .abc. .ijk. .....");

    lay(*state, 0, "fffff fffff fffff fffff");
    click(*state, &bal_terrain_tool, CONTROL, 2, 1);
    assert_cells(room(*state, 0), "fqjrf fg.ef fsbtf fffff");
}

static void test_a_terrain_of_two_tiles_keeps_its_grass_on_top(void **state)
{
    take(*state, "g e");
    bal_mark_terrain(((BalStroke *)*state)->editor, (BalPoint){1, 0});
    drag(*state, &bal_terrain_tool, 0, (BalPoint){1, 2}, (BalPoint){3, 2});
    click(*state, &bal_terrain_tool, 0, 2, 1);
    assert_cells(room(*state, 0), "..... ..g.. .geg. .....");
}

static void test_random_takes_every_tile_of_the_stamp(void **state)
{
    take(*state, "abc");
    bal_editor_set_random(((BalStroke *)*state)->editor, TRUE);
    click(*state, &bal_fill_tool, 0, 0, 0);
    g_autofree char *cells = print(room(*state, 0));
    assert_int_equal(strspn(cells, "abc "), strlen(cells));
    assert_true(strchr(cells, 'a') && strchr(cells, 'b') && strchr(cells, 'c'));
    assert_string_not_equal(cells, "abcab abcab abcab abcab");
}

static BalPoint random_cell(GRand *rand, const BalPlayArea *area)
{
    int x = g_rand_int_range(rand, -2, area->width + 2);
    return (BalPoint){x, g_rand_int_range(rand, -2, area->height + 2)};
}

static void stroke_at_random(BalStroke *stroke, GRand *rand)
{
    BalEditor *editor = stroke->editor;
    g_autoptr(BalProject) before = bal_value_ref(bal_editor_get_project(editor));
    const BalTool *tool = bal_tools[g_rand_int_range(rand, 0, (int)g_strv_length((char **)bal_tools))];
    bal_editor_set_tool(editor, tool);
    bal_editor_set_random(editor, g_rand_boolean(rand));
    stroke->crosses_edges = g_rand_boolean(rand);
    bal_stroke_hold_keys(stroke, g_rand_int_range(rand, 0, 4) == 0, stroke->cell.x == 1);
    bal_stroke_move(stroke, random_cell(rand, &before->area));

    g_autoptr(BalProject) ghost = bal_stroke_preview(stroke);
    bal_stroke_press(stroke, tool, stroke->cell);
    assert_true(!ghost || bal_value_equal(ghost, bal_editor_get_project(editor)));
    for (int moves = g_rand_int_range(rand, 0, 3); moves > 0; moves--)
        bal_stroke_move(stroke, random_cell(rand, &before->area));
    if (g_rand_int_range(rand, 0, 8) == 0) {
        bal_stroke_cancel(stroke);
        assert_ptr_equal(bal_editor_get_project(editor), before);
    }
    bal_stroke_release(stroke);

    if (bal_editor_get_project(editor) != before) {
        bal_editor_undo(editor);
        assert_ptr_equal(bal_editor_get_project(editor), before);
        bal_editor_redo(editor);
    }
}

static void command_at_random(BalStroke *stroke, GRand *rand)
{
    static void (*const commands[])(BalEditor * editor) = {
        bal_select_none,    bal_select_none,     bal_invert_selection, bal_delete_selection,     bal_add_room,
        bal_delete_room,    bal_make_start_room, bal_unshare_layout,   bal_number_rooms_by_rows, bal_add_terrain,
        bal_delete_terrain,
    };
    BalEditor *editor = stroke->editor;
    BalPoint place = random_cell(rand, &(BalPlayArea){.width = 2, .height = 2});
    int number = g_rand_int_range(rand, 0, bal_project_count_rooms(bal_editor_get_project(editor)));
    gboolean flag = g_rand_boolean(rand);
    switch (g_rand_int_range(rand, 0, 12)) {
    case 0:
        bal_move_room(editor, place);
        break;
    case 1:
        bal_copy_room(editor, &place, flag);
        break;
    case 2:
        bal_take_layout_of(editor, number);
        break;
    case 3:
        bal_lead_exit(editor, place.x & 3, number - 1, flag);
        break;
    case 4:
        bal_mark_terrain(editor, (BalPoint){place.x + 2, place.y & 3});
        break;
    case 5:
        bal_mirror_cells(editor, flag);
        break;
    case 6:
        bal_store_stamp(editor, place.x + 3);
        break;
    case 7:
        drag(stroke, &bal_pick_tool, 0, (BalPoint){0, 0}, place);
        break;
    default:
        commands[g_rand_int_range(rand, 0, G_N_ELEMENTS(commands))](editor);
        break;
    }
}

static void test_random_work_is_saved_whole_and_undone_byte_for_byte(void **state)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = bal_test_random_project(seed);
        g_autofree char *first = bal_project_to_text(project);
        void *rig = open_project(project);
        BalEditor *editor = ((BalStroke *)rig)->editor;
        for (int step = 0; step < 200; step++) {
            stroke_at_random(rig, rand);
            command_at_random(rig, rand);
        }

        g_autofree char *last = bal_project_to_text(bal_editor_get_project(editor));
        g_autoptr(GBytes) file = g_bytes_new_static(last, strlen(last));
        g_autoptr(GError) error = NULL;
        g_autoptr(BalProject) reread = bal_project_parse(file, &error);
        assert_ok(error);
        assert_true(bal_value_equal(reread->tilesets, bal_editor_get_project(editor)->tilesets));
        assert_true(bal_value_equal(reread->rooms, bal_editor_get_project(editor)->rooms));

        while (bal_history_peek_undo(bal_document_get_history(bal_editor_get_document(editor))))
            bal_editor_undo(editor);
        g_autofree char *undone = bal_project_to_text(bal_editor_get_project(editor));
        assert_string_equal(undone, first);
        tear_down(&rig);
    }
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(test_stamps_are_laid_edge_to_edge_in_one_step),
        TEST(test_lines_and_rectangles),
        TEST(test_fill_stops_at_corners_and_replace_does_not),
        TEST(test_a_stroke_carries_on_into_a_neighbour_that_is_shown),
        TEST(test_selections_combine_and_confine_painting),
        TEST(test_moving_twice_uncovers_what_lay_beneath),
        TEST(test_copy_and_paste),
        TEST(test_stored_stamps_follow_their_tiles),
        TEST(test_a_whole_terrain_has_a_piece_for_every_shape),
        TEST(test_a_terrain_of_two_tiles_keeps_its_grass_on_top),
        TEST(test_random_takes_every_tile_of_the_stamp),
        cmocka_unit_test(test_random_work_is_saved_whole_and_undone_byte_for_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
