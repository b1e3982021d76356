/* screens.asm on the MSX: each screen in the smallest form that shows in time, with the decoders counted. */
#include "bal-msx-screens.h"

#include "bal-blocks.h"
#include "bal-export-z80.h"
#include "bal-msx-transfers.h"

#include <glib/gi18n.h>

enum { MOST_TRANSFERS = 9, LAYOUT_COUNT = 2, ENTRY_TSTATES = 1200 };

/* What each way adds to bal_show_screen; and the least that a byte takes directly, where packing it pays. */
enum { BANDS_BYTES = 15, DIRECT_BYTES = 10, DIRECT_BYTE_TSTATES = 150 };

enum { ALL_WAYS = (1 << BAL_WAY_COUNT) - 1 };

typedef struct {
    GArray *transfers;
    int ways[MOST_TRANSFERS]; /* a bit for each that it can take */
    BalTransferCost costs[MOST_TRANSFERS][BAL_WAY_COUNT];
} Layout;

typedef struct {
    const Layout *layout;
    BalWay ways[MOST_TRANSFERS];
    BalTransferCost cost;
} Form;

static int get_most_tstates(const BalPlan *plan)
{
    const BalProject *project = plan->project;
    double most = project->settings->screen_seconds * 1000 / bal_machine_get_milliseconds(project->machine, 1);
    return (int)MIN(most, G_MAXINT);
}

static void weigh_layout(BalPlan *plan, const BalScreenArt *art, Layout *layout)
{
    for (guint i = 0; layout->transfers && i < layout->transfers->len; i++) {
        const BalTransfer *transfer = &g_array_index(layout->transfers, BalTransfer, i);
        gboolean packs = transfer->bytes && !art->stays_unpacked;
        gboolean goes_directly = packs && transfer->is_linear &&
                                 (int)g_bytes_get_size(transfer->bytes) * DIRECT_BYTE_TSTATES < get_most_tstates(plan);
        layout->ways[i] = 1 << BAL_WAY_PLAIN | packs << BAL_WAY_BANDS | goes_directly << BAL_WAY_DIRECT;
        for (BalWay way = 0; way < BAL_WAY_COUNT; way++)
            if (layout->ways[i] >> way & 1)
                layout->costs[i][way] = bal_transfer_cut(plan, transfer, way, NULL);
    }
}

/* Of two that are late, the quicker. */
static gboolean is_better(BalTransferCost cost, BalTransferCost other, int most)
{
    return cost.tstates <= most && other.tstates <= most ? cost.bytes < other.bytes : cost.tstates < other.tstates;
}

/* Tries every way for the transfers from `next` on. */
static void search(Form form, guint next, int ways, int most, Form *best)
{
    if (next == form.layout->transfers->len) {
        *best = is_better(form.cost, best->cost, most) ? form : *best;
        return;
    }
    for (BalWay way = 0; way < BAL_WAY_COUNT; way++) {
        if (!((form.layout->ways[next] & ways) >> way & 1))
            continue;
        Form longer = form;
        longer.ways[next] = way;
        longer.cost.bytes += form.layout->costs[next][way].bytes;
        longer.cost.tstates += form.layout->costs[next][way].tstates;
        search(longer, next + 1, ways, most, best);
    }
}

static Form choose_form(const BalPlan *plan, const Layout *layouts, int ways)
{
    Form best = {layouts, .cost = {G_MAXINT, G_MAXINT}};
    for (int i = 0; i < LAYOUT_COUNT; i++)
        if (layouts[i].transfers)
            search((Form){&layouts[i], .cost = {0, ENTRY_TSTATES}}, 0, ways, get_most_tstates(plan), &best);
    return best;
}

/* The sprites may have brought it too. */
static int count_unpacker_bytes(BalPlan *plan)
{
    gboolean sprites_have_it =
        bal_list_length(plan->project->sprites) > 0 && bal_symbols_get(plan->symbols, "BAL_PACKS_PATTERNS");
    return sprites_have_it ? 0 : bal_msx_count_unpacker_bytes(plan);
}

/* The ways whose decoders pay for themselves over all the screens. */
static int choose_ways(BalPlan *plan, const Layout *layouts)
{
    int best = ALL_WAYS;
    int least = G_MAXINT;
    for (int ways = 1 << BAL_WAY_PLAIN; ways <= ALL_WAYS; ways += 2) {
        int bytes = (ways >> BAL_WAY_BANDS & 1) * (BANDS_BYTES + bal_plan_count_block_decoder(plan)) +
                    (ways >> BAL_WAY_DIRECT & 1) * (DIRECT_BYTES + count_unpacker_bytes(plan));
        for (int number = 0; number < bal_list_length(plan->project->screens); number++)
            bytes += choose_form(plan, &layouts[number * LAYOUT_COUNT], ways).cost.bytes;
        best = bytes < least ? ways : best;
        least = MIN(least, bytes);
    }
    return best;
}

typedef struct {
    BalPlan *plan;
    BalUnit *unit;
    GHashTable *blocks;
    int kinds; /* of all the steps so far */
    int scratch;
} Writer;

