/* The course preset under the course's own routines, and SevenuP's byte orders. */
#include "bal-render.h"
#include "toolchains.h"

enum { VARIABLES = 0x6000, TILE_COUNT = 8 };

/* As the chapter does it: look the room up in Mapa, fill in the variables, and call. */
static const char caller[] =
    "DS_SPRITES equ 0x6000\nDS_ATTRIBS equ 0x6002\nDS_COORD_X equ 0x6004\nDS_COORD_Y equ 0x6005\nDS_NUMSPR equ 0x6006\n"
    "DM_SPRITES equ 0x6010\nDM_ATTRIBS equ 0x6012\nDM_MAP equ 0x6014\nDM_COORD_X equ 0x6016\nDM_COORD_Y equ 0x6017\n"
    "DM_WIDTH equ 0x6018\nDM_HEIGHT equ 0x6019\n"
    "MAP_CODIF_HORIZ equ 1\nMAP_CODIF_VERT equ 2\nMAP_CODIF_MIXTA equ 3\n"
    "show: add hl,hl\n ld de,Mapa\n add hl,de\n ld e,(hl)\n inc hl\n ld d,(hl)\n ld (DM_MAP),de\n"
    " ld hl,bal_tiles\n ld (DM_SPRITES),hl\n ld hl,bal_tile_attributes\n ld (DM_ATTRIBS),hl\n"
    " ld hl,0\n ld (DM_COORD_X),hl\n ld hl,BAL_ROOM_HEIGHT * 256 + BAL_ROOM_WIDTH\n ld (DM_WIDTH),hl\n";

/* Rooms 0 to 4 are each smallest in the encoding with that type byte. */
static BalProject *new_course_game(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 16, 12, 0, 0}, TILE_COUNT, 7);
    for (int number = 0; number < 6; number++) {
        BalLayout *layout = bal_project_edit_layout(project, bal_project_get_room(project, number)->layout);
        for (int cell = 0; cell < 16 * 12; cell++) {
            gboolean across = cell / 16 == 3;
            gboolean down = cell % 16 == 5;
            const gboolean drawn[] = {cell % 19, across, down, across || down, cell % 37 == 0, across};
            layout->cells[cell] = drawn[number] ? cell % TILE_COUNT : BAL_CELL_EMPTY;
        }
    }
    bal_project_edit_output(project)->preset = BAL_PRESET_COURSE;
    return project;
}

static BalCpu *draw_with_the_course(const BalProject *project, const char *routine)
{
    static const char *const files[] = {
        "DrawMap_16x16_Codificada", "DrawMap_16x16",           "DrawMap_16x16_Cod_Horiz",
        "DrawMap_16x16_Cod_Vert",   "DrawMap_16x16_Cod_Mixta", "DrawMap_16x16_Cod_Basica",
        "DrawSprite_16x16_LD",
    };
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autofree char *routines = bal_test_shared_path("course/routines");
    g_autoptr(GString) source = g_string_new(caller);
    g_string_append_printf(source, " jp %s\n include \"game.asm\"\n", routine);
    gboolean is_typed = g_str_equal(routine, files[0]);
    for (gsize i = is_typed ? 0 : G_N_ELEMENTS(files) - 1; i < G_N_ELEMENTS(files); i++)
        g_string_append_printf(source, " include \"%s/%s.asm\"\n", routines, files[i]);
    if (!is_typed)
        g_string_append_printf(source, " include \"%s/%s.asm\"\n", routines, routine);

    BalCpu *cpu = bal_cpu_new(folder, source->str);
    bal_cpu_lend(cpu, VARIABLES, 32);
    memset(cpu->writable + BAL_CPU_ORIGIN, TRUE, g_bytes_get_size(cpu->code));
    g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        bal_draw_layout(screen, bal_project_get_layout(project, room), bal_list_at(BalTileset, project->tilesets, 0), 0,
                        0);
        bal_cpu_call(cpu, "show", number);
        assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
    }
    return cpu;
}

