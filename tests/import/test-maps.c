#include "bal-import.h"
#include "bal-test.h"
#include "bal-world.h"

#include <string.h>

typedef struct {
    BalProject *project;
    char *notes;
    GError *error;
} Outcome;

static void outcome_clear(Outcome *outcome)
{
    bal_value_unref(outcome->project);
    g_free(outcome->notes);
    g_clear_error(&outcome->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* Rooms are 3x2 unless the options say otherwise. */
static Outcome import_text(const char *text, BalImportOptions options)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *path = g_build_filename(folder, "map.csv", NULL);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    if (!options.room_width) {
        options.room_width = 3;
        options.room_height = 2;
    }

    Outcome outcome = {0};
    g_autoptr(BalImportReport) report = bal_import_report_new();
    outcome.project = bal_import(path, &options, report, &outcome.error);
    g_ptr_array_add(report->notes, NULL);
    outcome.notes = g_strjoinv("\n", (GStrv)report->notes->pdata);
    return outcome;
}

static void assert_room(const Outcome *outcome, int number, const char *expected)
{
    assert_ok(outcome->error);
    const BalLayout *layout = bal_project_get_layout(outcome->project, bal_project_get_room(outcome->project, number));
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int i = 0; i < layout->width * layout->height; i++)
        g_string_append_printf(cells, "%s%d", i ? " " : "", layout->cells[i]);
    assert_string_equal(cells->str, expected);
}

static void every_way_of_writing_a_map_gives_the_same_cells(void **state)
{
    static const char *const texts[] = {
        "0,1,27\n-1,10,255\n",
        "0,1,27\r-1,10,255",
        "\xEF\xBB\xBF\x30,1,27\r\n-1,10,255\r\n",
        "0;1;27;\n-1;10;255;\n",
        "0\t1\t27\n-1\t10\t255\n",
        "   0   1  27 \n  -1  10 255 \n",
        "0 | 1 | 27\n-1 | 10 | 255\n",
        "\"0\",\"1\",\"27\"\n\"-1\",\"10\",\"255\"\n",
        "\"0,1,27\"\n\"-1,10,255\"\n",
        "\n\n0, 1, 27,,\n\n-1, 10, 255,,\n,,,,\n\n",
        "# 1,2,3\n0,1,27 // top\n; the floor\n-1,10,255 ; caf\xE9\n",
        "#00,0x01,$1B\n-1,0Ah,&HFF\n",
        "#0,#1,#1B\n#1 is the floor\n-1,#A,#FF\n",
        "000,%1,11011b\n-1.0,010,+255\n",
        "\xEF\xBB\xBF DEFB 0,1,27\r\n DEFB -1,10,255\r\n",
        "; db 9\nroom:\ntop: db 0, 1, $1b, ; roof\nfloor\t.byte -1,0Ah,#FF\n",
        "WALL equ 27\n .db #0x00,1,WALL // roof\n db -1,10,255\x1a",
        " db 0,1,27 ; /* top\n/*\n db 9,9,9\n*/ db -1,10,255\n",
        "char map[2][3] = {{0,1,27},\n{-1,10,255}};",
        "0.0e+00 1.0e+00 2.7e+01\n-1.0e+00\u00a010 255\n",
        "[0, 1, 27],\n[-1, 10, 255]\n",
        "#define W 3\nconst char map[2][W] = { 0, 1,\n 033, -1, /* a\n b */ 0xA, 255u, };\n",
        "unsigned char map[] = // rows\n{{0,0b1,27},{-1,10,255}};",
        "DIM map(1,2) AS BYTE => { _\n {0,1,27}, _\n {-1,10,255} _\n}",
        "10 REM DATA 9\n20 DATA 0,BIN 1,\"27\": REM top\n30 data -1,&HA,&B11111111 ' floor\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(Outcome) outcome = import_text(texts[i], (BalImportOptions){0});
        assert_room(&outcome, 0, "0 1 27 -1 10 255");
        assert_int_equal(bal_project_count_rooms(outcome.project), 1);
        assert_string_equal(outcome.notes, "");
    }
}

static void a_short_row_in_c_ends_in_zeros(void **state)
{
    g_auto(Outcome) outcome = import_text("char map[2][3] = {{0}, {7, 8}};", (BalImportOptions){0});
    assert_room(&outcome, 0, "0 0 0 7 8 0");
}