static void add_screen(Writer *writer, int number, const Form *form)
{
    BalPlan *plan = writer->plan;
    BalUnit *unit = writer->unit;
    const BalScreenArt *art = bal_list_at(BalScreenArt, plan->project->screens, number);
    g_autoptr(GArray) steps = bal_steps_new();
    for (guint i = 0; i < form->layout->transfers->len; i++)
        bal_transfer_cut(plan, &g_array_index(form->layout->transfers, BalTransfer, i), form->ways[i], steps);

    unit->asset = art->value.id;
    bal_unit_comment(unit, "Screen %d: %s", number, art->name);
    g_autofree const char **sources = g_new0(const char *, steps->len);
    for (guint i = 0; i < steps->len; i++) {
        GBytes *bytes = g_array_index(steps, BalStep, i).bytes;
        if (bytes)
            sources[i] = bal_unit_bytes_once(unit, writer->blocks, "bal_screen_block_%u", g_bytes_get_data(bytes, NULL),
                                             g_bytes_get_size(bytes));
    }
    int kinds = 0;
    bal_unit_label(unit, "bal_screen_steps_%d", number);
    for (guint i = 0; i < steps->len; i++) {
        const BalStep *step = &g_array_index(steps, BalStep, i);
        bal_unit_numbers(unit, &step->kind, 1, FALSE, 1);
        bal_unit_word(unit, sources[i], step->source);
        bal_unit_word(unit, NULL, step->target);
        bal_unit_word(unit, NULL, step->size);
        kinds |= step->kind;
        writer->scratch = MAX(writer->scratch, step->scratch);
    }
    bal_unit_numbers(unit, (const int[]){0}, 1, FALSE, 1);
    unit->asset = BAL_NO_ID;

    writer->kinds |= kinds;
    plan->screen_costs[number] =
        (BalScreenCost){kinds & (BAL_STEP_FETCH | BAL_STEP_UNPACK) ? "zx0" : "raw", form->cost.tstates};
    if (form->cost.tstates > get_most_tstates(plan))
        bal_add_note(plan->notes, _("The screen “%s” takes up to %.2f s to show, and no form of it is quicker."),
                     art->name, bal_machine_get_milliseconds(plan->project->machine, form->cost.tstates) / 1000);
}

static void add_routines(const Writer *writer)
{
    static const BalSpan kinds[] = {{"BAL_STEPS_FETCH", BAL_STEP_FETCH},
                                    {"BAL_STEPS_UNPACK", BAL_STEP_UNPACK},
                                    {"BAL_STEPS_COUNT", BAL_STEP_COUNT},
                                    {"BAL_STEPS_OPEN", BAL_STEP_OPEN}};
    BalPlan *plan = writer->plan;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        bal_symbols_set(plan->symbols, kinds[i].name, (writer->kinds & kinds[i].size) != 0);
    gboolean text_has_slots = plan->alphabet && !bal_msx_has_pages(plan);
    if (!text_has_slots)
        bal_msx_place_scratch(plan);
    if (!text_has_slots && writer->kinds & BAL_STEP_OPEN)
        bal_msx_add_slots(plan, writer->unit);
    if (writer->scratch)
        bal_msx_use_scratch(plan, writer->scratch);
    plan->has_blocks |= (writer->kinds & BAL_STEP_FETCH) != 0;
    bal_unit_routine(writer->unit, &bal_z80_msx_show, plan->symbols);
    if (writer->kinds & BAL_STEP_UNPACK && count_unpacker_bytes(plan))
        bal_unit_routine(writer->unit, &bal_z80_msx_unpack, plan->symbols);
}

void bal_msx_add_screens(BalPlan *plan, BalUnit *screens)
{
    int count = bal_list_length(plan->project->screens);
    g_autofree Layout *layouts = g_new0(Layout, (gsize)count * LAYOUT_COUNT);
    for (int i = 0; i < count * LAYOUT_COUNT; i++) {
        const BalScreenArt *art = bal_list_at(BalScreenArt, plan->project->screens, i / LAYOUT_COUNT);
        layouts[i].transfers = bal_msx_list_transfers(plan->project, art, i % LAYOUT_COUNT);
        weigh_layout(plan, art, &layouts[i]);
    }
    int ways = choose_ways(plan, layouts);
    g_autoptr(GHashTable) blocks = bal_names_by_bytes_new();
    Writer writer = {plan, screens, .blocks = blocks};
    bal_unit_comment(screens, "Each is shown in steps, which end with 0: a kind, a source, a target and a size.");
    for (int number = 0; number < count; number++) {
        Form form = choose_form(plan, &layouts[number * LAYOUT_COUNT], ways);
        add_screen(&writer, number, &form);
    }
    bal_unit_label(screens, "bal_screens");
    for (int number = 0; number < count; number++) {
        g_autofree char *label = g_strdup_printf("bal_screen_steps_%d", number);
        bal_unit_word(screens, label, 0);
    }
    add_routines(&writer);
    for (int i = 0; i < count * LAYOUT_COUNT; i++) {
        g_clear_pointer(&layouts[i].transfers, g_array_unref);
    }
}