static void test_the_course_draws_all_five_types(void **state)
{
    bal_test_need_shared();
    g_autoptr(BalProject) project = new_course_game();
    g_autoptr(BalCpu) cpu = draw_with_the_course(project, "DrawMap_16x16_Codificada");
    for (int type = 0; type < 5; type++)
        assert_int_equal(cpu->memory[bal_cpu_read_word(cpu, bal_cpu_symbol(cpu, "Mapa") + 2 * type)], type);
    assert_int_equal(bal_cpu_symbol(cpu, "bal_room_005"), bal_cpu_symbol(cpu, "bal_room_001"));
    assert_memory_equal(cpu->memory + bal_cpu_symbol(cpu, "Conexiones"), ((guint8[]){255, 1, 255, 255, 0, 2}), 6);
}

static void test_one_encoding_has_no_type_byte(void **state)
{
    bal_test_need_shared();
    g_autoptr(BalProject) project = new_course_game();
    bal_text_set(&bal_project_edit_settings(project)->encoding, "mixed-xy");
    bal_cpu_free(draw_with_the_course(project, "DrawMap_16x16_Cod_Mixta_XY"));
}

static void test_a_record_is_address_exits_title_and_background(void **state)
{
    g_autoptr(BalProject) project = new_course_game();
    project->techniques.in_records = TRUE;
    project->techniques.exits = BAL_EXITS_TWO;
    BalRoom *room = bal_list_edit(&project->rooms, 1);
    bal_text_set(&room->title, "El salón");
    room->background = (BalBackground){
        BAL_BACKGROUND_TILE, bal_tileset_get_tile(bal_list_at(BalTileset, project->tilesets, 0), 2)->value.id, 0, 0};
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);

    int record = bal_cpu_symbol(cpu, "Mapa") + 7;
    assert_int_equal(bal_cpu_read_word(cpu, record), bal_cpu_symbol(cpu, "bal_room_001"));
    assert_memory_equal(cpu->memory + record + 2, ((guint8[]){0, 2}), 2);
    assert_string_equal(cpu->memory + bal_cpu_read_word(cpu, record + 4), "El salon");
    int background = bal_cpu_symbol(cpu, "Fondos") + 6 * cpu->memory[record + 6];
    const BalPicture *picture = bal_tileset_get_tile(bal_list_at(BalTileset, project->tilesets, 0), 2)->picture;
    assert_memory_equal(cpu->memory + bal_cpu_read_word(cpu, background), picture->bytes, 32);
    assert_memory_equal(cpu->memory + bal_cpu_read_word(cpu, background + 2), picture->bytes + 32, 4);
    assert_memory_equal(cpu->memory + background + 4, ((guint8[]){16, 16}), 2);
}

/* The sprite chapter's test picture, as two tiles and as a masked sprite of two frames. */
static BalProject *new_chapter_sprites(void)
{
    static const guint8 cells[] = {1, 128, 2, 64, 4, 32, 8, 16};
    static const guint8 attributes[] = {57, 58, 59, 60, 61, 62, 57, 56};
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 1, 1, 0, 0}, 2, 1);
    BalId sprite = bal_project_add_sprite(project, "test", NULL)->value.id;
    for (int frame = 0; frame < 2; frame++) {
        g_autoptr(BalPicture) picture = bal_picture_new(project->machine, 2, 2);
        g_autoptr(BalPicture) mask = bal_picture_new(project->machine, 2, 2);
        for (int i = 0; i < 32; i++) {
            picture->bytes[i] = cells[frame * 4 + i / 16 * 2 + i % 2];
            mask->bytes[i] = ~picture->bytes[i];
        }
        memcpy(picture->bytes + 32, attributes + 4 * frame, 4);
        bal_project_add_frame(project, sprite, picture, mask, NULL);
        const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, 0);
        bal_value_set(&bal_project_edit_tile(project, tileset->value.id, frame)->picture, picture);
    }
    bal_project_edit_sprite(project, sprite)->mode = BAL_DRAW_MASK;
    bal_project_edit_output(project)->preset = BAL_PRESET_GRAPHICS;
    return project;
}

/* `options` are names and values in turn, and `unit` is "tiles" or "sprites". */
static GBytes *export_graphics(const char *unit, const char *options)
{
    g_autoptr(BalProject) project = new_chapter_sprites();
    g_auto(GStrv) words = g_strsplit(options, "|", -1);
    for (char **word = words; *word; word += 2)
        for (int i = 0; bal_export_get_option(i); i++)
            if (g_str_equal(bal_export_get_option(i)->name, *word))
                assert_true(
                    bal_option_parse(bal_export_get_option(i), word[1], bal_project_edit_output(project), NULL));
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autofree char *source = g_strdup_printf(" include \"%s.asm\"", unit);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, source);
    return g_bytes_ref(cpu->code);
}

