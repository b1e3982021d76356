/* Prints units in the subset of Z80 assembly that pasmo, z80asm, GNU as, sjasmplus and z88dk share, or for sdas. */
#include "bal-format.h"
#include "bal-functions.h"
#include "bal-rule-text.h"
#include "bal-sdas.h"

#include <glib/gi18n.h>

#define INDENT "        "
#define HEADING "; Exported by Baldosa. The next export replaces this file.\n"
#define LICENCE "; The routines are under the 0BSD licence: use them freely, with no notice.\n"

enum { CHARACTERS_PER_LINE = 64, WORDS_PER_LINE = 4 };

typedef struct {
    const char *suffix; /* of its files */
    const char *dot;    /* before a directive */
    const char *equals, *binary;
} Dialect;

static const Dialect dialects[] = {
    [BAL_DIALECT_PASMO] = {".asm", "", ": equ", "%"},
    [BAL_DIALECT_SDAS] = {".s", ".", " =", "0b"},
};

typedef struct {
    GString *text;
    const char *prefix;
    GHashTable *renames;
    const BalOutput *output;
    const Dialect *dialect;
    int words_on_line;
    const char *unit;
    int rules;
    gboolean in_heading;
} Printer;

static gboolean is_sdas(const Printer *printer)
{
    return printer->output->dialect == BAL_DIALECT_SDAS;
}

/* Prints our own text, with the project's prefix on every name. */
G_GNUC_PRINTF(2, 3) static void print(Printer *printer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *prefixed = bal_apply_prefix(text, printer->prefix, printer->renames);
    g_string_append(printer->text, prefixed);
}

static void begin_directive(Printer *printer, const char *name)
{
    g_string_append_printf(printer->text, INDENT "%s%s ", printer->dialect->dot, name);
}

/* Some assemblers join lines at a backslash. */
static void print_comment(Printer *printer, const BalItem *item)
{
    g_autofree char *comment = bal_make_comment(item->text, "\\");
    g_string_append_printf(printer->text, "; %s\n", comment);
}

static void print_constant(Printer *printer, const BalItem *item)
{
    print(printer, "%s%s %d\n", item->name, printer->dialect->equals, item->number);
}

static void print_address(Printer *printer, const BalItem *item)
{
    print(printer, "%s%s 0x%04X\n", item->name, printer->dialect->equals, item->number);
}

static void print_label(Printer *printer, const BalItem *item)
{
    print(printer, "%s:\n", item->name);
}

static void print_alias(Printer *printer, const BalItem *item)
{
    print(printer, item->number ? "%s%s %s + %d\n" : "%s%s %s\n", item->name, printer->dialect->equals, item->text,
          item->number);
}

static void print_byte(Printer *printer, guint8 byte)
{
    if (printer->output->base != BAL_BASE_BINARY) {
        char figure[sizeof "0xFF"];
        g_snprintf(figure, sizeof figure, printer->output->base == BAL_BASE_HEX ? "0x%02X" : "%d", byte);
        g_string_append(printer->text, figure);
        return;
    }
    g_string_append(printer->text, printer->dialect->binary);
    for (int bit = 7; bit >= 0; bit--)
        g_string_append_c(printer->text, '0' + (byte >> bit & 1));
}

static void print_bytes(Printer *printer, const BalItem *item)
{
    const guint8 *bytes = g_bytes_get_data(item->bytes, NULL);
    for (int i = 0; i < item->size; i++) {
        if (i % item->number == 0)
            begin_directive(printer, "db");
        print_byte(printer, bytes[i]);
        g_string_append_c(printer->text, (i + 1) % item->number && i + 1 < item->size ? ',' : '\n');
    }
}

/* Assemblers disagree about what a backslash and a quote mean inside a string. */
static gboolean is_quotable(char character)
{
    return g_ascii_isprint(character) && character != '"' && character != '\\';
}

