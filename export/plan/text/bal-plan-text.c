/* text.asm: places, fonts, texts and the routines that print. */
#include "bal-error.h"
#include "bal-export-z80.h"
#include "bal-labels.h"
#include "bal-lettering.h"
#include "bal-pairs.h"
#include "bal-plan-private.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>
#include <string.h>

static void add_place(BalUnit *unit, const char *word, const BalPlace *place, const BalMachine *machine)
{
    const BalSpan facts[] = {{"ROW", place->cells.y},
                             {"COLUMN", place->cells.x},
                             {"WIDTH", place->cells.width},
                             {"HEIGHT", place->cells.height},
                             {"COLOURS", bal_pair_to_byte(machine, (BalColourPair){place->ink, place->paper})}};
    g_autofree char *start = bal_label_constant("BAL_PLACE_", word);
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++) {
        g_autofree char *name = g_strjoin("_", start, facts[i].name, NULL);
        bal_unit_constant(unit, name, facts[i].size);
    }
}

static void add_names(const BalPlan *plan, BalUnit *unit)
{
    const BalProject *project = plan->project;
    g_autoptr(BalLabels) places = bal_labels_new();
    int number = 0;
    bal_for_each (BalScreenArt, art, project->screens)
        bal_for_each (BalPlace, place, art->places)
            add_place(unit, bal_labels_claim(places, place->name, number++), place, project->machine);

    g_autoptr(BalLabels) texts = bal_labels_new();
    for (number = 0; number < bal_list_length(project->texts); number++) {
        const char *word = bal_labels_claim(texts, bal_list_at(BalMessage, project->texts, number)->name, number);
        g_autofree char *name = bal_label_constant("BAL_TEXT_", word);
        bal_unit_constant(unit, name, number);
    }
    for (int code = BAL_FIRST_CODE; plan->alphabet->is_whole && code < plan->alphabet->end; code++) {
        gunichar character = plan->alphabet->characters[code];
        g_autofree char *name = g_strdup_printf("BAL_GLYPH_%04X", character);
        if (character && character != (gunichar)code)
            bal_unit_constant(unit, name, code);
    }
}

static void add_fonts(const BalPlan *plan, BalUnit *unit)
{
    const BalList *fonts = plan->project->fonts;
    bal_unit_comment(unit, "The fonts: eight lines for each code from 32.");
    for (int number = 0; number < MAX(bal_list_length(fonts), 1); number++) {
        const BalFont *font = number ? bal_list_get(fonts, number) : bal_project_get_font(plan->project, BAL_NO_ID);
        g_autoptr(GByteArray) lines = g_byte_array_new();
        for (int code = BAL_FIRST_CODE; code < plan->alphabet->font_ends[number]; code++) {
            const BalGlyph *glyph = bal_font_get_glyph(font, plan->alphabet->characters[code]);
            g_byte_array_append(lines, glyph->lines, BAL_CHAR_SIZE);
        }
        unit->asset = font->value.id;
        bal_unit_label(unit, "bal_font_%d", number);
        bal_unit_bytes(unit, lines->data, lines->len, BAL_CHAR_SIZE);
    }
    unit->asset = BAL_NO_ID;
    if (bal_list_length(fonts) > 1)
        bal_unit_label(unit, "bal_fonts");
    for (int number = 0; bal_list_length(fonts) > 1 && number < bal_list_length(fonts); number++) {
        g_autofree char *label = g_strdup_printf("bal_font_%d", number);
        bal_unit_word(unit, label, 0);
    }
}

static GStrv encode_texts(const BalPlan *plan)
{
    const BalList *texts = plan->project->texts;
    GStrv strings = g_new0(char *, bal_list_length(texts) + 1);
    for (int number = 0; number < bal_list_length(texts); number++)
        strings[number] = bal_alphabet_encode_text(plan->alphabet, bal_list_get(texts, number));
    return strings;
}

static void choose_routines(BalPlan *plan, const GByteArray *pairs)
{
    gboolean prints_texts = bal_symbols_get(plan->symbols, "BAL_PRINTS_TEXTS");
    bal_symbols_set(plan->symbols, "BAL_HAS_PAIRS", pairs->len > 0);
    bal_symbols_set(plan->symbols, "BAL_PRINTS_PLAINLY", plan->alphabet->is_whole || (prints_texts && !pairs->len));
}

static int count_bytes(BalPlan *plan, GStrv strings, const GByteArray *pairs)
{
    choose_routines(plan, pairs);
    int bytes = bal_routine_expand(&bal_z80_print, plan->symbols, "", NULL) + (int)pairs->len;
    for (char **string = strings; *string; string++)
        bytes += (int)strlen(*string);
    return bytes;
}

