/* What the manual asks of the game's addresses, as rules that stop its build. Each stands at the end of the file whose
 * routines need it, since a game may include some files and not others. */
#include "bal-plan-private.h"

static void keep_aligned(BalUnit *unit, BalSpan span, int boundary)
{
    if (span.size && boundary)
        bal_unit_rule(unit, (BalRule){BAL_RULE_ALIGNED, span, .limit = boundary}, "%s must lie on a %d-byte boundary",
                      span.name, boundary);
}

static void keep_in_memory(BalUnit *unit, BalSpan span, gboolean is_number)
{
    if (span.size)
        bal_unit_rule(unit, (BalRule){BAL_RULE_BELOW, span, .limit = BAL_END_OF_MEMORY, .is_number = is_number},
                      "the %d bytes of %s run past the end of memory", span.size, span.name);
}

static void keep_unpaged(BalUnit *unit, BalSpan span, const char *title, gboolean is_number)
{
    if (span.size)
        bal_unit_rule(unit, (BalRule){BAL_RULE_BELOW, span, .limit = BAL_BANK_ADDRESS, .is_number = is_number},
                      "%s must lie wholly below 0xC000, where the banks of the 128K are paged in", title);
}

static void keep_apart(BalUnit *unit, BalSpan span, BalSpan other)
{
    if (span.size && other.size)
        bal_unit_rule(unit, (BalRule){BAL_RULE_APART, span, .other = other}, "the %d bytes of %s overlap %s", span.size,
                      span.name, other.name ? other.name : "the export");
}

static BalSpan span_of(const BalBuffer *buffer)
{
    return (BalSpan){buffer->label, buffer->size};
}

/* The unit that pages: rooms.asm where rooms lie in banks, and else draw.asm, for the shadow screen. */
static BalUnit *find_pager(BalPlan *plan)
{
    return bal_units_find(plan->units, plan->banking ? "rooms" : "draw");
}

static void keep_each_in_place(BalPlan *plan, const BalBuffer *first, const BalBuffer *end)
{
    for (const BalBuffer *buffer = first; buffer < end; buffer++) {
        gboolean is_number = (buffer->traits & BAL_BUFFER_IS_NUMBER) != 0;
        keep_aligned(bal_units_find(plan->units, buffer->unit), span_of(buffer), buffer->boundary);
        if (buffer->traits & BAL_BUFFER_STAYS_IN_VIEW && bal_project_pages(plan->project))
            keep_unpaged(find_pager(plan), span_of(buffer), buffer->label, is_number);
        else
            keep_in_memory(bal_units_find(plan->units, buffer->unit), span_of(buffer), is_number);
    }
}

/* The system's copy of the port is written while paging, so it must miss the buffers that are in use then. */
static void keep_clear_of_system(BalPlan *plan, const BalBuffer *first, const BalBuffer *end)
{
    for (const BalBuffer *state = first; state < end; state++)
        for (const BalBuffer *buffer = first; state->traits & BAL_BUFFER_IS_SYSTEMS && buffer < end; buffer++)
            if (buffer->traits & BAL_BUFFER_STAYS_IN_VIEW && !(buffer->traits & BAL_BUFFER_IS_SYSTEMS))
                keep_apart(find_pager(plan), span_of(buffer), span_of(state));
}

/* A rule blames the buffer that may lie anywhere, as that is the easier one to move. */
static void keep_pairs_apart(BalPlan *plan, const BalBuffer *first, const BalBuffer *end)
{
    for (const BalBuffer *later = first; later < end; later++)
        for (const BalBuffer *earlier = first; earlier < later; earlier++) {
            if ((earlier->traits | later->traits) & BAL_BUFFER_IS_SYSTEMS ||
                g_strcmp0(later->may_share, earlier->label) == 0)
                continue;
            const BalBuffer *blamed = earlier->traits & BAL_BUFFER_IS_LINKED ? earlier : later;
            keep_apart(bal_units_find(plan->units, later->unit), span_of(blamed),
                       span_of(blamed == later ? earlier : later));
        }
}

void bal_plan_add_rules(BalPlan *plan)
{
    const BalBuffer *first = plan->memory.buffers;
    const BalBuffer *end = first + plan->memory.count;
    keep_each_in_place(plan, first, end);
    keep_clear_of_system(plan, first, end);
    keep_pairs_apart(plan, first, end);

    const BalSpan whole = {NULL, plan->budget.bytes};
    BalUnit *game = bal_units_find(plan->units, "game");
    if (plan->banking)
        keep_unpaged(bal_units_find(plan->units, "rooms"), (BalSpan){NULL, plan->budget.rooms_bytes}, "rooms.asm",
                     FALSE);
    if (bal_techniques_get_stage(&plan->project->techniques) == BAL_STAGE_SHADOW_SCREEN || plan->banked_blocks)
        keep_unpaged(game, whole, "game.asm", FALSE);
    for (const BalBuffer *buffer = first; buffer < end; buffer++)
        if (!(buffer->traits & BAL_BUFFER_IS_SYSTEMS))
            keep_apart(game, span_of(buffer), whole);
}
