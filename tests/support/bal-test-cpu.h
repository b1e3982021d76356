/* Assembles Z80 source with pasmo and runs it on libz80ex, holding every call to the rules of docs/reference/z80.md. */
#pragma once

#include <glib.h>

enum {
    BAL_CPU_SCREEN = 0x4000,
    BAL_CPU_SCREEN_BYTES = 6912,
    BAL_CPU_STACK_TOP = 0x5c00,
    BAL_CPU_STACK_BYTES = 64,
    BAL_CPU_BANK_STATE = 0x5c90,
    BAL_CPU_BUFFER = 0x5ca7,  /* bal_room_buffer: not aligned, so that even a small room crosses a page */
    BAL_CPU_SCRATCH = 0x6000, /* or the work area, which may push the program up */
    BAL_CPU_ORIGIN = 0x6400,
    BAL_CPU_WINDOW = 0xc000, /* where the 128K shows a bank */
    BAL_CPU_HIDDEN_SCREEN = 0xe000,
    BAL_CPU_MEMORY = 0x10000,
};

typedef struct BalCpu BalCpu;
struct BalCpu {
    guint8 memory[BAL_CPU_MEMORY]; /* junk, but for the program */
    guint8 writable[BAL_CPU_MEMORY];
    GBytes *code;
    int origin;
    GHashTable *symbols;
    GRand *junk;
    gboolean interrupts_off; /* how the next call begins, and so must end */
    int blind_tstates;       /* of the last call, that it spent with interrupts off */

    guint8 banks[8][BAL_CPU_MEMORY - BAL_CPU_WINDOW]; /* stale for the one that is paged in */
    int paging;                                       /* as last written to port $7FFD */

    /* Optional: called each time that the Z80 is about to run the instruction at `watched`. */
    void (*on_watch)(BalCpu *cpu, gpointer data);
    int watched;
    gpointer watch_data;

    /* Optional: what lies behind the ports. `value` is -1 for a read. */
    int (*on_port)(BalCpu *cpu, int port, int value);
    gpointer device;
    gint64 clock;            /* the T-states of all calls */
    gint64 interruptible_at; /* when an interrupt could last have come */
};

/* `source` goes at BAL_CPU_ORIGIN, after the addresses that a game must give. It includes from `folder`. */
BalCpu *bal_cpu_new(const char *folder, const char *source);
BalCpu *bal_cpu_new_at(const char *folder, const char *source, int origin);
void bal_cpu_free(BalCpu *cpu);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalCpu, bal_cpu_free)

int bal_cpu_symbol(const BalCpu *cpu, const char *name);

/* Fills a stretch of memory with fresh junk and lets routines write there. At first only the stack is theirs. */
void bal_cpu_lend(BalCpu *cpu, int start, int size);

/* Writes to port $7FFD, and to bal_bank_state. */
void bal_cpu_page(BalCpu *cpu, int paging);

/* Calls a routine with junk in the other registers and returns its T-states. Aborts if it writes where it may not,
 * changes IY, I, SP, the paging or the interrupt state, runs outside the program, or never returns. Whenever interrupts
 * are on, the bytes below SP are overwritten as an interrupt would. */
int bal_cpu_call(BalCpu *cpu, const char *label, int hl);

typedef struct {
    int a, bc, hl, de;
    gboolean carry, zero; /* only come back */
} BalRegisters;

/* The same, with more registers given. They come back as the routine left them. */
int bal_cpu_call_with(BalCpu *cpu, const char *label, BalRegisters *registers);

/* Lends the scratch, or the work area, that the export asks for. */
void bal_cpu_lend_scratch(BalCpu *cpu);

/* Calls bal_unpack_room, lending it that and the buffer. */
int bal_cpu_unpack_room(BalCpu *cpu, int room);

/* Runs a tool, and aborts with what it said unless it succeeds. */
void bal_test_run(const char *folder, const char *const *command);

/* The values in a symbol file of pasmo's, by name. */
GHashTable *bal_test_read_symbols(const char *path);
