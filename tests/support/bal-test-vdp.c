#include "bal-test-vdp.h"

enum { DATA = 0x98, CONTROL, PALETTE, INDIRECT };
enum { BANK = 14, STATUS, PALETTE_INDEX, POINTER, SX = 32, SY = 34, DX = 36, DY = 38, NX = 40, NY = 42, COMMAND = 46 };
enum { HMMM = 0xd0, LINE_BYTES = 128, BANK_BYTES = 0x4000 };

/* Between accesses with the screen on, less the wait that an MSX adds to each instruction. */
enum { TMS_TSTATES = 27, V9938_TSTATES = 15 };

static int read_word(const BalVdp *vdp, int number)
{
    return vdp->registers[number] | vdp->registers[number + 1] << 8;
}

static void move(BalVdp *vdp)
{
    g_assert_cmpint(read_word(vdp, NX) * read_word(vdp, NY), >, 0);
    g_assert_cmpint(MAX(read_word(vdp, SX), read_word(vdp, DX)) + read_word(vdp, NX), <=, 256);
    g_assert_cmpint(MAX(read_word(vdp, SY), read_word(vdp, DY)) + read_word(vdp, NY), <=, 1024);
    for (int y = 0; y < read_word(vdp, NY); y++)
        for (int x = 0; x < read_word(vdp, NX) / 2; x++)
            vdp->memory[(read_word(vdp, DY) + y) * LINE_BYTES + read_word(vdp, DX) / 2 + x] =
                vdp->memory[(read_word(vdp, SY) + y) * LINE_BYTES + read_word(vdp, SX) / 2 + x];
    vdp->moves++;
}

static void set_register(BalCpu *cpu, int number, int value)
{
    BalVdp *vdp = cpu->device;
    g_assert_true(vdp->is_v9938 || number < 8);
    g_assert_true(number < SX || vdp->busy_polls == 0);
    if (number == STATUS && vdp->registers[STATUS])
        g_assert_cmpint(cpu->interruptible_at, <, vdp->status_chosen_at);
    vdp->registers[number] = value;
    if (number == STATUS)
        vdp->status_chosen_at = cpu->clock;
    if (number == PALETTE_INDEX)
        vdp->palette_at = 2 * value;
    if (number == COMMAND) {
        g_assert_cmpint(value, ==, HMMM);
        g_assert_cmpint(vdp->registers[COMMAND - 1], ==, 0);
        vdp->busy_polls = 2;
    }
}

static void write_control(BalCpu *cpu, int value)
{
    BalVdp *vdp = cpu->device;
    if (vdp->latch < 0) {
        vdp->latch = value;
        vdp->latched_at = cpu->clock;
        return;
    }
    g_assert_cmpint(cpu->interruptible_at, <, vdp->latched_at);
    if (value & 0x80)
        set_register(cpu, value & 0x3f, vdp->latch);
    else
        vdp->address = (value & 0x3f) << 8 | vdp->latch;
    vdp->latch = -1;
}

static guint8 *access_memory(BalCpu *cpu)
{
    BalVdp *vdp = cpu->device;
    g_assert_cmpint(cpu->clock - vdp->accessed_at, >=, vdp->is_v9938 ? V9938_TSTATES : TMS_TSTATES);
    vdp->accessed_at = cpu->clock;
    guint8 *byte = &vdp->memory[(vdp->registers[BANK] & 7) * BANK_BYTES + vdp->address];
    vdp->address = (vdp->address + 1) % BANK_BYTES;
    vdp->registers[BANK] += vdp->is_v9938 && vdp->address == 0;
    return byte;
}

static int read_status(BalVdp *vdp)
{
    if (vdp->registers[STATUS] == 2 && vdp->busy_polls > 0 && --vdp->busy_polls == 0)
        move(vdp);
    return 0xfe | (vdp->busy_polls > 0);
}

static int use_port(BalCpu *cpu, int port, int value)
{
    BalVdp *vdp = cpu->device;
    g_assert_true(port >= DATA && port <= (vdp->is_v9938 ? INDIRECT : CONTROL));
    if (value < 0)
        return port == DATA ? *access_memory(cpu) : read_status(vdp);
    if (port == DATA)
        *access_memory(cpu) = value;
    else if (port == CONTROL)
        write_control(cpu, value);
    else if (port == PALETTE)
        vdp->palette[vdp->palette_at++ % sizeof vdp->palette] = value;
    else
        set_register(cpu, vdp->registers[POINTER]++ & 0x3f, value);
    return 0;
}

BalVdp *bal_vdp_new(BalCpu *cpu, gboolean is_v9938)
{
    BalVdp *vdp = g_new0(BalVdp, 1);
    vdp->is_v9938 = is_v9938;
    vdp->latch = -1;
    cpu->device = vdp;
    cpu->on_port = use_port;
    return vdp;
}
