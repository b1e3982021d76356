#include "bal-asset-commands.h"
#include "bal-project-file.h"
#include "bal-sprite-commands.h"
#include "bal-sprite-edits.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

#define LINES(...) ((const guint8[BAL_CHAR_SIZE]){__VA_ARGS__})
#define RING LINES(0, 0, 0x38, 0x28, 0x38, 0, 0, 0)

static void add_sprite(BalEditor *editor)
{
    bal_add_asset(editor, &bal_sprite_kind);
}

static void duplicate_sprite(BalEditor *editor)
{
    bal_duplicate_asset(editor, &bal_sprite_kind);
}

static void delete_sprite(BalEditor *editor)
{
    bal_delete_asset(editor, &bal_sprite_kind);
}

static void move_sprite(BalEditor *editor, int by)
{
    bal_move_asset(editor, &bal_sprite_kind, by);
}

/* With one blank sprite of 8x8, on the Sprites page. */
static int set_up(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 8, 4, 0, 0}, 1, 1);
    g_autoptr(BalDocument) document = bal_document_new(project, "");
    BalEditor *editor = *state = bal_editor_new(document);
    bal_editor_show_page(editor, "sprites");
    add_sprite(editor);
    bal_resize_sprite(editor, 1, 1);
    return 0;
}

static int tear_down(void **state)
{
    g_object_unref(*state);
    return 0;
}

static BalPicture *new_cell(const guint8 *lines)
{
    BalPicture *picture = bal_picture_new(bal_machines[0], 1, 1);
    memcpy(picture->bytes, lines, BAL_CHAR_SIZE);
    return picture;
}

static void draw(BalEditor *editor, const guint8 *lines, const BalTransform *transform)
{
    g_autoptr(BalPicture) picture = new_cell(lines);
    bal_draw_frame(editor, picture, transform, "", 0);
}

static void cover(BalEditor *editor, const guint8 *lines)
{
    g_autoptr(BalPicture) picture = new_cell(lines);
    g_autoptr(BalPicture) mask = bal_mask_invert(picture);
    bal_draw_mask(editor, mask, "", 0);
}

static void assert_covers(BalEditor *editor, const guint8 *lines)
{
    g_autoptr(BalPicture) covered = bal_mask_invert(bal_get_chosen_frame(editor)->mask);
    assert_memory_equal(covered->bytes, lines, BAL_CHAR_SIZE);
}

static void a_made_mask_follows_the_drawing_in_its_own_way(void **state)
{
    BalEditor *editor = *state;
    draw(editor, RING, NULL);
    assert_covers(editor, LINES(0, 0x7c, 0x7c, 0x7c, 0x7c, 0x7c, 0, 0));
    bal_make_masks(editor, FALSE);
    assert_covers(editor, LINES(0, 0, 0x38, 0x38, 0x38, 0, 0, 0));

    /* What is open to the frame's edge is outside. */
    draw(editor, LINES(0xa7, 0xe5, 0x07), NULL);
    assert_covers(editor, LINES(0xa7, 0xe7, 0x07));
    bal_grow_masks(editor, FALSE);
    draw(editor, LINES(0x80), NULL);
    assert_covers(editor, LINES(0xc0, 0xc0));
}

static void a_drawn_mask_stays_but_is_mirrored_and_resized_with_its_frame(void **state)
{
    BalEditor *editor = *state;
    cover(editor, LINES(0xf0, 0x80));
    draw(editor, LINES(0xc0), NULL);
    assert_covers(editor, LINES(0xf0, 0x80));
    draw(editor, LINES(0x03), &(BalTransform){BAL_MIRROR_ACROSS});
    assert_covers(editor, LINES(0x0f, 0x01));
    bal_resize_sprite(editor, 2, 3);
    assert_covers(editor, LINES(0x0f, 0, 0x01, 0));
}

