/* Blocks of tiles, drawing in the room, and pictures that go to other programs and come back. */
#include "bal-clip-image.h"
#include "bal-convert.h"
#include "bal-group-fit.h"
#include "bal-import-picture.h"
#include "bal-import.h"
#include "bal-mosaic.h"
#include "bal-png.h"
#include "bal-sheet-file.h"
#include "bal-sketch.h"
#include "bal-starter.h"
#include "bal-subject.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-commands.h"
#include "bal-tile-edits.h"
#include "bal-tool.h"

#include <glib/gstdio.h>

static const BalTileset *get_tileset(const BalProject *project)
{
    return bal_list_get(project->tilesets, 0);
}

static const BalPicture *get_picture(const BalProject *project, int number)
{
    return bal_tileset_get_tile(get_tileset(project), number)->picture;
}

static BalLayout *new_row(const BalCell *cells, int count)
{
    BalLayout *row = bal_layout_new(BAL_NO_ID, count, 1);
    memcpy(row->cells, cells, sizeof *cells * count);
    return row;
}

/* Six blank tiles of 8 pixels, in a room of the cells 1 3 1 and an empty one. */
static BalProject *new_project(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){8, 4, 1, 0, 0}, 6, 1);
    memcpy(bal_list_edit_at(BalLayout, &project->layouts, 0)->cells, (BalCell[]){1, 3, 1}, 3 * sizeof(BalCell));
    for (int number = 0; number < 6; number++) {
        BalTile *tile = bal_project_edit_tile(project, get_tileset(project)->value.id, number);
        bal_value_take(&tile->picture, bal_picture_new_blank(project->machine, 1, 1));
        tile->properties = 0;
    }
    return project;
}