/* sdas takes strings and numbers in directives of their own. */
static void print_string(Printer *printer, const BalItem *item)
{
    const char *characters = g_bytes_get_data(item->bytes, NULL);
    for (int i = 0; i < item->size;) {
        int end = MIN((i / CHARACTERS_PER_LINE + 1) * CHARACTERS_PER_LINE, item->size);
        int length = 0;
        while (i + length < end && is_quotable(characters[i + length]))
            length++;
        if (is_sdas(printer) || i % CHARACTERS_PER_LINE == 0)
            begin_directive(printer, is_sdas(printer) && length ? "ascii" : "db");
        if (length)
            g_string_append_printf(printer->text, "\"%.*s\"", length, characters + i);
        else
            g_string_append_printf(printer->text, "%d", (guint8)characters[i]);
        i += MAX(length, 1);
        g_string_append_c(printer->text, is_sdas(printer) || i == end ? '\n' : ',');
    }
}

static void print_word(Printer *printer, const BalItem *item)
{
    if (printer->words_on_line++ % WORDS_PER_LINE)
        printer->text->str[printer->text->len - 1] = ',';
    else
        begin_directive(printer, "dw");

    if (!item->text)
        print(printer, printer->output->base == BAL_BASE_DECIMAL ? "%d\n" : "0x%04X\n", item->number);
    else if (item->number)
        print(printer, "%s + %d\n", item->text, item->number);
    else
        print(printer, "%s\n", item->text);
}

static void print_code(Printer *printer, const BalItem *item)
{
    g_autofree char *translated = is_sdas(printer) ? bal_sdas_translate(item->text) : NULL;
    print(printer, "%s", translated ? translated : item->text);
}

static void print_include(Printer *printer, const BalItem *item)
{
    const char *path = printer->output->include_path;
    begin_directive(printer, "include");
    g_string_append_printf(printer->text, "\"%s%s%s%s\"\n", path, *path && !g_str_has_suffix(path, "/") ? "/" : "",
                           item->name, printer->dialect->suffix);
}

static void print_origin(Printer *printer, const BalItem *item)
{
    if (is_sdas(printer))
        print(printer, INDENT ".area _PROGRAM (ABS)\n");
    print(printer, INDENT "%sorg 0x%04X\n", printer->dialect->dot, item->number);
}

static void print_entry(Printer *printer, const BalItem *item)
{
    if (!is_sdas(printer))
        print(printer, "\n; z88dk has no \"end\". It is known by its sums.\n" INDENT "if ((1 = 1) = 1) & (010 = 10)\n"
                       "#define end public\n" INDENT "endif\n");
    print(printer, is_sdas(printer) ? "; The program starts at %s.\n" : INDENT "end %s\n", item->name);
}

/* Every other unit that has rules needs the rooms, and so comes after them. */
static void print_rule(Printer *printer, const BalItem *item)
{
    g_autofree char *unit = g_ascii_strup(printer->unit, -1);
    g_autofree char *name = g_strdup_printf("BAL_BREACH_%s_%d", unit, printer->rules);
    g_autofree char *lines = is_sdas(printer) ? bal_rule_print_sdas(item) : bal_rule_print_common(item, name);
    if (!*lines)
        return;
    if (printer->rules++ == 0) {
        print(printer, "\n; These lines stop the assembly if an address is wrong, and add no byte.\n");
        if (!is_sdas(printer) && g_str_equal(printer->unit, "rooms"))
            print(printer, "%s", bal_rule_preamble);
    }
    print(printer, "%s", lines);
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
    [BAL_ITEM_RULE] = {print_rule, FALSE},
};

static gboolean has_code(const BalUnit *unit)
{
    for (guint i = 0; i < unit->items->len; i++)
        if (g_array_index(unit->items, BalItem, i).kind == BAL_ITEM_CODE)
            return TRUE;
    return FALSE;
}

static void print_item(Printer *printer, const BalItem *item)
{
    if (kinds[item->kind].heads && !printer->in_heading)
        g_string_append_c(printer->text, '\n');
    printer->in_heading = kinds[item->kind].heads && item->kind != BAL_ITEM_CODE;
    if (item->kind != BAL_ITEM_WORD)
        printer->words_on_line = 0;
    kinds[item->kind].print(printer, item);
}

