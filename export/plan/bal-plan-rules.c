/* What the manual asks of the game's addresses, as rules that stop its build. Each stands at the end of the file whose
 * routines need it, since a game may include some files and not others. */
#include "bal-listing.h"

enum { PAGE = 256, END_OF_MEMORY = 0x10000 };

static BalUnit *find_unit(BalPlan *plan, const char *name)
{
    return (BalUnit *)bal_listing_find(&(BalListing){plan->project, plan->units}, name);
}

static void keep_aligned(BalUnit *unit, BalSpan span, int boundary)
{
    if (span.size && boundary)
        bal_unit_rule(unit, (BalRule){BAL_RULE_ALIGNED, span, .limit = boundary}, "%s must lie on a %d-byte boundary",
                      span.name, boundary);
}

static void keep_in_memory(BalUnit *unit, BalSpan span)
{
    if (span.size)
        bal_unit_rule(unit, (BalRule){BAL_RULE_BELOW, span, .limit = END_OF_MEMORY},
                      "the %d bytes of %s run past the end of memory", span.size, span.name);
}

static void keep_unpaged(BalUnit *unit, BalSpan span, const char *title)
{
    if (span.size)
        bal_unit_rule(unit, (BalRule){BAL_RULE_BELOW, span, .limit = BAL_BANK_ADDRESS},
                      "%s must lie wholly below 0xC000, where the banks of the 128K are paged in", title);
}

static void keep_apart(BalUnit *unit, BalSpan span, BalSpan other)
{
    if (span.size && other.size)
        bal_unit_rule(unit, (BalRule){BAL_RULE_APART, span, other, 0}, "the %d bytes of %s overlap %s", span.size,
                      span.name, other.name ? other.name : "the export");
}

void bal_plan_add_rules(BalPlan *plan)
{
    BalStage stage = bal_techniques_get_stage(&plan->project->techniques);
    const BalSpan scratch = {"bal_scratch", plan->scratch_bytes};
    const BalSpan buffer = {"bal_room_buffer", bal_shape_count_cells(&plan->packing->shape)};
    const BalSpan state = {"bal_bank_state", bal_project_pages(plan->project)};
    const BalSpan hidden = {"bal_hidden_screen", stage == BAL_STAGE_BUFFER ? plan->target->hidden_screen_bytes : 0};
    const BalSpan whole = {NULL, plan->budget.bytes};
    BalUnit *rooms = find_unit(plan, "rooms");
    BalUnit *draw = find_unit(plan, "draw");
    BalUnit *game = find_unit(plan, "game");

    keep_aligned(rooms, scratch, PAGE);
    if (state.size) {
        BalUnit *pager = plan->banking ? rooms : draw;
        keep_unpaged(pager, scratch, scratch.name);
        keep_unpaged(pager, buffer, buffer.name);
        keep_unpaged(pager, state, state.name);
        keep_apart(pager, scratch, state);
        keep_apart(pager, buffer, state);
    } else {
        keep_in_memory(rooms, scratch);
        keep_in_memory(rooms, buffer);
    }
    keep_apart(rooms, buffer, scratch);
    if (plan->banking)
        keep_unpaged(rooms, (BalSpan){NULL, plan->budget.rooms_bytes}, "rooms.asm");

    /* A room is unpacked before it is drawn, so the hidden screen may be lent as scratch. */
    keep_aligned(draw, hidden, plan->target->hidden_screen_boundary);
    keep_in_memory(draw, hidden);
    keep_apart(draw, buffer, hidden);

    if (stage == BAL_STAGE_SHADOW_SCREEN)
        keep_unpaged(game, whole, "game.asm");
    keep_apart(game, scratch, whole);
    keep_apart(game, buffer, whole);
    keep_apart(game, hidden, whole);
}