/* The numbers of the DEFB lines that follow a label in the chapter. */
static void append_printed(GByteArray *bytes, const char *chapter, const char *label)
{
    const char *at = strstr(chapter, label);
    assert_found(at);
    at += strlen(label);
    for (char *end = NULL; g_str_has_prefix(at, "\n\tDEFB") || *at == ','; at = end) {
        guint8 byte = (guint8)strtol(at + (*at == ',' ? 1 : strlen("\n\tDEFB")), &end, 10);
        g_byte_array_append(bytes, &byte, 1);
    }
}

static void test_the_chapter_s_exports(void **state)
{
    static const struct {
        const char *unit, *options, *labels[2];
    } rows[] = {
        {"tiles", "sort|X char, Char line, Y char|data|gfx", {"\nSprite_Sin_Atributos:"}},
        {"tiles", "data|gfx+attr", {"\nSprite_con_atributos:"}},
        {"tiles", "data|attr", {"\nAtributos:"}},
        {"tiles", "", {"\nSprites:", "\nAtributos:"}},
        {"sprites", "mask|none|data|gfx+attr", {"\nSprite_con_atributos:"}},
        {"sprites", "sort|Mask, X char, Char line, Y char|data|gfx+attr", {"\nSprite_con_mascara_y_atributos:"}},
    };
    bal_test_need_shared();
    g_autofree char *folder = bal_test_shared_path("course");
    g_autoptr(GBytes) chapter = read_bytes(folder, "001_998bbdf4e5eb56d5.txt");
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(GByteArray) expected = g_byte_array_new();
        for (int i = 0; i < 2 && rows[row].labels[i]; i++)
            append_printed(expected, g_bytes_get_data(chapter, NULL), rows[row].labels[i]);
        g_autoptr(GBytes) got = export_graphics(rows[row].unit, rows[row].options);
        assert_int_equal(g_bytes_get_size(got), expected->len);
        assert_memory_equal(g_bytes_get_data(got, NULL), expected->data, expected->len);
    }
}

static void test_the_orders_that_the_chapter_does_not_print(void **state)
{
    static const struct {
        const char *unit, *options;
        int at;
        guint8 bytes[6];
    } rows[] = {
        {"tiles", "sort|line,y,x", 14, {2, 2, 128, 128, 128, 128}},
        {"tiles", "sort|frame,x", 0, {1, 4, 128, 32, 1, 4}},
        {"tiles", "zigzag|yes", 0, {1, 128, 128, 1, 1, 128}},
        {"tiles", "sort|line|zigzag|yes", 5, {1, 1, 1, 128, 128, 128}},
        {"tiles", "data|attr+gfx", 4, {61, 62, 57, 56, 1, 128}},
        {"tiles", "data|gfx+attr|interleave|frame", 31, {64, 57, 58, 59, 60, 4}},
        {"tiles", "data|gfx+attr|interleave|character|sort|line", 6, {1, 1, 57, 128, 128, 128}},
        {"tiles", "data|gfx+attr|interleave|line", 14, {1, 128, 57, 58, 2, 64}},
        {"tiles", "data|attr+gfx|interleave|column|sort|line,y", 16, {2, 2, 58, 60, 128, 128}},
        {"sprites", "mask|after", 0, {1, 254, 128, 127, 1, 254}},
        {"sprites", "sort|x,line,y|mask|after|data|gfx+attr|interleave|column", 31, {64, 57, 58, 59, 60, 254}},
        {"sprites", "sort|x,line,y|data|gfx+attr|interleave|column", 29, {191, 253, 191, 1, 128, 1}},
    };
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(GBytes) got = export_graphics(rows[row].unit, rows[row].options);
        assert_int_equal(g_bytes_get_size(got), g_str_equal(rows[row].unit, "tiles") ? 72 : 136);
        assert_memory_equal((const guint8 *)g_bytes_get_data(got, NULL) + rows[row].at, rows[row].bytes, 6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_course_draws_all_five_types),
        cmocka_unit_test(test_one_encoding_has_no_type_byte),
        cmocka_unit_test(test_a_record_is_address_exits_title_and_background),
        cmocka_unit_test(test_the_chapter_s_exports),
        cmocka_unit_test(test_the_orders_that_the_chapter_does_not_print),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
