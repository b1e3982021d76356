/* Our streams and blits against the course's figures and its own Z80 routines. */
#include "bal-encode.h"
#include "bal-import.h"
#include "bal-render.h"
#include "bal-test-cpu.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

/* The course's variables, and where the tests put what they point to. */
enum { VARIABLES = 0x6000, TILES = 0x8000, ATTRIBUTES = 0xa000, STREAM = 0xb000, TILE_COUNT = 8 };
static const char variables[] = "DS_SPRITES equ 0x6000\nDS_ATTRIBS equ 0x6002\nDS_COORD_X equ 0x6004\n"
                                "DS_COORD_Y equ 0x6005\nDS_NUMSPR equ 0x6006\nDS_WIDTH equ 0x6007\n"
                                "DS_HEIGHT equ 0x6008\nDM_SPRITES equ 0x6010\nDM_ATTRIBS equ 0x6012\n"
                                "DM_MAP equ 0x6014\nDM_COORD_X equ 0x6016\nDM_COORD_Y equ 0x6017\n"
                                "DM_WIDTH equ 0x6018\nDM_HEIGHT equ 0x6019\n";

static BalCpu *load_routine(const char *name)
{
    g_autofree char *folder = bal_test_shared_path("course/routines");
    g_autofree char *source = g_strdup_printf("%s include \"%s.asm\"\n%s", variables, name,
                                              strstr(name, "_Cod_") ? " include \"DrawSprite_16x16_LD.asm\"" : "");
    BalCpu *cpu = bal_cpu_new(folder, source);
    bal_cpu_lend(cpu, VARIABLES, 32);
    /* Some of them keep variables among their code. */
    memset(cpu->writable + BAL_CPU_ORIGIN, TRUE, g_bytes_get_size(cpu->code));
    return cpu;
}

static void set_word(BalCpu *cpu, const char *name, int value)
{
    cpu->memory[bal_cpu_symbol(cpu, name)] = value & 0xff;
    cpu->memory[bal_cpu_symbol(cpu, name) + 1] = value >> 8;
}

/* Gives the Z80 a screen of junk, and returns its twin. */
static BalScreen *share_screen(BalCpu *cpu)
{
    BalScreen *screen = bal_screen_new(bal_machines[0]);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    return screen;
}

/* A mask's bytes alternate with the picture's. */
static void store_picture(BalCpu *cpu, int number, const BalPicture *picture, const BalPicture *mask)
{
    int pixels = bal_picture_pixel_bytes(picture);
    int colours = bal_picture_colour_bytes(picture);
    guint8 *at = cpu->memory + TILES + number * pixels * (mask ? 2 : 1);
    for (int i = 0; i < pixels; i++) {
        if (mask)
            *at++ = mask->bytes[i];
        *at++ = picture->bytes[i];
    }
    memcpy(cpu->memory + ATTRIBUTES + number * colours, picture->bytes + pixels, colours);
}

static void test_blits_equal_the_course_s(void **state)
{
    static const struct {
        const char *routine;
        int side; /* 0 for any */
        BalDrawMode mode;
    } rows[] = {
        {"DrawSprite_8x8_LD", 1, BAL_DRAW_LD},       {"DrawSprite_8x8_OR", 1, BAL_DRAW_OR},
        {"DrawSprite_8x8_MASK", 1, BAL_DRAW_MASK},   {"DrawSprite_16x16_LD", 2, BAL_DRAW_LD},
        {"DrawSprite_16x16_MASK", 2, BAL_DRAW_MASK}, {"DrawSprite_MxN_LD", 0, BAL_DRAW_LD},
    };
    bal_test_need_shared();
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(BalCpu) cpu = load_routine(rows[row].routine);
        for (int round = 0; round < 200; round++) {
            int columns = rows[row].side ? rows[row].side : g_rand_int_range(rand, 1, 7);
            int height = rows[row].side ? rows[row].side : g_rand_int_range(rand, 1, 6);
            int x = g_rand_int_range(rand, 0, 33 - columns);
            int y = g_rand_int_range(rand, 0, 25 - height);
            g_autoptr(BalPicture) picture = bal_test_random_picture(rand, columns, height);
            g_autoptr(BalPicture) mask = bal_test_random_picture(rand, columns, height);
            const BalBlit blit = {picture, rows[row].mode == BAL_DRAW_MASK ? mask : NULL, rows[row].mode, round % 2, 0};

            store_picture(cpu, round % TILE_COUNT, picture, blit.mask);
            set_word(cpu, "DS_SPRITES", TILES);
            set_word(cpu, "DS_ATTRIBS", blit.with_colours ? ATTRIBUTES : 0);
            set_word(cpu, "DS_COORD_X", y << 8 | x);
            set_word(cpu, "DS_NUMSPR", round % TILE_COUNT);
            set_word(cpu, "DS_WIDTH", height << 8 | columns);
            g_autoptr(BalScreen) screen = share_screen(cpu);
            bal_screen_blit(screen, &blit, x, y);
            bal_cpu_call(cpu, rows[row].routine, 0);
            assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
        }
    }
}