static GString *print_unit(const BalUnit *unit, const BalSettings *settings, const BalOutput *output)
{
    g_autoptr(GHashTable) renames = bal_renames_new(settings);
    Printer printer = {g_string_new(HEADING),      settings->prefix,  renames, output,
                       &dialects[output->dialect], .unit = unit->name};
    if (has_code(unit))
        g_string_append(printer.text, LICENCE);
    for (guint i = 0; i < unit->items->len; i++)
        print_item(&printer, &g_array_index(unit->items, BalItem, i));
    return printer.text;
}

char *bal_asm_print_game(const BalListing *listing)
{
    const BalSettings *settings = listing->project->settings;
    g_autoptr(BalOutput) output = bal_value_copy(settings->output);
    output->dialect = BAL_DIALECT_PASMO;
    g_autoptr(GHashTable) renames = bal_renames_new(settings);
    Printer printer = {g_string_new(listing->memory->count ? LICENCE : ""), settings->prefix, renames, output,
                       .dialect = &dialects[BAL_DIALECT_PASMO]};
    g_autoptr(GPtrArray) items = bal_listing_flatten(listing, bal_listing_find(listing, "game"));
    /* The game's opening words are for those who include it themselves. */
    for (guint i = 1; i < items->len; i++) {
        BalItem item = *(const BalItem *)items->pdata[i];
        if (item.kind == BAL_ITEM_STRING)
            item = (BalItem){BAL_ITEM_BYTES, .bytes = item.bytes, .number = BAL_BYTES_PER_LINE, .size = item.size};
        if (item.kind != BAL_ITEM_INCLUDE && item.kind != BAL_ITEM_RULE)
            print_item(&printer, &item);
    }
    return g_string_free(printer.text, FALSE);
}

void bal_asm_print_units(const GPtrArray *units, const BalSettings *settings, const BalOutput *output, BalFiles *files)
{
    for (guint i = 0; i < units->len; i++) {
        const BalUnit *unit = units->pdata[i];
        bal_files_add(files, g_strconcat(unit->name, dialects[output->dialect].suffix, NULL),
                      print_unit(unit, settings, output));
    }
}

/* GLOBAL is PUBLIC in the module that defines a name and EXTERN in the others, so one list serves them all. */
static GString *print_globals(const BalListing *listing)
{
    g_autoptr(GString) text = g_string_new(HEADING "; For z88dk: include this in the module that includes game.asm, "
                                                   "and in each that uses it.\n");
    for (int i = 0; i < listing->memory->count; i++)
        g_string_append_printf(text, INDENT "GLOBAL %s\n", listing->memory->buffers[i].label);
    g_autoptr(GArray) functions = bal_functions_new(listing);
    for (guint i = 0; i < functions->len; i++)
        g_string_append_printf(text, INDENT "GLOBAL %s\n", g_array_index(functions, BalFunction, i).routine);
    g_autoptr(GPtrArray) items = bal_listing_flatten(listing, bal_listing_find(listing, "game"));
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        if (item->name && item->kind != BAL_ITEM_INCLUDE && !bal_functions_find(functions, item->name))
            g_string_append_printf(text, INDENT "GLOBAL %s\n", item->name);
    }
    g_autofree char *prefixed = bal_apply_prefix(text->str, listing->project->settings->prefix, NULL);
    return g_string_new(prefixed);
}

static gboolean print_asm(const BalListing *listing, BalFiles *files, GError **error)
{
    const BalSettings *settings = listing->project->settings;
    bal_asm_print_units(listing->units, settings, settings->output, files);
    if (settings->output->dialect == BAL_DIALECT_PASMO)
        bal_files_add(files, g_strdup("globals.inc"), print_globals(listing));
    bal_add_bank_files(listing, files);
    return TRUE;
}

const BalFormat bal_asm_format = {
    .info = {"asm", N_("Z80 assembly"), .uses = BAL_USES_PRESET | BAL_USES_ASSEMBLER | BAL_USES_BASE | BAL_USES_USR},
    .print = print_asm,
};
