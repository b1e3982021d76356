/* Prints a plan in the subset of Z80 assembly that pasmo, z80asm, GNU as, sjasmplus and z88dk share. */
#include "bal-format.h"
#include "bal-plan-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "; Exported by Baldosa"
#define INDENT "        "

enum { LONGEST_COMMENT = 110, CHARACTERS_PER_LINE = 64, WORDS_PER_LINE = 4, PREFIX_LENGTH = 3 };

typedef struct {
    GString *text;
    const char *prefix, *constant_prefix;
    int words_on_line;
} Printer;

/* Prints our own text, with the project's prefix on every name. */
G_GNUC_PRINTF(2, 3) static void print(Printer *printer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    for (const char *at = text; *at;) {
        gboolean starts_name = at == text || !(g_ascii_isalnum(at[-1]) || at[-1] == '_');
        if (starts_name && g_ascii_strncasecmp(at, "bal_", PREFIX_LENGTH + 1) == 0) {
            g_string_append(printer->text, *at == 'b' ? printer->prefix : printer->constant_prefix);
            at += PREFIX_LENGTH;
        } else {
            g_string_append_c(printer->text, *at++);
        }
    }
}

/* One line of ASCII whatever the user typed. Some assemblers join lines at a backslash. */
static void print_comment(Printer *printer, const BalItem *item)
{
    g_autofree char *ascii = g_str_to_ascii(item->text, "C");
    for (char *at = ascii; *at; at++)
        if (!g_ascii_isprint(*at) || *at == '\\')
            *at = ' ';
    g_string_append_printf(printer->text, "; %.*s\n", LONGEST_COMMENT, g_strchomp(ascii));
}

static void print_constant(Printer *printer, const BalItem *item)
{
    print(printer, "%s: equ %d\n", item->name, item->number);
}

static void print_address(Printer *printer, const BalItem *item)
{
    print(printer, "%s: equ 0x%04X\n", item->name, item->number);
}

static void print_label(Printer *printer, const BalItem *item)
{
    print(printer, "%s:\n", item->name);
}

static void print_alias(Printer *printer, const BalItem *item)
{
    print(printer, "%s: equ %s\n", item->name, item->text);
}

static void print_bytes(Printer *printer, const BalItem *item)
{
    const guint8 *bytes = g_bytes_get_data(item->bytes, NULL);
    for (int i = 0; i < item->size; i++)
        g_string_append_printf(printer->text, "%s%d%s", i % item->number ? "," : INDENT "db ", bytes[i],
                               (i + 1) % item->number && i + 1 < item->size ? "" : "\n");
}

/* Assemblers disagree about what a backslash and a quote mean inside a string. */
static gboolean is_quotable(char character)
{
    return g_ascii_isprint(character) && character != '"' && character != '\\';
}

static void print_string(Printer *printer, const BalItem *item)
{
    const char *characters = g_bytes_get_data(item->bytes, NULL);
    for (int start = 0; start < item->size; start += CHARACTERS_PER_LINE) {
        int end = MIN(start + CHARACTERS_PER_LINE, item->size);
        for (int i = start; i < end;) {
            g_string_append(printer->text, i == start ? INDENT "db " : ",");
            int length = 0;
            while (i + length < end && is_quotable(characters[i + length]))
                length++;
            if (length)
                g_string_append_printf(printer->text, "\"%.*s\"", length, characters + i);
            else
                g_string_append_printf(printer->text, "%d", (guint8)characters[i]);
            i += MAX(length, 1);
        }
        g_string_append_c(printer->text, '\n');
    }
}

static void print_word(Printer *printer, const BalItem *item)
{
    if (printer->words_on_line++ % WORDS_PER_LINE)
        printer->text->str[printer->text->len - 1] = ',';
    else
        g_string_append(printer->text, INDENT "dw ");

    if (!item->text)
        print(printer, "%d\n", item->number);
    else if (item->number)
        print(printer, "%s + %d\n", item->text, item->number);
    else
        print(printer, "%s\n", item->text);
}

