/* Blocks of any size, in C and then on a Z80. */
#include "bal-test-cpu.h"
#include "bal-test.h"
#include "bal-zx0.h"

#include <string.h>

typedef enum { BLOCK_BLANK, BLOCK_NOISE, BLOCK_TWO_VALUES, BLOCK_ECHOES, BLOCK_KINDS } BlockKind;

/* The block lies below the program on the Z80, and its packed form after. */
enum { Z80_BLOCK = 0x100, Z80_MOST_BYTES = 0x5000 };

static guint8 *make_block(BlockKind kind, int size)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(size);
    guint8 *bytes = g_malloc0(size);
    for (int at = 0; kind != BLOCK_BLANK && at < size;) {
        bytes[at++] = g_rand_int_range(rand, 0, kind == BLOCK_TWO_VALUES ? 2 : 256);
        int offset = g_rand_int_range(rand, 1, at + 1);
        int length = kind == BLOCK_ECHOES ? (1 << g_rand_int_range(rand, 0, 10)) - 1 : 0;
        for (; length > 0 && at < size; length--, at++)
            bytes[at] = bytes[at - offset];
    }
    return bytes;
}

/* Returns the packed size. */
static int check_round_trip(const guint8 *bytes, int size, BalZx0Format format)
{
    g_autoptr(GBytes) packed = bal_zx0_pack(bytes, size, format);
    g_autofree guint8 *unpacked = g_malloc(size);
    int tstates = bal_zx0_unpack(g_bytes_get_data(packed, NULL), format, unpacked);
    assert_memory_equal(unpacked, bytes, size);
    assert_int_equal(bal_zx0_unpack(g_bytes_get_data(packed, NULL), format, NULL), tstates);
    return (int)g_bytes_get_size(packed);
}

static void test_round_trips(void **state)
{
    static const int sizes[] = {1, 2, 3, 255, 256, 257, 4097};
    for (BlockKind kind = 0; kind < BLOCK_KINDS; kind++)
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            g_autofree guint8 *bytes = make_block(kind, sizes[i]);
            assert_int_equal(check_round_trip(bytes, sizes[i], BAL_ZX0_FORMAT_1),
                             check_round_trip(bytes, sizes[i], BAL_ZX0_FORMAT_2));
        }
}

static void test_largest_blocks(void **state)
{
    enum { SIZE = BAL_ZX0_MOST_BYTES };
    static const int most[BLOCK_KINDS] = {10, SIZE + SIZE / 200, SIZE / 4, SIZE / 10};
    for (BlockKind kind = 0; kind < BLOCK_KINDS; kind++) {
        g_autofree guint8 *bytes = make_block(kind, SIZE);
        assert_in_range(check_round_trip(bytes, SIZE, BAL_ZX0_FORMAT_2), 1, most[kind]);
    }
}

/* One byte further, an offset would read as the end of the stream. */
static void test_furthest_offset(void **state)
{
    enum { FURTHEST = 32640, ECHO = 1000 };
    for (int offset = FURTHEST; offset <= FURTHEST + 1; offset++) {
        g_autofree guint8 *bytes = make_block(BLOCK_NOISE, offset + ECHO);
        memcpy(bytes + offset, bytes, ECHO);
        int size = check_round_trip(bytes, offset + ECHO, BAL_ZX0_FORMAT_2);
        assert_int_equal(size < offset + ECHO / 2, offset == FURTHEST);
    }
}

/* Returns the packed size. */
static int check_on_z80(const guint8 *bytes, int size)
{
    g_autoptr(GBytes) packed = bal_zx0_pack(bytes, size, BAL_ZX0_FORMAT_2);
    gsize packed_size = 0;
    const guint8 *stream = g_bytes_get_data(packed, &packed_size);
    g_autoptr(GString) source = g_string_new(NULL);
    int code_size = bal_zx0_link(source);
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, source->str);
    assert_int_equal(g_bytes_get_size(cpu->code), code_size);

    int start = BAL_CPU_ORIGIN + code_size;
    memcpy(cpu->memory + start, stream, packed_size);
    bal_cpu_lend(cpu, Z80_BLOCK, size);
    BalRegisters registers = {.hl = start, .de = Z80_BLOCK};
    assert_int_equal(bal_cpu_call_with(cpu, "bal_unpack_block", &registers),
                     bal_zx0_unpack(stream, BAL_ZX0_FORMAT_2, NULL));
    assert_memory_equal(cpu->memory + Z80_BLOCK, bytes, size);
    assert_int_equal(registers.hl, start + packed_size);
    assert_int_equal(registers.de, Z80_BLOCK + size);
    return (int)packed_size;
}

static void test_z80(void **state)
{
    static const int sizes[] = {1, 700, Z80_MOST_BYTES};
    for (BlockKind kind = 0; kind < BLOCK_KINDS; kind++)
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            g_autofree guint8 *bytes = make_block(kind, sizes[i]);
            check_on_z80(bytes, sizes[i]);
        }
}

/* The table's first figure is the size that ZX0's own optimal packer reaches, with its routine. */
static void test_real_screens(void **state)
{
    enum { PEER_ROUTINE_BYTES = 68 };
    bal_test_need_shared();
    g_autofree char *folder = bal_test_shared_path("screens");
    g_autofree char *table_path = g_build_filename(folder, "PEERS.tsv", NULL);
    g_autofree char *table = NULL;
    assert_true(g_file_get_contents(table_path, &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", 0);
    assert_true(g_strv_length(rows) > 1);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) columns = g_strsplit(*row, "\t", 0);
        g_autofree char *path = g_build_filename(folder, columns[0], NULL);
        g_autofree char *screen = NULL;
        gsize size = 0;
        assert_true(g_file_get_contents(path, &screen, &size, NULL));
        gint64 optimal = g_ascii_strtoll(columns[1], NULL, 10) - PEER_ROUTINE_BYTES;
        assert_in_range(check_on_z80((guint8 *)screen, (int)size), 1, optimal + 4 + optimal / 250);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_round_trips),     cmocka_unit_test(test_largest_blocks),
        cmocka_unit_test(test_furthest_offset), cmocka_unit_test(test_z80),
        cmocka_unit_test(test_real_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
