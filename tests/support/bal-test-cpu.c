#include "bal-test-cpu.h"

#include "bal-test.h"

#include <string.h>
#include <z80ex/z80ex.h>

enum { PAGING_PORT = 0x7ffd, ROM_AND_LOCK_BITS = 0xf0 };
enum { BASIC_IY = 0x5c3a, BASIC_I = 0x3f, MOST_TSTATES = 200 * 1000 * 1000 };

void bal_test_run(const char *folder, const char *const *command)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    /* Given a folder, or descriptors to close, GLib forks, which is slow under ASan. */
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "env", "-C", folder ? folder : ".", NULL);
    g_strv_builder_addv(builder, (const char **)command);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, &output, &errors,
                 &status, &error);
    assert_ok(error);
    if (status != 0)
        g_error("%s failed: %s%s", command[0], output, errors);
}

GHashTable *bal_test_read_symbols(const char *path)
{
    GHashTable *symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *value = strstr(*line, "EQU ");
        if (value)
            g_hash_table_insert(symbols, g_strndup(*line, strcspn(*line, " \t")),
                                GINT_TO_POINTER(g_ascii_strtoll(value + strlen("EQU "), NULL, 16)));
    }
    return symbols;
}

static void scramble(BalCpu *cpu, int start, int size)
{
    guint32 state = g_rand_int(cpu->junk);
    for (guint8 *at = cpu->memory + start, *end = at + size; at < end; at++) {
        state = state * 1664525 + 1013904223;
        *at = state >> 24;
    }
}

BalCpu *bal_cpu_new(const char *folder, const char *source)
{
    return bal_cpu_new_at(folder, source, BAL_CPU_ORIGIN);
}

BalCpu *bal_cpu_new_at(const char *folder, const char *source, int origin)
{
    g_autoptr(BalTestFolder) work = bal_test_folder_new();
    g_autofree char *top = g_build_filename(work, "top.asm", NULL);
    g_autofree char *binary = g_build_filename(work, "top.bin", NULL);
    g_autofree char *symbols = g_build_filename(work, "top.sym", NULL);
    g_autofree char *text = g_strdup_printf("bal_room_buffer: equ %d\nbal_scratch: equ %d\nbal_bank_state: equ "
                                            "%d\nbal_hidden_screen: equ %d\nbal_work: equ %d\n org %d\n%s\n",
                                            BAL_CPU_BUFFER, BAL_CPU_SCRATCH, BAL_CPU_BANK_STATE, BAL_CPU_HIDDEN_SCREEN,
                                            BAL_CPU_SCRATCH, origin, source);
    g_assert_true(g_file_set_contents_full(top, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    bal_test_run(folder, (const char *[]){"pasmo", "--bin", top, binary, symbols, NULL});

    char *code = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(binary, &code, &size, NULL));
    g_assert_cmpuint(size, <=, BAL_CPU_MEMORY - origin);

    BalCpu *cpu = g_new0(BalCpu, 1);
    cpu->code = g_bytes_new_take(code, size);
    cpu->origin = origin;
    cpu->symbols = bal_test_read_symbols(symbols);
    cpu->junk = g_rand_new_with_seed(size);
    scramble(cpu, 0, BAL_CPU_MEMORY);
    memcpy(cpu->memory + origin, code, size);
    bal_cpu_lend(cpu, BAL_CPU_STACK_TOP - BAL_CPU_STACK_BYTES, BAL_CPU_STACK_BYTES);
    return cpu;
}

void bal_cpu_free(BalCpu *cpu)
{
    g_bytes_unref(cpu->code);
    g_hash_table_unref(cpu->symbols);
    g_rand_free(cpu->junk);
    g_free(cpu);
}

int bal_cpu_symbol(const BalCpu *cpu, const char *name)
{
    gpointer value = NULL;
    if (!g_hash_table_lookup_extended(cpu->symbols, name, NULL, &value))
        g_error("The program does not define %s", name);
    return GPOINTER_TO_INT(value);
}

void bal_cpu_lend(BalCpu *cpu, int start, int size)
{
    scramble(cpu, start, size);
    memset(cpu->writable + start, TRUE, size);
}

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *core, Z80EX_WORD at, int is_opcode, void *data)
{
    const BalCpu *cpu = data;
    if (is_opcode && at < cpu->origin)
        g_error("The Z80 runs at $%04X, outside the program", at);
    return cpu->memory[at];
}

static const char *find_label_before(const BalCpu *cpu, int address)
{
    const char *nearest = "";
    int most = 0;
    GHashTableIter symbols;
    g_hash_table_iter_init(&symbols, cpu->symbols);
    for (gpointer name = NULL, value = NULL; g_hash_table_iter_next(&symbols, &name, &value);)
        if (GPOINTER_TO_INT(value) < address && GPOINTER_TO_INT(value) > most) {
            nearest = name;
            most = GPOINTER_TO_INT(value);
        }
    return nearest;
}

static void write_memory(Z80EX_CONTEXT *core, Z80EX_WORD at, Z80EX_BYTE value, void *data)
{
    BalCpu *cpu = data;
    if (!cpu->writable[at])
        g_error("%s writes to $%04X, which is not its own", find_label_before(cpu, z80ex_get_reg(core, regPC)), at);
    cpu->memory[at] = value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *core, Z80EX_WORD port, void *data)
{
    BalCpu *cpu = data;
    return cpu->on_port ? cpu->on_port(cpu, port & 0xff, -1) : 0xff;
}