static BalEditor *new_editor(const BalProject *project)
{
    g_autoptr(BalDocument) document = bal_document_new(project, "game");
    return bal_editor_new(document);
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

static void a_tile_takes_what_is_drawn_on_any_of_its_copies(void **state)
{
    g_autoptr(BalProject) project = new_project();
    g_autoptr(BalProject) draft = bal_value_copy(project);
    g_autoptr(BalLayout) cells = new_row((BalCell[]){1, 3, 1, BAL_CELL_EMPTY}, 4);
    g_autoptr(BalPicture) before = bal_mosaic_new(cells, get_tileset(project));
    g_autoptr(BalPicture) after = bal_value_copy(before);
    bal_picture_set_pixel(after, 0, 0, 1);
    bal_picture_set_pixel(after, 23, 0, 1);
    bal_picture_set_pixel(after, 30, 0, 1);
    bal_project_draw_mosaic(draft, get_tileset(draft)->value.id, cells, before, after);
    assert_int_equal(get_picture(draft, 1)->bytes[0], 0x81);
    assert_ptr_equal(get_picture(draft, 3), get_picture(project, 3));
}

static void a_moved_block_keeps_its_shape_and_moves_only_what_is_in_its_way(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(19);
    for (int round = 0; round < 500; round++) {
        int count = g_rand_int_range(rand, 1, BAL_MAX_TILES + 1);
        BalCell cells[4];
        for (int i = 0; i < 4; i++)
            cells[i] = (BalCell)g_rand_int_range(rand, count / 2, MIN(count / 2 + 6, count));
        g_autoptr(BalLayout) block = new_row(cells, 4);
        BalCell to[BAL_MAX_TILES];
        gboolean moves[BAL_MAX_TILES];
        gboolean is_taken[BAL_MAX_TILES] = {FALSE};
        bal_block_plan_move(block, count, g_rand_int_range(rand, -8, 9), to);
        bal_block_mark_tiles(block, moves);
        int by = to[cells[0]] - cells[0];
        for (int number = 0; number < count; number++) {
            assert_in_range(to[number], 0, count - 1);
            assert_false(is_taken[to[number]]);
            is_taken[to[number]] = TRUE;
            if (moves[number])
                assert_int_equal(to[number], number + by);
            else if (number - by < 0 || number - by >= count || !moves[number - by])
                assert_int_equal(to[number], number);
        }
    }
}

static void chosen_tiles_are_flagged_moved_and_deleted_in_one_step_each(void **state)
{
    for (int is_the_rooms = FALSE; is_the_rooms <= TRUE; is_the_rooms++) {
        g_autoptr(BalProject) project = new_project();
        BalId id = is_the_rooms
                       ? get_tileset(project)->value.id
                       : bal_project_duplicate_tileset(project, get_tileset(project)->value.id, "", NULL)->value.id;
        BalEditor *editor = new_editor(project);
        bal_editor_show_page(editor, "tiles");
        g_autoptr(BalLayout) block = new_row((BalCell[]){1, BAL_CELL_EMPTY, 3}, 3);
        bal_subject_choose_block(editor, id, block);
        bal_flag_tiles(editor, 2, TRUE);
        bal_move_tile(editor, 2);
        for (int number = 0; number < 6; number++)
            assert_int_equal(bal_tileset_get_tile(bal_subject_get(editor).tileset, number)->properties,
                             number == 2 || number == 4 ? 4 : 0);
        bal_editor_undo(editor);
        g_autoptr(BalLayout) kept = bal_subject_get_block(editor);
        assert_true(bal_value_equal(kept, block));
        bal_delete_tile(editor);
        assert_int_equal(bal_list_length(bal_subject_get(editor).tileset->tiles), 4);
        bal_editor_undo(editor);
        bal_editor_undo(editor);
        assert_ptr_equal(bal_editor_get_project(editor), project);
        close_editor(editor);
    }
}

static void the_pencil_draws_on_the_tiles_of_a_room(void **state)
{
    g_autoptr(BalProject) project = new_project();
    BalEditor *editor = new_editor(project);
    BalStroke stroke = {.editor = editor};
    bal_pencil_get_pen(editor)->values[BAL_FIELD_INK] = 2;
    bal_stroke_move_to_pixel(&stroke, (BalPoint){14, 0});
    bal_stroke_press(&stroke, &bal_pencil_tool, stroke.cell);
    bal_stroke_move_to_pixel(&stroke, (BalPoint){16, 0});
    bal_stroke_move_to_pixel(&stroke, (BalPoint){18, 0});
    bal_stroke_release(&stroke);
    const BalProject *drawn = bal_editor_get_project(editor);
    assert_int_equal(get_picture(drawn, 3)->bytes[0], 0x03);
    assert_int_equal(get_picture(drawn, 1)->bytes[0], 0xe0);

    *bal_pencil_get_pen(editor) = bal_pen_new();
    bal_stroke_press(&stroke, &bal_eyedropper_tool, stroke.cell);
    bal_stroke_release(&stroke);
    assert_int_equal(bal_pencil_get_pen(editor)->values[BAL_FIELD_INK], 2);
    assert_ptr_equal(bal_editor_get_project(editor), drawn);
    bal_editor_undo(editor);
    assert_ptr_equal(bal_editor_get_project(editor), project);
    bal_stroke_clear(&stroke);
    close_editor(editor);
}

static void assert_comes_back(const BalPicture *picture, BalClipUse use)
{
    g_autoptr(BalClip) clip = bal_clip_new(picture, bal_picture_get_rect(picture));
    g_autoptr(BalImage) image = bal_clip_to_image(clip, use);
    g_autoptr(BalPicture) blank = bal_picture_new_blank(picture->machine, picture->columns, picture->rows);
    int recoloured = -1;
    g_autoptr(BalClip) back = bal_clip_from_image(image, &(BalClipTarget){.picture = blank, .use = use}, &recoloured);
    g_autoptr(BalImage) again = bal_clip_to_image(back, use);
    assert_int_equal(recoloured, 0);
    assert_memory_equal(again->pixels, image->pixels, sizeof *image->pixels * image->width * image->height);
}

static BalProject *new_example(const BalMachine *machine)
{
    g_autoptr(BalProject) example = machine->has_clash ? bal_example_project_new() : bal_msx_example_project_new();
    return bal_project_convert(example, machine);
}

static void pictures_look_the_same_after_a_trip_through_the_clipboard(void **state)
{
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        g_autoptr(BalProject) project = new_example(*machine);
        bal_for_each (BalTile, tile, get_tileset(project)->tiles)
            assert_comes_back(tile->picture, BAL_CLIP_SCENERY);
        bal_for_each (BalSprite, sprite, project->sprites) {
            assert_comes_back(bal_list_at(BalFrame, sprite->frames, 0)->picture, BAL_CLIP_FIGURE);
            assert_comes_back(bal_list_at(BalFrame, sprite->frames, 0)->picture, BAL_CLIP_SHAPE);
        }
    }
}