static void print_code(Printer *printer, const BalItem *item)
{
    print(printer, "%s", item->text);
}

static void print_include(Printer *printer, const BalItem *item)
{
    print(printer, INDENT "include \"%s.asm\"\n", item->name);
}

static void print_origin(Printer *printer, const BalItem *item)
{
    print(printer, INDENT "org 0x%04X\n", item->number);
}

static void print_entry(Printer *printer, const BalItem *item)
{
    print(printer, INDENT "end %s\n", item->name);
}

static const struct {
    void (*print)(Printer *printer, const BalItem *item);
    gboolean heads; /* begins a paragraph, unless it follows another that does */
} kinds[] = {
    [BAL_ITEM_COMMENT] = {print_comment, TRUE},  [BAL_ITEM_CONSTANT] = {print_constant, FALSE},
    [BAL_ITEM_ADDRESS] = {print_address, FALSE}, [BAL_ITEM_LABEL] = {print_label, TRUE},
    [BAL_ITEM_ALIAS] = {print_alias, FALSE},     [BAL_ITEM_BYTES] = {print_bytes, FALSE},
    [BAL_ITEM_STRING] = {print_string, FALSE},   [BAL_ITEM_WORD] = {print_word, FALSE},
    [BAL_ITEM_CODE] = {print_code, TRUE},        [BAL_ITEM_INCLUDE] = {print_include, FALSE},
    [BAL_ITEM_ORIGIN] = {print_origin, FALSE},   [BAL_ITEM_ENTRY] = {print_entry, FALSE},
};

static gboolean has_code(const BalUnit *unit)
{
    for (guint i = 0; i < unit->items->len; i++)
        if (g_array_index(unit->items, BalItem, i).kind == BAL_ITEM_CODE)
            return TRUE;
    return FALSE;
}

static GString *print_unit(const BalUnit *unit, const char *prefix)
{
    g_autofree char *constant_prefix = g_ascii_strup(prefix, -1);
    Printer printer = {g_string_new(SIGNATURE ". The next export replaces this file.\n"), prefix, constant_prefix, 0};
    if (has_code(unit))
        g_string_append(printer.text, "; The routines are under the 0BSD licence: use them freely, with no notice.\n");

    gboolean in_heading = FALSE;
    for (guint i = 0; i < unit->items->len; i++) {
        const BalItem *item = &g_array_index(unit->items, BalItem, i);
        if (kinds[item->kind].heads && !in_heading)
            g_string_append_c(printer.text, '\n');
        in_heading = kinds[item->kind].heads && item->kind != BAL_ITEM_CODE;
        if (item->kind != BAL_ITEM_WORD)
            printer.words_on_line = 0;
        kinds[item->kind].print(&printer, item);
    }
    return printer.text;
}

void bal_plan_print_for_pasmo(const BalPlan *plan, BalFiles *files)
{
    for (guint i = 0; i < plan->units->len; i++) {
        const BalUnit *unit = plan->units->pdata[i];
        bal_files_add(files, g_strconcat(unit->name, ".asm", NULL), print_unit(unit, plan->project->settings->prefix));
    }
}

static gboolean write_asm(const BalProject *project, BalFiles *files, GStrvBuilder *notes, GError **error)
{
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, error);
    if (!plan)
        return FALSE;

    bal_plan_print_for_pasmo(plan, files);
    g_strv_builder_addv(notes, (const char **)bal_plan_get_notes(plan));
    const BalBudget *budget = &plan->budget;
    if (budget->total > budget->limit) {
        g_autofree char *warning =
            g_strdup_printf(_("The game takes %d bytes, which is %d over its memory limit of %d."), budget->total,
                            budget->total - budget->limit, budget->limit);
        g_strv_builder_add(notes, warning);
    }
    return TRUE;
}

const BalFormat bal_asm_format = {.info = {"asm", N_("Z80 assembly")}, .signature = SIGNATURE, .write = write_asm};
