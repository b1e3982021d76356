/* The Spectrum's example.asm. */
#include "bal-export-z80.h"
#include "bal-zx-target.h"
#include "zx/tape/bal-bank-tape.h"

#include <glib/gi18n.h>

/* A program lies in uncontended RAM if it fits, and else just above BASIC's loader. */
enum { HIGH_ORIGIN = 0x8000, LOW_ORIGIN = 0x6000 };
enum { BANK_HEADER_BYTES = 3 };

void bal_zx_add_example(BalPlan *plan, BalUnit *example)
{
    const BalTechniques *techniques = &plan->project->techniques;
    bal_symbols_set(plan->symbols, "BAL_PAGES", bal_project_pages(plan->project));
    bal_symbols_set(plan->symbols, "BAL_HAS_BANKS", plan->banking != NULL);
    bal_symbols_set(plan->symbols, "BAL_SCROLLS", techniques->scrolling);
    bal_symbols_set(plan->symbols, "BAL_SLIDES", techniques->slides);
    bal_symbols_set(plan->symbols, "BAL_FADES", techniques->fades);
    int size = plan->budget.bytes + bal_routine_expand(&bal_z80_zx_example, plan->symbols, "", NULL);
    for (int bank = 0; plan->banking && bank < BAL_BANK_COUNT; bank++)
        if (plan->banking->bytes[bank])
            size += BANK_HEADER_BYTES + plan->banking->bytes[bank];
    size += plan->banking ? BANK_HEADER_BYTES : 0;

    bal_unit_comment(example, "A whole program. To make a tape of it: pasmo --tapbas example.asm example.tap");
    bal_memory_define(&plan->memory, example);
    int end = bal_memory_find_floor(&plan->memory, 0);
    if (LOW_ORIGIN + size > end)
        bal_add_note(plan->notes, _("The example program will not run: it takes %d bytes and has room for %d."), size,
                     end - LOW_ORIGIN);
    bal_unit_origin(example, HIGH_ORIGIN + size <= end ? HIGH_ORIGIN : LOW_ORIGIN);
    bal_unit_routine(example, &bal_z80_zx_example, plan->symbols);
    bal_unit_include(example, "game");
    if (plan->banking) {
        bal_unit_label(example, "bal_example_banks");
        const BalListing listing = bal_plan_get_listing(plan);
        bal_zx_list_banks(example, &listing, TRUE);
    }
    bal_unit_rule(example, (BalRule){BAL_RULE_BELOW, {NULL, size}, .limit = end},
                  "the example is too large for the memory below its buffers");
    bal_unit_entry(example, "bal_example");
}