void bal_cpu_page(BalCpu *cpu, int paging)
{
    memcpy(cpu->banks[cpu->paging & 7], cpu->memory + BAL_CPU_WINDOW, sizeof *cpu->banks);
    memcpy(cpu->memory + BAL_CPU_WINDOW, cpu->banks[paging & 7], sizeof *cpu->banks);
    cpu->paging = cpu->memory[BAL_CPU_BANK_STATE] = paging;
    cpu->writable[BAL_CPU_BANK_STATE] = TRUE;
}

static void write_port(Z80EX_CONTEXT *core, Z80EX_WORD port, Z80EX_BYTE value, void *data)
{
    BalCpu *cpu = data;
    if (cpu->on_port)
        cpu->on_port(cpu, port & 0xff, value);
    if (port != PAGING_PORT)
        return;
    /* An interrupt that pages would put back what it finds there. */
    g_assert_cmpint(cpu->memory[BAL_CPU_BANK_STATE], ==, value);
    g_assert_cmpint(value & ROM_AND_LOCK_BITS, ==, cpu->paging & ROM_AND_LOCK_BITS);
    bal_cpu_page(cpu, value);
}

static int run_to_return(BalCpu *cpu, Z80EX_CONTEXT *core)
{
    int tstates = 0;
    cpu->blind_tstates = 0;
    do {
        if (cpu->on_watch && !z80ex_last_op_type(core) && z80ex_get_reg(core, regPC) == cpu->watched)
            cpu->on_watch(cpu, cpu->watch_data);
        int step = z80ex_step(core);
        tstates += step;
        cpu->clock += step;
        if (z80ex_get_reg(core, regIFF1)) {
            cpu->interruptible_at = cpu->clock;
            Z80EX_WORD top = z80ex_get_reg(core, regSP);
            cpu->memory[(Z80EX_WORD)(top - 1)] = (guint8)tstates;
            cpu->memory[(Z80EX_WORD)(top - 2)] = (guint8)~tstates;
        } else {
            cpu->blind_tstates += step;
        }
        g_assert_cmpint(tstates, <, MOST_TSTATES);
    } while (z80ex_last_op_type(core) || z80ex_get_reg(core, regPC));
    return tstates;
}

int bal_cpu_call(BalCpu *cpu, const char *label, int hl)
{
    BalRegisters registers = {(guint8)g_rand_int(cpu->junk),
                              (guint16)g_rand_int(cpu->junk),
                              hl,
                              (guint16)g_rand_int(cpu->junk),
                              FALSE,
                              FALSE};
    return bal_cpu_call_with(cpu, label, &registers);
}

int bal_cpu_call_with(BalCpu *cpu, const char *label, BalRegisters *registers)
{
    static const Z80_REG_T loose[] = {regAF_, regBC_, regDE_, regHL_, regIX};
    Z80EX_CONTEXT *core =
        z80ex_create(read_memory, cpu, write_memory, cpu, read_port, cpu, write_port, cpu, NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(loose); i++)
        z80ex_set_reg(core, loose[i], (Z80EX_WORD)g_rand_int(cpu->junk));
    cpu->memory[BAL_CPU_STACK_TOP - 1] = cpu->memory[BAL_CPU_STACK_TOP - 2] = 0; /* the return address */
    z80ex_set_reg(core, regSP, BAL_CPU_STACK_TOP - 2);
    z80ex_set_reg(core, regPC, bal_cpu_symbol(cpu, label));
    z80ex_set_reg(core, regAF, registers->a << 8 | (guint8)g_rand_int(cpu->junk));
    z80ex_set_reg(core, regBC, registers->bc);
    z80ex_set_reg(core, regDE, registers->de);
    z80ex_set_reg(core, regHL, registers->hl);
    z80ex_set_reg(core, regIY, BASIC_IY);
    z80ex_set_reg(core, regI, BASIC_I);
    z80ex_set_reg(core, regIFF1, !cpu->interrupts_off);
    z80ex_set_reg(core, regIFF2, !cpu->interrupts_off);

    int paging = cpu->paging;
    int tstates = run_to_return(cpu, core);
    g_assert_cmpint(cpu->paging, ==, paging);
    g_assert_cmpint(z80ex_get_reg(core, regIY), ==, BASIC_IY);
    g_assert_cmpint(z80ex_get_reg(core, regI), ==, BASIC_I);
    g_assert_cmpint(z80ex_get_reg(core, regSP), ==, BAL_CPU_STACK_TOP);
    g_assert_cmpint(z80ex_get_reg(core, regIFF1), ==, !cpu->interrupts_off);
    *registers = (BalRegisters){z80ex_get_reg(core, regAF) >> 8, z80ex_get_reg(core, regBC),
                                z80ex_get_reg(core, regHL),      z80ex_get_reg(core, regDE),
                                z80ex_get_reg(core, regAF) & 1,  z80ex_get_reg(core, regAF) >> 6 & 1};
    z80ex_destroy(core);
    return tstates;
}

void bal_cpu_lend_scratch(BalCpu *cpu)
{
    gboolean has_work = g_hash_table_contains(cpu->symbols, "BAL_WORK_BYTES");
    int size = bal_cpu_symbol(cpu, has_work ? "BAL_WORK_BYTES" : "BAL_SCRATCH_BYTES");
    g_assert_cmpint(size, <=, cpu->origin - BAL_CPU_SCRATCH);
    bal_cpu_lend(cpu, BAL_CPU_SCRATCH, size);
}

int bal_cpu_unpack_room(BalCpu *cpu, int room)
{
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, bal_cpu_symbol(cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend_scratch(cpu);
    return bal_cpu_call(cpu, "bal_unpack_room", room);
}