static BalImage *look_at(const BalPicture *picture)
{
    g_autoptr(BalClip) clip = bal_clip_new(picture, bal_picture_get_rect(picture));
    return bal_clip_to_image(clip, BAL_CLIP_SCENERY);
}

/* A dot of the ink's colour in a transparent square, over stripes of ink. */
static void assert_shows_through(const BalMachine *machine, gboolean erases)
{
    enum { SIDE = 11, WIDTH = 3 * BAL_CHAR_SIZE };
    g_autoptr(BalPicture) stripes = bal_picture_new_blank(machine, WIDTH / BAL_CHAR_SIZE, 2);
    BalPen pen = bal_pen_new();
    pen.values[BAL_FIELD_INK] = 2;
    for (int x = 0; x < WIDTH; x += 2)
        bal_picture_paint(stripes, (BalRect){x, 0, 1, 2 * BAL_CHAR_SIZE}, 1, &pen);
    g_autoptr(BalImage) before = look_at(stripes);
    g_autoptr(BalImage) image = bal_image_new(SIDE, SIDE);
    image->pixels[SIDE + 1] = before->pixels[0];
    int recoloured = -1;
    g_autoptr(BalClip) clip =
        bal_clip_from_image(image, &(BalClipTarget){.picture = stripes, .erases = erases}, &recoloured);
    assert_int_equal(recoloured, 0);

    /* Passing over other pixels must not pick them up. */
    g_autoptr(BalSketch) sketch = bal_sketch_new();
    bal_sketch_show(sketch, stripes);
    bal_sketch_paste(sketch, clip);
    for (int left = 0; left <= BAL_CHAR_SIZE; left++) {
        g_autoptr(BalImage) after = look_at(sketch->picture);
        for (int i = 0; i < WIDTH * after->height; i++) {
            gboolean is_erased =
                erases && bal_rect_contains((BalRect){left, 0, SIDE, SIDE}, (BalPoint){i % WIDTH, i / WIDTH});
            assert_int_equal(after->pixels[i], before->pixels[i == WIDTH + left + 1 ? 0 : is_erased ? 1 : i]);
        }
        bal_sketch_transform(sketch, BAL_SHIFT_RIGHT);
    }
}

static void what_is_transparent_leaves_what_is_beneath_unless_told_to_erase(void **state)
{
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        assert_shows_through(*machine, FALSE);
        assert_shows_through(*machine, TRUE);
    }
}

/* Takes the bytes. */
static void save(const char *path, GBytes *png)
{
    assert_true(g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), NULL));
    g_bytes_unref(png);
}

static void assert_sprite_comes_back(const BalProject *project, const BalSprite *sprite, const char *path)
{
    save(path, bal_sprite_to_png(sprite));
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalProject) back =
        bal_import(path, &(BalImportOptions){.into = project, .as = BAL_AS_SPRITES}, report, NULL);
    const BalSprite *twin = bal_list_get(back->sprites, bal_list_length(back->sprites) - 1);
    assert_int_equal(bal_list_length(back->sprites), bal_list_length(project->sprites) + 1);
    assert_int_equal(bal_list_length(twin->frames), bal_list_length(sprite->frames));
    for (int i = 0; i < bal_list_length(sprite->frames); i++) {
        const BalFrame *frame = bal_list_get(sprite->frames, i);
        assert_true(bal_value_equal(bal_list_at(BalFrame, twin->frames, i)->picture, frame->picture));
        assert_true(bal_value_equal(bal_list_at(BalFrame, twin->frames, i)->mask, frame->mask));
    }
}