/* Round 0 is an empty room and round 1 has only vertical runs. */
static BalLayout *make_room(GRand *rand, int round)
{
    BalLayout *layout = bal_layout_new(1, 16, 12);
    for (int cell = 0; cell < 16 * 12; cell++)
        if (round == 1 ? cell % 4 == 0 : g_rand_int_range(rand, 0, 20) < round)
            layout->cells[cell] = (BalCell)g_rand_int_range(rand, 0, TILE_COUNT);
    return layout;
}

static void test_the_course_draws_our_streams(void **state)
{
    static const char *const rows[][2] = {
        {"raw", "DrawMap_16x16"},
        {"basic", "DrawMap_16x16_Cod_Basica"},
        {"horizontal", "DrawMap_16x16_Cod_Horiz"},
        {"vertical", "DrawMap_16x16_Cod_Vert"},
        {"mixed", "DrawMap_16x16_Cod_Mixta"},
        {"mixed-xy", "DrawMap_16x16_Cod_Mixta_XY"},
    };
    bal_test_need_shared();
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 16, 12, 0, 0}, TILE_COUNT, 1);
    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, 0);

    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(BalCpu) cpu = load_routine(rows[row][1]);
        for (int tile = 0; tile < TILE_COUNT; tile++)
            store_picture(cpu, tile, bal_tileset_get_tile(tileset, tile)->picture, NULL);
        for (int round = 0; round <= 20; round++) {
            g_autoptr(BalLayout) room = make_room(rand, round);
            g_autoptr(GBytes) stream = bal_encode(room->cells, 16, 12, rows[row][0], BAL_IGNORE_NONE, NULL);
            memcpy(cpu->memory + STREAM, g_bytes_get_data(stream, NULL), g_bytes_get_size(stream));
            set_word(cpu, "DM_SPRITES", TILES);
            set_word(cpu, "DM_ATTRIBS", ATTRIBUTES);
            set_word(cpu, "DM_MAP", STREAM);
            set_word(cpu, "DM_COORD_X", 0);
            set_word(cpu, "DM_WIDTH", 12 << 8 | 16);
            g_autoptr(BalScreen) screen = share_screen(cpu);
            bal_draw_layout(screen, room, tileset, 0, 0);
            bal_cpu_call(cpu, rows[row][1], 0);
            assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
        }
    }
}

static void test_the_course_s_sizes(void **state)
{
    static const struct {
        const char *file, *encoding;
        gsize bytes;
    } rows[] = {
        {"room_flat.csv", "raw", 192},          {"room_flat.csv", "basic", 106},
        {"room_flat.csv", "horizontal", 87},    {"room_flat.csv", "vertical", 78},
        {"room_flat.csv", "mixed", 72},         {"room_flat.csv", "basic-xy", 71},
        {"room_flat.csv", "horizontal-xy", 70}, {"room_flat.csv", "vertical-xy", 64},
        {"room_flat.csv", "mixed-xy", 60},      {"room_i_shape.csv", "mixed", 22},
    };
    bal_test_need_shared();
    g_autofree char *folder = bal_test_shared_path("course/sokoban");
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autofree char *path = g_build_filename(folder, rows[row].file, NULL);
        g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(BalLayout) room = bal_import_map(path, &(BalImportOptions){.is_raw_room = TRUE}, notes, NULL);
        assert_found(room);
        g_autoptr(GBytes) stream = bal_encode(room->cells, room->width, room->height, rows[row].encoding, 0, NULL);
        assert_int_equal(g_bytes_get_size(stream), rows[row].bytes);
    }
}

/* The size of the best stream for a 4x4 room whose horizontal runs cover exactly `across`. Bit n is cell n. */
static int cost_cover(guint drawn, guint across, int overhead)
{
    int cost = 1 + __builtin_popcount(across) + overhead * MAX(__builtin_popcount(across & ~(across << 1 & 0xeeee)), 1);
    for (int x = 0; x < 4; x++) {
        guint column = drawn & 0x1111U << x;
        int least = G_MAXINT;
        for (guint down = column, round = 0; round == 0 || down != column; down = (down - 1) & column, round++)
            if (!(column & ~across & ~down))
                least = MIN(least, __builtin_popcount(down) + overhead * __builtin_popcount(down & ~(down << 4)));
        cost += least;
    }
    return cost;
}

static void test_mixed_is_optimal(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int round = 0; round < 400; round++) {
        guint drawn = g_rand_int_range(rand, 1, 1 << 16) | (round % 4 < 2 ? 0 : 0x2222);
        int overhead = round % 2 ? 2 : 3;
        int least = cost_cover(drawn, 0, overhead);
        for (guint across = drawn; across; across = (across - 1) & drawn) {
            int cost = cost_cover(drawn, across, overhead);
            least = MIN(least, cost);
        }
        gint16 cells[16];
        for (int cell = 0; cell < 16; cell++)
            cells[cell] = drawn >> cell & 1 ? 1 : -1;
        g_autoptr(GBytes) stream = bal_encode(cells, 4, 4, round % 2 ? "mixed-xy" : "mixed", BAL_IGNORE_NONE, NULL);
        assert_int_equal(g_bytes_get_size(stream), least);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_blits_equal_the_course_s),
        cmocka_unit_test(test_the_course_draws_our_streams),
        cmocka_unit_test(test_the_course_s_sizes),
        cmocka_unit_test(test_mixed_is_optimal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
