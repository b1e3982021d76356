/* As much of the MSX's VDP as the routines use. It aborts where a real one would go wrong. */
#pragma once

#include "bal-test-cpu.h"

typedef struct {
    guint8 memory[0x20000]; /* zeros at first */
    guint8 registers[64];
    guint8 palette[32];
    gboolean is_v9938;
    int address, palette_at;
    int latch; /* the first of two bytes to port $99, or -1 */
    gint64 latched_at, accessed_at;
    gint64 status_chosen_at;
    int busy_polls; /* until the running command takes effect */
    int moves;      /* HMMM commands so far */
} BalVdp;

/* Puts it behind the Z80's ports. */
BalVdp *bal_vdp_new(BalCpu *cpu, gboolean is_v9938);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalVdp, g_free)
