/* Routines and scratch are shared, so every set of forms is weighed whole, on each of the terms. */
#include "bal-blocks.h"
#include "bal-export-z80.h"
#include "bal-screen-edits.h"
#include "bal-zx-screen-forms.h"
#include "bal-zx-screen-model.h"

typedef struct {
    int bytes; /* 0 where the screen cannot take the form */
    int tstates, scratch;
} Offer;

typedef struct {
    BalPlan *plan;
    int count;
    int free_scratch, decoder_bytes;
    int routine_bytes[BAL_SCREEN_FORM_COUNT];
    Offer offers[BAL_MAX_SCREENS][BAL_SCREEN_FORM_COUNT];
    int least;
    BalScreenChoice best;
} Search;

static void make_offers(Search *search, int number, BalScreenTerms terms)
{
    const BalProject *project = search->plan->project;
    const BalScreenArt *art = bal_list_get(project->screens, number);
    Offer *offers = search->offers[number];
    int quickest = G_MAXINT;
    for (int i = 0; i < BAL_SCREEN_FORM_COUNT; i++) {
        const BalScreenForm *form = &bal_zx_screen_forms[i];
        offers[i] = (Offer){0};
        if (art == bal_project_find_screen(project, BAL_SCREEN_LOADING) ||
            (art->stays_unpacked && !(form->traits & BAL_FORM_IS_PLAIN)))
            continue;
        BalPackedScreen packed = form->pack(search->plan, art, terms);
        if (!packed.bytes)
            continue;
        offers[i] = (Offer){(int)packed.bytes->len, packed.tstates, packed.scratch};
        quickest = MIN(quickest, packed.tstates);
        g_byte_array_unref(packed.bytes);
    }
    for (int i = 0; i < BAL_SCREEN_FORM_COUNT; i++)
        if (offers[i].tstates > MAX(bal_zx_get_screen_cap(project), quickest))
            offers[i].bytes = 0;
}

/* `allowed` has a bit for each form. */
static void weigh(Search *search, guint allowed, BalScreenTerms terms)
{
    BalScreenChoice choice = {.terms = terms};
    int bytes = 0;
    int scratch = 0;
    for (int number = 0; number < search->count; number++) {
        const Offer *offers = search->offers[number];
        const Offer *smallest = NULL;
        gboolean is_held = FALSE;
        for (int i = 0; i < BAL_SCREEN_FORM_COUNT; i++) {
            is_held |= offers[i].bytes > 0;
            if (allowed >> i & 1 && offers[i].bytes && (!smallest || offers[i].bytes < smallest->bytes))
                smallest = &offers[i];
        }
        if (is_held && !smallest)
            return;
        if (!is_held)
            continue;
        choice.forms[number] = &bal_zx_screen_forms[smallest - offers];
        bytes += smallest->bytes;
        scratch = MAX(scratch, smallest->scratch);
    }

    guint traits = 0;
    for (int i = 0; i < BAL_SCREEN_FORM_COUNT; i++) {
        bytes += allowed >> i & 1 ? search->routine_bytes[i] : 0;
        traits |= allowed >> i & 1 ? bal_zx_screen_forms[i].traits : 0;
    }
    if (traits & BAL_FORM_PUTS_CELLS)
        bytes += bal_routine_expand(&bal_z80_zx_put_cells, search->plan->symbols, "", NULL);
    bytes += (traits & BAL_FORM_USES_ZX0 ? search->decoder_bytes : 0) + MAX(scratch - search->free_scratch, 0);
    if (bytes < search->least) {
        search->least = bytes;
        search->best = choice;
    }
}

static void try_terms(Search *search, BalScreenTerms terms)
{
    bal_zx_set_screen_symbols(search->plan, terms);
    for (int i = 0; i < BAL_SCREEN_FORM_COUNT; i++)
        search->routine_bytes[i] = bal_routine_expand(bal_zx_screen_forms[i].routine, search->plan->symbols, "", NULL);
    for (int number = 0; number < search->count; number++)
        make_offers(search, number, terms);
    for (guint allowed = 0; allowed < 1 << BAL_SCREEN_FORM_COUNT; allowed++)
        weigh(search, allowed, terms);
}

static gboolean has_partial_screens(const BalProject *project)
{
    bal_for_each (BalScreenArt, art, project->screens)
        if (art->picture->columns < project->machine->columns || art->picture->rows < project->machine->rows)
            return TRUE;
    return FALSE;
}

BalScreenChoice bal_zx_choose_screen_forms(BalPlan *plan)
{
    /* A few fixed sizes, so that packed bands serve again when the work area changes. */
    static const int band_sizes[] = {288, 576, 768, BAL_MOST_SCRATCH, 1536, 2304, 4096};
    const BalSettings *settings = plan->project->settings;
    g_autofree Search *search = g_new0(Search, 1);
    search->plan = plan;
    search->count = bal_list_length(plan->project->screens);
    search->free_scratch = settings->packs_all
                               ? bal_plan_count_work_bytes(plan)
                               : MIN(MAX(bal_plan_count_scratch(plan), settings->free_scratch), BAL_MOST_SCRATCH);
    search->decoder_bytes = bal_plan_count_block_decoder(plan);
    if (bal_plan_uses_own_zx0(plan))
        search->decoder_bytes += bal_routine_expand(&bal_z80_zx_unpack_measured, plan->symbols, "", NULL);
    search->least = G_MAXINT;

    int most_band = has_partial_screens(plan->project) ? MAX(search->free_scratch, BAL_MOST_SCRATCH) : band_sizes[0];
    int most_steps = bal_zx_get_screen_cap(plan->project) < BAL_ZX_MODEL_LEAST_TSTATES ? 1 : 4;
    for (gsize i = 0; i < G_N_ELEMENTS(band_sizes) && band_sizes[i] <= most_band; i++)
        for (int steps = 1; steps <= most_steps; steps *= 2)
            try_terms(search, (BalScreenTerms){band_sizes[i], steps});
    return search->best;
}