static void lines_that_are_left_out_are_listed(void **state)
{
    static const char *const cases[][2] = {
        {"Level 1\n0,1,2\n3,4,5\n", "map.csv: line 1 is not a row"},
        {"Data-set 2\nThe byte map,,\n0,1,2\n3,4,5\n", "map.csv: lines 1, 2 are not rows"},
        {"sep=;\nA;B;C\n0;1;2\n3;4;5\n", "map.csv: lines 1, 2 are not rows"},
        {" db 0,1,2\n dw 3,0\n db 3,4,5\n", "map.csv: line 2 is not a row"},
        {" db 0,1,2\n dup 2\n nop\n edup\n db 3,4,5\n", "map.csv: lines 2, 4 are not rows"},
        {"1 DATA 0,1,2\n2 PRINT \"a:DATA 9\"\n3 DATA 3,4,5\n", "map.csv: line 2 is not a row"},
        {"char a[] = {\n0,1,2,\n3,4,5};\nint b;", "map.csv: line 4 is not a row"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Outcome) outcome = import_text(cases[i][0], (BalImportOptions){0});
        assert_room(&outcome, 0, "0 1 2 3 4 5");
        assert_contains(outcome.notes, cases[i][1]);
    }
}

static void a_fault_is_named_with_its_file_and_place(void **state)
{
    static const char *const cases[][2] = {
        {"0,1,2\r\n\r\n3,4\r\n", "map.csv: line 3 has 2 cells, but line 1 has 3"},
        {"0,1,2\n3,300,5\n", "map.csv: line 2, column 2: tile 300 is over the limit of 255"},
        {"1,256\n", "--first-id 1"},
        {"1,99999999999999999999999\n", "is over the limit"},
        {"1,-2\n", "--empty"},
        {"1,2147483651\n", "flipped"},
        {"1,-2147483645\n", "flipped"},
        {"1,,2\n", "line 1, column 2: the cell is blank"},
        {"O,1,2\n3,4,5\n", "line 1, column 1: “O” is not a tile number"},
        {"#N/A,1,2\n3,4,5\n", "line 1, column 1: “#N/A” is not a tile number"},
        {"FF,FF,FF\n00,01,02\n", "line 1, column 1: “FF” is not a number; write hex with $"},
        {"00,0B,02\n", "column 2: “0B” is not a number"},
        {"1,5;2,0\n", "“1,5” is not a tile number"},
        {"0,1,2\nRoom two\n", "line 2, column 1"},
        {"0,%s%n\n", "“%s%n” is not a tile number"},
        {" db 1,WALL\n", "line 1, column 2: “WALL” is not a tile number"},
        {"0,1,2,3,4,5\n", "line 1 holds all 6 cells, so use --map-width"},
        {"\nchar a[] = {1,2,\n3,4,\n", "ends inside the array that begins on line 2"},
        {"char a[] = {1,2};\nchar b[] = {3};", "--layer can choose: “a”, “b”"},
        {"0\t\t2\n3\t\t5\n", "line 1, column 2: the cell is blank"},
        {" db 0,1,2\n<<<<<<< HEAD\n db 3,4,5\n=======\n db 3,4,6\n>>>>>>> b\n", "map.csv: line 2: a merge conflict"},
        {" if A\n db 0,1,2\n else\n db 3,4,5\n endif\n", "line 3: conditions and repetitions are not followed"},
        {" db 0,1,2\n REPT 2\n db 3,4,5\n ENDM\n", "line 2: conditions and repetitions"},
        {"char a[] = {\n0,1,2,\n#if A\n3,4,5\n#endif\n};", "line 3: conditions and repetitions"},
        {"", "map.csv: holds no rows"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Outcome) outcome = import_text(cases[i][0], (BalImportOptions){0});
        assert_null(outcome.project);
        assert_found(outcome.error);
        assert_contains(outcome.error->message, cases[i][1]);
    }
}

static void numbers_shift_only_when_asked(void **state)
{
    g_auto(Outcome) kept = import_text("1,2,3\n4,5,255\n", (BalImportOptions){0});
    assert_room(&kept, 0, "1 2 3 4 5 255");
    assert_contains(kept.notes, "--first-id 1");

    g_auto(Outcome) shifted =
        import_text("2,2,0\n-1,255,256\n",
                    (BalImportOptions){.has_first_id = TRUE, .first_id = 1, .has_empty_id = TRUE, .empty_id = 255});
    assert_room(&shifted, 0, "1 1 -1 -1 -1 255");
    assert_string_equal(shifted.notes, "");
}

static void a_map_width_makes_rows_of_any_lines(void **state)
{
    g_auto(Outcome) flowed = import_text("0,1,2,3\n4\n5\n", (BalImportOptions){.map_width = 3});
    assert_room(&flowed, 0, "0 1 2 3 4 5");

    g_auto(Outcome) uneven = import_text("0,1,2,3\n", (BalImportOptions){.map_width = 3});
    assert_found(uneven.error);
    assert_contains(uneven.error->message, "4 cells are not whole rows of 3");
}

