/* The Spectrum's part of screens.asm: bal_show_screen, the routines of the chosen forms, and the screens. */
#include "bal-blocks.h"
#include "bal-export-z80.h"
#include "bal-screen-edits.h"
#include "bal-zx-screen-forms.h"
#include "zx/bal-zx-target.h"

#include <glib/gi18n.h>

enum { BANKING_TSTATES = 190 };

typedef struct {
    int number;
    const BalScreenForm *form;
    GBytes *bytes;
    gboolean is_banked;
    BalBankPlace place;
} Held;

static void clear_held(gpointer data)
{
    g_bytes_unref(((Held *)data)->bytes);
}

static Held hold(BalPlan *plan, BalUnit *unit, const BalScreenChoice *choice, int number)
{
    const BalScreenArt *art = bal_list_get(plan->project->screens, number);
    BalPackedScreen packed = choice->forms[number]->pack(plan, art, choice->terms);
    Held held = {number, choice->forms[number], .bytes = g_byte_array_free_to_bytes(packed.bytes)};
    unit->asset = art->value.id;
    held.is_banked = !art->stays_unpacked && bal_plan_add_to_bank(plan, unit, held.bytes, NULL, &held.place);
    unit->asset = BAL_NO_ID;

    if (plan->project->settings->packs_all)
        bal_plan_use_work(plan, packed.scratch, 0);
    else
        plan->drawing_scratch = MAX(plan->drawing_scratch, packed.scratch);
    plan->screen_costs[number] = (BalScreenCost){held.form->name, packed.tstates + held.is_banked * BANKING_TSTATES};
    if (packed.tstates > bal_zx_get_screen_cap(plan->project))
        bal_add_note(plan->notes, _("Screen %d takes %d T-states to show in its quickest form, which is over the cap."),
                     number, packed.tstates);
    return held;
}

/* Games have few screens, so asking for each in turn is smaller than a table, and the loading screen leaves no gap.
 * The last runs on into its routine. */
static void add_entry(BalPlan *plan, BalUnit *unit, const GArray *screens)
{
    g_autoptr(GString) source = g_string_new(screens->len > 1 ? "        ld a,l\n" : "");
    int size = screens->len > 1;
    int passed_tstates = 4 * size;
    for (guint i = 0; i < screens->len; i++) {
        const Held *held = &g_array_index(screens, Held, i);
        gboolean is_last = i + 1 == screens->len;
        if (held->is_banked)
            g_string_append_printf(source, "        ld hl,%d\n        ld b,%d\n        ld de,bal_show_%s\n",
                                   held->place.address, held->place.bank, held->form->name);
        else
            g_string_append_printf(source, "        ld hl,bal_screen_%d\n", held->number);
        if (!is_last)
            g_string_append_printf(source, "        cp %d\n        jp z,bal_show_%s\n", held->number,
                                   held->is_banked ? "banked" : held->form->name);
        size += (held->is_banked ? 8 : 3) + (is_last ? 0 : 5);
        passed_tstates += (held->is_banked ? 27 : 10) + (is_last ? 0 : 17);
        plan->screen_costs[held->number].tstates += passed_tstates;
    }
    g_autofree char *code = g_strdup_printf("; bal_show_screen: In: HL = screen. Changes all but IY. %d bytes.\n"
                                            "bal_show_screen:\n%s",
                                            size, source->str);
    bal_unit_code(unit, code, size);
}

static void add_routines(BalPlan *plan, BalUnit *unit, const GArray *screens)
{
    const Held *last = &g_array_index(screens, Held, screens->len - 1);
    g_autoptr(GPtrArray) routines = g_ptr_array_new();
    g_ptr_array_add(routines, (gpointer)(last->is_banked ? &bal_z80_zx_show_banked : last->form->routine));
    guint traits = 0;
    gboolean has_banked = FALSE;
    gboolean ends_in_decoder = FALSE;
    for (const BalScreenForm *form = bal_zx_screen_forms; form < bal_zx_screen_forms + BAL_SCREEN_FORM_COUNT; form++)
        for (const Held *held = &g_array_index(screens, Held, 0); held <= last; held++) {
            has_banked |= held->is_banked;
            if (held->form != form)
                continue;
            if (!g_ptr_array_find(routines, form->routine, NULL))
                g_ptr_array_add(routines, (gpointer)form->routine);
            if (routines->pdata[routines->len - 1] == form->routine)
                ends_in_decoder = form->traits == BAL_FORM_USES_ZX0;
            traits |= form->traits;
        }

    gboolean measures = traits & BAL_FORM_USES_ZX0 && bal_plan_uses_own_zx0(plan);
    gboolean decoder_follows = ends_in_decoder && (measures || bal_plan_count_block_decoder(plan) > 0);
    for (guint i = 0; i < routines->len; i++) {
        bal_symbols_set(plan->symbols, "BAL_DECODER_FOLLOWS", decoder_follows && i + 1 == routines->len);
        bal_unit_routine(unit, routines->pdata[i], plan->symbols);
    }
    if (measures) {
        bal_unit_rename(unit, "bal_unpack_block", "bal_unpack_measured");
        bal_unit_routine(unit, &bal_z80_zx_unpack_measured, plan->symbols);
    }
    if (traits & BAL_FORM_USES_ZX0)
        bal_plan_add_block_decoder(plan, unit);
    if (traits & BAL_FORM_PUTS_CELLS)
        bal_unit_routine(unit, &bal_z80_zx_put_cells, plan->symbols);
    if (has_banked && !last->is_banked)
        bal_unit_routine(unit, &bal_z80_zx_show_banked, plan->symbols);
}

static void add_bytes(const BalPlan *plan, BalUnit *unit, const Held *held)
{
    const BalScreenArt *art = bal_list_get(plan->project->screens, held->number);
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(held->bytes, &size);
    bal_unit_comment(unit, "Screen %d: %s, %d bytes%s, shown in %d T-states.", held->number, held->form->name,
                     (int)size, held->is_banked ? " in a bank" : "", plan->screen_costs[held->number].tstates);
    if (held->is_banked)
        return;
    unit->asset = art->value.id;
    bal_unit_label(unit, "bal_screen_%d", held->number);
    bal_unit_bytes(unit, bytes, size, BAL_BYTES_PER_LINE);
    unit->asset = BAL_NO_ID;
}

void bal_zx_add_screens(BalPlan *plan, BalUnit *unit)
{
    const BalScreenChoice choice = bal_zx_choose_screen_forms(plan);
    g_autoptr(GArray) screens = g_array_new(FALSE, FALSE, sizeof(Held));
    g_array_set_clear_func(screens, clear_held);
    for (int number = 0; number < bal_list_length(plan->project->screens); number++) {
        if (!choice.forms[number])
            continue;
        Held held = hold(plan, unit, &choice, number);
        g_array_append_val(screens, held);
    }
    if (screens->len == 0)
        return;

    bal_zx_set_screen_symbols(plan, choice.terms);
    add_entry(plan, unit, screens);
    add_routines(plan, unit, screens);
    for (guint i = 0; i < screens->len; i++)
        add_bytes(plan, unit, &g_array_index(screens, Held, i));
}

GBytes *bal_zx_get_loading_screen(const BalProject *project)
{
    const BalScreenArt *art = bal_project_find_screen(project, BAL_SCREEN_LOADING);
    return art ? bal_zx_screen_get_display(art) : NULL;
}

void bal_zx_add_loading_file(const BalProject *project, BalFiles *files)
{
    g_autoptr(GBytes) display = bal_zx_get_loading_screen(project);
    if (display)
        bal_files_add_bytes(files, g_strdup("loading.scr"), display);
}