static void cycles_keep_their_frames_as_others_come_and_go(void **state)
{
    BalEditor *editor = *state;
    for (int i = 0; i < 3; i++)
        bal_add_frame(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    const BalCycle cycles[BAL_DIRECTION_COUNT] = {{0, 2}, {2, 2}, {3, 1}, {0, 0}};
    memcpy(bal_edit_chosen_sprite(editor, draft)->cycles, cycles, sizeof cycles);
    bal_editor_apply(editor, draft, "");

    bal_choose_frame(editor, 1);
    bal_duplicate_frame(editor);
    const BalCycle longer[BAL_DIRECTION_COUNT] = {{0, 3}, {3, 2}, {4, 1}, {0, 0}};
    assert_memory_equal(bal_editor_get_sprite(editor)->cycles, longer, sizeof longer);
    bal_delete_frame(editor);
    assert_memory_equal(bal_editor_get_sprite(editor)->cycles, cycles, sizeof cycles);
}

static void undo_comes_back_to_the_sprite_the_frame_and_the_mask(void **state)
{
    BalEditor *editor = *state;
    BalId first = bal_editor_get_sprite(editor)->value.id;
    bal_add_sample_sprite(editor);
    BalId second = bal_editor_get_sprite(editor)->value.id;
    bal_choose_frame(editor, 1);
    bal_grow_masks(editor, FALSE);
    bal_choose_sprite(editor, first);

    bal_editor_undo(editor);
    BalSpriteChoice choice = bal_editor_get_sprite_choice(editor);
    assert_memory_equal(&choice, &((BalSpriteChoice){second, 1, BAL_VIEW_MASK}), sizeof choice);
    assert_int_equal(bal_editor_get_project(editor)->play.hero, first);
}

static void run_command(BalEditor *editor, GRand *rand)
{
    static void (*const plain[])(BalEditor * editor) = {
        add_sprite,    bal_add_sample_sprite, duplicate_sprite, delete_sprite,   delete_sprite,
        bal_add_frame, bal_duplicate_frame,   bal_delete_frame, bal_editor_undo, bal_editor_redo,
    };
    static void (*const with_number[])(BalEditor * editor, int number) = {bal_choose_frame, bal_move_frame, move_sprite,
                                                                          bal_grow_masks};
    int kind = g_rand_int_range(rand, 0, 10);
    if (!bal_editor_get_sprite(editor))
        add_sprite(editor);
    else if (kind < 6)
        plain[g_rand_int_range(rand, 0, G_N_ELEMENTS(plain))](editor);
    else if (kind < 9)
        with_number[g_rand_int_range(rand, 0, G_N_ELEMENTS(with_number))](editor, g_rand_int_range(rand, -2, 3));
    else
        bal_resize_sprite(editor, g_rand_int_range(rand, 1, 4), g_rand_int_range(rand, 1, 4));
}

static void random_commands_leave_a_project_that_loads_as_it_was_saved(void **state)
{
    BalEditor *editor = *state;
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    for (int round = 0; round < 15; round++) {
        for (int i = 0; i < 10; i++)
            run_command(editor, rand);
        g_autofree char *text = bal_project_to_text(bal_editor_get_project(editor));
        g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
        g_autoptr(GError) error = NULL;
        g_autoptr(BalProject) loaded = bal_project_parse(bytes, &error);
        assert_ok(error);
        assert_true(bal_value_equal(loaded->sprites, bal_editor_get_project(editor)->sprites));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_made_mask_follows_the_drawing_in_its_own_way, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_drawn_mask_stays_but_is_mirrored_and_resized_with_its_frame, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(cycles_keep_their_frames_as_others_come_and_go, set_up, tear_down),
        cmocka_unit_test_setup_teardown(undo_comes_back_to_the_sprite_the_frame_and_the_mask, set_up, tear_down),
        cmocka_unit_test_setup_teardown(random_commands_leave_a_project_that_loads_as_it_was_saved, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