/* Returns the pairs, of which there are none unless they pay for their code. */
static GByteArray *pack_texts(BalPlan *plan, GStrv *strings)
{
    g_auto(GStrv) packed = g_strdupv(*strings);
    g_autoptr(GPtrArray) packable = g_ptr_array_new();
    for (int number = 0; packed[number]; number++)
        if (!bal_list_at(BalMessage, plan->project->texts, number)->stays_unpacked)
            g_ptr_array_add(packable, packed[number]);
    GByteArray *pairs = bal_pair_up((char **)packable->pdata, (int)packable->len, plan->alphabet->end);
    g_autoptr(GByteArray) none = g_byte_array_new();
    if (count_bytes(plan, packed, pairs) >= count_bytes(plan, *strings, none))
        return g_byte_array_set_size(pairs, 0);
    g_strfreev(*strings);
    *strings = g_steal_pointer(&packed);
    return pairs;
}

static void add_texts(const BalPlan *plan, BalUnit *unit, GStrv strings, const GByteArray *pairs)
{
    const BalProject *project = plan->project;
    gboolean says_font = bal_list_length(project->fonts) > 1;
    if (pairs->len) {
        bal_unit_comment(unit, "The two codes that each code from %d on stands for.", plan->alphabet->end);
        bal_unit_label(unit, "bal_pairs");
        bal_unit_bytes(unit, pairs->data, pairs->len, BAL_BYTES_PER_LINE);
    }
    bal_unit_comment(unit, "The texts, each ending in 0.%s",
                     says_font ? " Each begins with its font, counted from 1." : "");
    bal_unit_label(unit, "bal_texts");
    for (int number = 0; strings[number]; number++) {
        const BalMessage *message = bal_list_get(project->texts, number);
        unit->asset = message->value.id;
        if (says_font)
            bal_unit_numbers(unit, &(int){MAX(bal_list_index(project->fonts, message->font), 0) + 1}, 1, FALSE, 1);
        bal_unit_bytes(unit, (const guint8 *)strings[number], strlen(strings[number]) + 1, BAL_BYTES_PER_LINE);
    }
    unit->asset = BAL_NO_ID;
}

static void set_symbols(BalPlan *plan)
{
    const BalProject *project = plan->project;
    const BalAlphabet *alphabet = plan->alphabet;
    const BalSpan symbols[] = {
        {"BAL_FONT_COUNT", bal_list_length(project->fonts)},
        {"BAL_FIRST_PAIR", alphabet->end},
        {"BAL_DISPLAY_ROWS", project->machine->rows},
        {"BAL_NOUGHT", bal_alphabet_find(alphabet, '0')},
        {"BAL_PRINTS_TEXTS", bal_list_length(project->texts) > 0 || bal_project_is_with(project, BAL_WITH_PRINT)},
        {"BAL_PRINTS_STRINGS", alphabet->is_whole},
        {"BAL_TITLE_STRIDE", project->techniques.in_records ? plan->table_bytes_per_room : 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(symbols); i++)
        bal_symbols_set(plan->symbols, symbols[i].name, symbols[i].size);
}

gboolean bal_plan_add_text(BalPlan *plan, GError **error)
{
    set_symbols(plan);
    g_auto(GStrv) strings = encode_texts(plan);
    g_autoptr(GByteArray) none = g_byte_array_new();
    if (count_bytes(plan, strings, none) > G_MAXUINT16)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the texts are longer than the 64 KB that a Z80 can address"));
    g_autoptr(GByteArray) pairs = pack_texts(plan, &strings);
    choose_routines(plan, pairs);

    BalUnit *unit = bal_plan_add_unit(plan, "text", BAL_PART_TEXT);
    bal_unit_comment(unit, "What the game prints, and where.");
    add_names(plan, unit);
    add_fonts(plan, unit);
    if (bal_symbols_get(plan->symbols, "BAL_PRINTS_TEXTS"))
        add_texts(plan, unit, strings, pairs);
    bal_unit_routine(unit, &bal_z80_print, plan->symbols);
    if (plan->alphabet->has_titles)
        bal_unit_routine(unit, &bal_z80_print_title, plan->symbols);
    if (plan->alphabet->has_digits)
        bal_unit_routine(unit, &bal_z80_print_number, plan->symbols);
    plan->target->add_glyph_drawing(plan, unit);
    return TRUE;
}
