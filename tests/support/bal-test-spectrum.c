#include "bal-test-spectrum.h"

#include "bal-encoding.h"
#include "bal-test-export.h"

#include <z80ex/z80ex.h>

enum { FRAMES = 23672, STACK_BYTES = 128, MOST_FRAMES = 2000, HALT = 0x76, KEYS_A_ROW = 5, HEADER_ADDRESS = 14 };
enum { BANKM = 23388, PAGING_PORT = 0x7ffd, BANK_BITS = 7, BASIC_ROM = 16, LD_BYTES = 0x0556, RET = 0xc9, CARRY = 1 };

struct BalSpectrum {
    guint8 memory[BAL_CPU_MEMORY];
    guint8 banks[BAL_BANK_COUNT][BAL_BANK_BYTES]; /* stale for the one that is paged in */
    int bank;
    GBytes *tape;
    const guint8 *block; /* the next on the tape */
    Z80EX_CONTEXT *core;
    GHashTable *symbols;
    char *notes;
    const char *keys;
    int ram, origin;
    int tstates; /* into the frame */
};

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *core, Z80EX_WORD at, int is_opcode, void *data)
{
    const BalSpectrum *spectrum = data;
    if (is_opcode && at == LD_BYTES)
        return RET;
    g_assert_true(!is_opcode || at >= spectrum->origin);
    g_assert_true(!is_opcode || at < BAL_CPU_WINDOW || spectrum->bank == 0);
    return spectrum->memory[at];
}

static void write_memory(Z80EX_CONTEXT *core, Z80EX_WORD at, Z80EX_BYTE value, void *data)
{
    BalSpectrum *spectrum = data;
    gboolean is_screen = at >= BAL_CPU_SCREEN && at < BAL_CPU_SCREEN + BAL_CPU_SCREEN_BYTES;
    if (!is_screen && at != BANKM && (at < spectrum->ram - STACK_BYTES || at >= spectrum->origin))
        g_error("The code before $%04X writes to $%04X, which is not its own", z80ex_get_reg(core, regPC), at);
    spectrum->memory[at] = value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *core, Z80EX_WORD port, void *data)
{
    static const char matrix[] = "^zxcvasdfgqwert1234509876poiuy\nlkjh $mnb";
    int value = 0xff;
    for (const char *key = ((const BalSpectrum *)data)->keys; *key; key++) {
        int index = (int)(strchr(matrix, *key) - matrix);
        if (!(port >> 8 >> index / KEYS_A_ROW & 1))
            value &= ~(1 << index % KEYS_A_ROW);
    }
    return value;
}

static void write_port(Z80EX_CONTEXT *core, Z80EX_WORD port, Z80EX_BYTE value, void *data)
{
    BalSpectrum *spectrum = data;
    if (port != PAGING_PORT)
        return;
    /* The demo relies on this ROM's loader and interrupt, and on the normal screen. */
    g_assert_cmpint(value & ~BANK_BITS, ==, BASIC_ROM);
    /* The interrupt of a +2A pages as this byte says. */
    g_assert_cmpint(value, ==, spectrum->memory[BANKM]);
    memcpy(spectrum->banks[spectrum->bank], spectrum->memory + BAL_CPU_WINDOW, BAL_BANK_BYTES);
    spectrum->bank = value & BANK_BITS;
    memcpy(spectrum->memory + BAL_CPU_WINDOW, spectrum->banks[spectrum->bank], BAL_BANK_BYTES);
}