static void one_table_can_be_chosen(void **state)
{
    g_auto(Outcome) outcome =
        import_text("name: db \"x\"\nroom: db 0,1,2\n defs 3,7\n", (BalImportOptions){.layer = "room"});
    assert_room(&outcome, 0, "0 1 2 7 7 7");
    assert_contains(outcome.notes, "tables left out: “name”");
}

static void rooms_go_by_rows_on_the_grid_and_are_padded(void **state)
{
    g_auto(Outcome) outcome = import_text("0,1,2,3\n4,5,6,7\n8,9,10,11\n", (BalImportOptions){0});
    assert_room(&outcome, 0, "0 1 2 4 5 6");
    assert_room(&outcome, 1, "3 -1 -1 7 -1 -1");
    assert_room(&outcome, 2, "8 9 10 -1 -1 -1");
    assert_room(&outcome, 3, "11 -1 -1 -1 -1 -1");
    assert_contains(outcome.notes, "pad it to 6x4");

    g_autoptr(BalWorld) world = bal_world_new(outcome.project);
    assert_int_equal(bal_world_exit(world, 0, BAL_DOWN), 2);
    assert_int_equal(bal_world_exit(world, 3, BAL_LEFT), 2);
    assert_int_equal(bal_world_exit(world, 1, BAL_RIGHT), BAL_NO_ROOM);
    assert_int_equal(outcome.project->start_room, bal_project_get_room(outcome.project, 0)->value.id);
}

static void no_two_placeholders_have_the_same_pixels(void **state)
{
    for (int size = 8; size <= 32; size *= 2) {
        g_auto(Outcome) outcome = import_text("0,255\n", (BalImportOptions){.tile_size = size});
        assert_ok(outcome.error);
        const BalTileset *tileset = bal_list_get(outcome.project->tilesets, 0);
        assert_int_equal(bal_list_length(tileset->tiles), 256);
        for (int one = 0; one < 256; one++)
            for (int other = 0; other < one; other++)
                assert_true(memcmp(bal_tileset_get_tile(tileset, one)->picture->bytes,
                                   bal_tileset_get_tile(tileset, other)->picture->bytes, size * size / 8) != 0);
    }
}

static void assert_too_many_cells(int count, const char *message)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_len(text, "0,", 2);
    g_auto(Outcome) outcome = import_text(text->str, (BalImportOptions){.room_width = 1, .room_height = 1});
    assert_found(outcome.error);
    assert_contains(outcome.error->message, message);
}

static void limits_are_named(void **state)
{
    assert_too_many_cells(BAL_MAX_ROOMS + 1, "makes 4097 rooms of 1x1; a project holds at most 4096");
    assert_too_many_cells(BAL_MAX_MAP_CELLS + 1, "limit of 4000000 cells");
}

static void damaged_xml_is_quoted_in_valid_text(void **state)
{
    g_auto(Outcome) outcome = import_text("<map \xff\xfe=\"1\"/>", (BalImportOptions){0});
    assert_found(outcome.error);
    assert_true(g_utf8_validate(outcome.error->message, -1, NULL));
}

static void scrambled_text_gives_a_project_or_an_error(void **state)
{
    static const char *const pieces[] = {"0",  "7", "255", "-1", ",", ",",    ";", " ", "\t", "\n",
                                         "\r", "#", "$",   "\"", "/", " db ", ":", "h", "b",  "\xff"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int round = 0; round < 500; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = g_rand_int_range(rand, 1, 10); i > 0; i--)
            g_string_append(text, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
        g_auto(Outcome) outcome = import_text(text->str, (BalImportOptions){0});
        assert_true(!outcome.project != !outcome.error);
        assert_true(!outcome.error || g_utf8_validate(outcome.error->message, -1, NULL));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_a_map_gives_the_same_cells),
        cmocka_unit_test(a_short_row_in_c_ends_in_zeros),
        cmocka_unit_test(lines_that_are_left_out_are_listed),
        cmocka_unit_test(a_fault_is_named_with_its_file_and_place),
        cmocka_unit_test(numbers_shift_only_when_asked),
        cmocka_unit_test(a_map_width_makes_rows_of_any_lines),
        cmocka_unit_test(one_table_can_be_chosen),
        cmocka_unit_test(rooms_go_by_rows_on_the_grid_and_are_padded),
        cmocka_unit_test(no_two_placeholders_have_the_same_pixels),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(damaged_xml_is_quoted_in_valid_text),
        cmocka_unit_test(scrambled_text_gives_a_project_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