static void saved_tiles_and_sprites_are_imported_as_they_were(void **state)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "sheet.png", NULL);
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        g_autoptr(BalProject) project = new_example(*machine);
        bal_list_edit_at(BalTileset, &project->tilesets, 0)->columns = 13;
        bal_project_fit_tileset(project, get_tileset(project)->value.id);
        save(path, bal_tileset_to_png(get_tileset(project)));
        g_autoptr(BalImportReport) report = bal_import_report_new();
        g_autoptr(BalTileset) back = bal_import_tileset(path, project, &(BalImportOptions){0}, report, NULL);
        assert_int_equal(back->columns, 13);
        assert_int_equal(bal_list_length(back->tiles), bal_list_length(get_tileset(project)->tiles));
        for (int number = 0; number < bal_list_length(back->tiles); number++)
            assert_true(bal_value_equal(bal_tileset_get_tile(back, number)->picture, get_picture(project, number)));
        assert_sprite_comes_back(project, bal_list_get(project->sprites, 0), path);
    }
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    g_autoptr(BalProject) project = new_project();
    assert_sprite_comes_back(project, bal_test_add_sprite(project, rand, "Tall", (BalPoint){2, 3}), path);

    bal_list_edit_at(BalTileset, &project->tilesets, 0)->columns = 3;
    g_autoptr(BalProject) loaded = bal_test_save_and_load(project);
    assert_int_equal(get_tileset(loaded)->columns, 3);
    g_remove(path);
    g_rmdir(folder);
}

static void a_note_that_does_not_match_its_picture_is_ignored(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 4, 1, 0, 0}, 3, 1);
    g_autoptr(GBytes) png = bal_tileset_to_png(get_tileset(project));
    g_autoptr(BalImage) image = bal_png_decode(png, NULL);
    gsize size = g_bytes_get_size(png);
    for (int round = 0; round < 2000; round++) {
        guint8 *bytes = g_memdup2(g_bytes_get_data(png, NULL), size);
        bytes[g_rand_int_range(rand, 0, (int)size)] = (guint8)g_rand_int(rand);
        g_autoptr(GBytes) spoilt = g_bytes_new_take(bytes, round % 4 ? size : g_rand_int(rand) % size);
        g_autoptr(GPtrArray) pictures = bal_png_recall_pictures(spoilt, image, project->machine, FALSE);
        for (guint i = 0; pictures && i < pictures->len; i++)
            assert_true(bal_pictures_look_alike(pictures->pdata[i], get_picture(project, (int)i)));
    }
    g_autoptr(GPtrArray) whole = bal_png_recall_pictures(png, image, project->machine, FALSE);
    assert_non_null(whole);
    image->pixels[5] ^= 0x80;
    assert_null(bal_png_recall_pictures(png, image, project->machine, FALSE));
}

static void suggested_names_suit_windows(void **state)
{
    static const char *const names[][2] = {
        {"Niño", "Niño.png"},       {"a<b>:\"c/d\\|?*\n", "a-b---c-d-----.png"},
        {"con", "_con.png"},        {"LPT1 .x", "_LPT1 .x.png"},
        {"Console", "Console.png"}, {"  ", "_.png"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = bal_file_name_suggest(names[i][0], ".png");
        assert_string_equal(name, names[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_takes_what_is_drawn_on_any_of_its_copies),
        cmocka_unit_test(a_moved_block_keeps_its_shape_and_moves_only_what_is_in_its_way),
        cmocka_unit_test(chosen_tiles_are_flagged_moved_and_deleted_in_one_step_each),
        cmocka_unit_test(the_pencil_draws_on_the_tiles_of_a_room),
        cmocka_unit_test(pictures_look_the_same_after_a_trip_through_the_clipboard),
        cmocka_unit_test(what_is_transparent_leaves_what_is_beneath_unless_told_to_erase),
        cmocka_unit_test(saved_tiles_and_sprites_are_imported_as_they_were),
        cmocka_unit_test(a_note_that_does_not_match_its_picture_is_ignored),
        cmocka_unit_test(suggested_names_suit_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