static int read_word(const guint8 *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

/* Past the loader's two blocks come the code's header and the code. */
static void load(BalSpectrum *spectrum, const guint8 *tape)
{
    /* BASIC, and any loading screen. */
    do
        for (int block = 0; block < 2; block++)
            tape += 2 + read_word(tape);
    while (read_word(tape + 2 + HEADER_ADDRESS) == BAL_CPU_SCREEN);
    spectrum->origin = read_word(tape + 2 + HEADER_ADDRESS);
    tape += 2 + read_word(tape);
    int size = read_word(tape) - 2;
    g_assert_cmpint(spectrum->origin + size, <=, BAL_CPU_MEMORY);
    for (int at = 0; at < BAL_CPU_MEMORY; at++)
        spectrum->memory[at] = (guint8)(at * 73 + at / 251);
    memcpy(spectrum->memory + spectrum->origin, tape + 3, size);
    spectrum->block = tape + 2 + read_word(tape);
}

static gboolean is_tape_over(const BalSpectrum *spectrum)
{
    gsize size = 0;
    const guint8 *tape = g_bytes_get_data(spectrum->tape, &size);
    return spectrum->block == tape + size;
}

/* The ROM's LD-BYTES: A = the block's flag, carry set, IX = where to, DE = how many. It may only fill a bank. */
static void load_bank(BalSpectrum *spectrum)
{
    int af = z80ex_get_reg(spectrum->core, regAF);
    int size = z80ex_get_reg(spectrum->core, regDE);
    g_assert_false(is_tape_over(spectrum));
    g_assert_true(af & CARRY);
    g_assert_cmpint(af >> 8, ==, spectrum->block[2]);
    g_assert_cmpint(size, ==, read_word(spectrum->block) - 2);
    g_assert_cmpint(size, <=, BAL_BANK_BYTES);
    g_assert_cmpint(z80ex_get_reg(spectrum->core, regIX), ==, BAL_CPU_WINDOW);
    g_assert_cmpint(spectrum->bank, !=, 0);
    memcpy(spectrum->memory + BAL_CPU_WINDOW, spectrum->block + 3, size);
    spectrum->block += 2 + read_word(spectrum->block);
}

BalSpectrum *bal_spectrum_new(const BalProject *project)
{
    g_autoptr(BalProject) draft = bal_value_copy(project);
    bal_text_set(&bal_project_edit_settings(draft)->format, "tap");
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BalExportReport) report = bal_export(draft, folder, &error);
    assert_ok(error);
    assert_found(report);

    g_autofree char *tape_path = g_build_filename(folder, "game.tap", NULL);
    g_autofree char *symbols_path = g_build_filename(folder, "game.sym", NULL);
    char *tape = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(tape_path, &tape, &size, NULL));
    BalSpectrum *spectrum = g_new0(BalSpectrum, 1);
    spectrum->tape = g_bytes_new_take(tape, size);
    load(spectrum, (const guint8 *)tape);
    spectrum->notes = g_strjoinv("\n", report->notes);
    spectrum->symbols = bal_test_read_symbols(symbols_path);
    gboolean has_work = bal_spectrum_has_symbol(spectrum, "bal_work");
    spectrum->ram = bal_spectrum_symbol(spectrum, has_work ? "bal_work" : "bal_scratch");
    spectrum->core = z80ex_create(read_memory, spectrum, write_memory, spectrum, read_port, spectrum, write_port,
                                  spectrum, NULL, NULL);
    z80ex_set_reg(spectrum->core, regSP, spectrum->ram);
    z80ex_set_reg(spectrum->core, regPC, spectrum->origin);
    return spectrum;
}

void bal_spectrum_free(BalSpectrum *spectrum)
{
    z80ex_destroy(spectrum->core);
    g_hash_table_unref(spectrum->symbols);
    g_bytes_unref(spectrum->tape);
    g_free(spectrum->notes);
    g_free(spectrum);
}

int bal_spectrum_run(BalSpectrum *spectrum, const char *label, const char *keys)
{
    int goal = bal_spectrum_symbol(spectrum, label);
    int frames = 0;
    int at = z80ex_get_reg(spectrum->core, regPC);
    spectrum->keys = keys;
    do {
        if (at == LD_BYTES)
            load_bank(spectrum);
        if (spectrum->memory[at] == HALT && !z80ex_last_op_type(spectrum->core)) {
            z80ex_set_reg(spectrum->core, regPC, at + 1);
            spectrum->tstates = BAL_FRAME_TSTATES;
        } else {
            spectrum->tstates += z80ex_step(spectrum->core);
        }
        if (spectrum->tstates >= BAL_FRAME_TSTATES) {
            spectrum->tstates -= BAL_FRAME_TSTATES;
            spectrum->memory[FRAMES]++;
            frames++;
            g_assert_cmpint(frames, <, MOST_FRAMES);
        }
        at = z80ex_get_reg(spectrum->core, regPC);
    } while (at != goal);
    g_assert_true(is_tape_over(spectrum));
    return frames;
}

gboolean bal_spectrum_has_symbol(const BalSpectrum *spectrum, const char *name)
{
    return g_hash_table_contains(spectrum->symbols, name);
}

int bal_spectrum_symbol(const BalSpectrum *spectrum, const char *name)
{
    gpointer value = NULL;
    if (!g_hash_table_lookup_extended(spectrum->symbols, name, NULL, &value))
        g_error("The tape does not define %s", name);
    return GPOINTER_TO_INT(value);
}

const guint8 *bal_spectrum_peek(const BalSpectrum *spectrum, int address)
{
    return spectrum->memory + address;
}

const char *bal_spectrum_get_notes(const BalSpectrum *spectrum)
{
    return spectrum->notes;
}
