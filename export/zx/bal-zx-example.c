/* The Spectrum's example.asm. */
#include "bal-export-z80.h"
#include "bal-zx-target.h"

#include <glib/gi18n.h>

/* A program lies in uncontended RAM if it fits, and else just above BASIC's loader. */
enum { HIGH_ORIGIN = 0x8000, LOW_ORIGIN = 0x6000, HIDDEN_SCREEN = 0xe000, BUFFERS_BYTES = 0x800 };
enum { BANK_STATE_OFFSET = 0x7ff, USUAL_BANK_STATE = 16, BANK_HEADER_BYTES = 3 };

static gboolean pages(const BalPlan *plan)
{
    return plan->banking || bal_techniques_get_stage(&plan->project->techniques) == BAL_STAGE_SHADOW_SCREEN;
}

/* Returns the lowest of the addresses, below which the program must end. */
static int add_buffers(const BalPlan *plan, BalUnit *program)
{
    gboolean has_buffer = bal_techniques_get_stage(&plan->project->techniques) == BAL_STAGE_BUFFER;
    int top = has_buffer ? HIDDEN_SCREEN : G_MAXUINT16 + 1;
    int scratch = (pages(plan) ? BAL_BANK_ADDRESS : top) - BUFFERS_BYTES;
    bal_unit_address(program, "bal_scratch", scratch);
    bal_unit_address(program, "bal_room_buffer", scratch + BAL_MOST_SCRATCH);
    if (pages(plan))
        bal_unit_address(program, "bal_bank_state", scratch + BANK_STATE_OFFSET);
    if (has_buffer)
        bal_unit_address(program, "bal_hidden_screen", HIDDEN_SCREEN);
    return scratch;
}

static void add_bank_header(BalUnit *example, int bank, int bytes)
{
    bal_unit_numbers(example, (const int[]){USUAL_BANK_STATE | bank}, 1, FALSE, 1);
    bal_unit_word(example, NULL, bytes);
}

void bal_zx_list_banks(const BalBanking *banking, BalUnit *unit, gboolean with_rooms)
{
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        g_autofree char *name = bal_bank_get_unit_name(bank);
        if (banking->bytes[bank])
            add_bank_header(unit, bank, banking->bytes[bank]);
        if (banking->bytes[bank] && with_rooms)
            bal_unit_include(unit, name);
    }
    add_bank_header(unit, 0, 0);
}

void bal_zx_add_example(BalPlan *plan, BalUnit *example)
{
    const BalTechniques *techniques = &plan->project->techniques;
    bal_symbols_set(plan->symbols, "BAL_PAGES", pages(plan));
    bal_symbols_set(plan->symbols, "BAL_HAS_BANKS", plan->banking != NULL);
    bal_symbols_set(plan->symbols, "BAL_SCROLLS", techniques->scrolling);
    bal_symbols_set(plan->symbols, "BAL_SLIDES", techniques->slides);
    bal_symbols_set(plan->symbols, "BAL_FADES", techniques->fades);
    int size = plan->budget.bytes + bal_routine_expand(&bal_z80_zx_example, plan->symbols, "", NULL);
    for (int bank = 0; plan->banking && bank < BAL_BANK_COUNT; bank++)
        size += BANK_HEADER_BYTES + plan->banking->bytes[bank];

    bal_unit_comment(example, "A whole program. To make a tape of it: pasmo --tapbas example.asm example.tap");
    int end = add_buffers(plan, example);
    if (LOW_ORIGIN + size > end)
        bal_add_note(plan->notes, _("The example program will not run: it takes %d bytes and has room for %d."), size,
                     end - LOW_ORIGIN);
    bal_unit_origin(example, HIGH_ORIGIN + size <= end ? HIGH_ORIGIN : LOW_ORIGIN);
    bal_unit_routine(example, &bal_z80_zx_example, plan->symbols);
    bal_unit_include(example, "game");
    if (plan->banking) {
        bal_unit_label(example, "bal_example_banks");
        bal_zx_list_banks(plan->banking, example, TRUE);
    }
    bal_unit_entry(example, "bal_example");
}
