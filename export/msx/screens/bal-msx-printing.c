/* bal_put_glyph, and the finding of patterns that it shares with partial screens. */
#include "bal-export-z80.h"
#include "bal-msx-screens.h"
#include "bal-store-screens.h"

enum { PAGE = 256, CELL_BYTES = 16 };

void bal_msx_place_scratch(BalPlan *plan)
{
    bal_symbols_set(plan->symbols, "BAL_AT_BAND", (plan->work.bytes + PAGE - 1) / PAGE * PAGE);
}

void bal_msx_use_scratch(BalPlan *plan, int bytes)
{
    if (plan->project->settings->packs_all)
        bal_plan_use_work(plan, bal_symbols_get(plan->symbols, "BAL_AT_BAND") + bytes, 0);
    else
        plan->drawing_scratch = MAX(plan->drawing_scratch, bytes);
}

void bal_msx_add_slots(BalPlan *plan, BalUnit *unit)
{
    gboolean has_partial = FALSE;
    bal_for_each (BalScreenArt, art, plan->project->screens)
        has_partial |= !bal_screen_art_is_whole(art);
    int start = bal_symbols_get(plan->symbols, "BAL_AT_BAND");
    int cell = has_partial ? BAL_MSX_SMALL_BAND_BYTES : PAGE;
    bal_symbols_set(plan->symbols, "BAL_AT_CELL", start + cell);
    bal_symbols_set(plan->symbols, "BAL_AT_SLOTS", start + (has_partial ? cell + CELL_BYTES : 0));
    bal_msx_use_scratch(plan, has_partial ? BAL_MSX_BAND_BYTES : cell + CELL_BYTES);
    bal_unit_routine(unit, &bal_z80_msx_slots, plan->symbols);
}

void bal_msx_add_glyph_drawing(BalPlan *plan, BalUnit *text)
{
    if (bal_msx_has_pages(plan)) {
        bal_unit_routine(text, &bal_z80_msx_page_glyph, plan->symbols);
        return;
    }
    int first = 0;
    for (guint i = 0; i < plan->stores->len; i++)
        first = MAX(first, bal_store_count_slots(plan->stores->pdata[i]));
    /* Where none is spare, the last are the first to be taken anyway. */
    bal_symbols_set(plan->symbols, "BAL_FIRST_SPARE", MIN(first, BAL_PATTERN_COUNT - BAL_GROUP_SIZE));
    bal_msx_place_scratch(plan);
    bal_msx_add_slots(plan, text);
    bal_unit_routine(text, &bal_z80_msx_name_glyph, plan->symbols);
}
