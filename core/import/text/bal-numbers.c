#include "bal-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean parse_digits(const char *digits, const char *end, guint base, gint64 *number)
{
    *number = 0;
    for (const char *digit = digits; digit < end; digit++) {
        guint value = g_ascii_xdigit_value(*digit);
        if (value >= base)
            return FALSE;
        *number = MIN(*number * base + value, (gint64)G_MAXUINT32 + 1);
    }
    return digits < end;
}

gboolean bal_parse_number(const char *text, gint64 *number)
{
    /* A spreadsheet writes 7.0 for 7. */
    static const struct {
        const char *prefix, *suffix;
        guint base;
    } notations[] = {
        {"", "", 10},  {"", ".0", 10}, {"", ".00", 10}, {"$", "", 16},  {"0x", "", 16},  {"#", "", 16}, {"&h", "", 16},
        {"&", "", 16}, {"", "h", 16},  {"%", "", 2},    {"bin", "", 2}, {"#0x", "", 16}, {"0b", "", 2}, {"", "b", 2},
    };
    gboolean is_negative = *text == '-';
    text += is_negative || *text == '+';
    gsize length = strlen(text);

    for (gsize i = 0; i < G_N_ELEMENTS(notations); i++) {
        gsize before = strlen(notations[i].prefix);
        gsize after = strlen(notations[i].suffix);
        /* 0B and 1B are more likely bare hex than one binary digit. */
        gsize least_digits = notations[i].base == 2 && after ? 2 : 1;
        if (length >= before + least_digits + after && (before || g_ascii_isdigit(*text)) &&
            g_ascii_strncasecmp(text, notations[i].prefix, before) == 0 &&
            g_ascii_strcasecmp(text + length - after, notations[i].suffix) == 0 &&
            parse_digits(text + before, text + length - after, notations[i].base, number)) {
            *number = is_negative ? -*number : *number;
            return TRUE;
        }
    }

    /* NumPy writes 7.0e+00. */
    char *end = NULL;
    double real = g_ascii_isdigit(*text) && strchr(text, '+') ? g_ascii_strtod(text, &end) : -1;
    if (!end || *end || real > G_MAXUINT32 || real != (guint32)real)
        return FALSE;
    *number = is_negative ? -(gint64)real : (gint64)real;
    return TRUE;
}

void bal_numbers_set_label(BalNumbers *numbers, const char *name)
{
    bal_numbers_end_row(numbers);
    g_free(numbers->label);
    numbers->label = bal_quote(name);
    numbers->is_label_listed = FALSE;

    g_autofree char *lower = g_ascii_strdown(name, -1);
    numbers->is_in_colours = strstr(lower, "attr") || strstr(lower, "atrib") || strstr(lower, "colo");
    const BalImportOptions *options = numbers->source->options;
    /* Chosen tiles bring the attributes that follow them. */
    numbers->is_wanted = !options->layer || g_str_equal(options->layer, numbers->label) ||
                         (numbers->is_wanted && numbers->is_in_colours && options->as == BAL_AS_TILES);
}

static void fail_here(BalNumbers *numbers, BalError code, const char *reason)
{
    g_set_error(&numbers->fault, BAL_ERROR, code, _("line %d, column %d: %s"), numbers->line, numbers->column + 1,
                reason);
}

static void list_label(BalNumbers *numbers)
{
    BalImportReport *report = numbers->source->report;
    gboolean is_new = numbers->label && !numbers->is_label_listed;
    numbers->is_label_listed = TRUE;
    if (!is_new || report->layers->len == BAL_MAX_ROOMS)
        return;
    if (g_strcmp0(numbers->label, numbers->source->options->layer) == 0)
        report->layer = (int)report->layers->len;
    g_ptr_array_add(report->layers, g_strdup(numbers->label));
}

void bal_numbers_fail(BalNumbers *numbers, int line, const char *reason)
{
    if (!numbers->fault)
        g_set_error(&numbers->fault, BAL_ERROR, BAL_ERROR_INVALID, _("line %d: %s"), line, reason);
}

void bal_numbers_refuse_cell(BalNumbers *numbers, const char *format, const char *text)
{
    list_label(numbers);
    if (numbers->fault || !numbers->is_wanted)
        return;
    g_autofree char *quoted = bal_quote(text);
    g_autofree char *reason = g_strdup_printf(format, quoted);
    fail_here(numbers, BAL_ERROR_INVALID, reason);
}

void bal_numbers_add_value(BalNumbers *numbers, gint64 number)
{
    list_label(numbers);
    if (numbers->fault || !numbers->is_wanted)
        return;
    if (numbers->values->len == BAL_MAX_MAP_CELLS) {
        g_autofree char *reason = g_strdup_printf(_("the map is past the limit of %d cells"), BAL_MAX_MAP_CELLS);
        fail_here(numbers, BAL_ERROR_LIMIT, reason);
        return;
    }
    if (numbers->column++ == 0)
        g_array_append_vals(numbers->rows,
                            &(BalNumberRow){(int)numbers->values->len, 0, numbers->line, numbers->is_in_colours,
                                            numbers->label ? (int)numbers->source->report->layers->len - 1 : -1},
                            1);
    g_array_index(numbers->rows, BalNumberRow, numbers->rows->len - 1).length++;
    g_array_append_val(numbers->values, number);
}

void bal_numbers_add(BalNumbers *numbers, const char *text)
{
    gint64 number = 0;
    gboolean is_number = bal_parse_number(text, &number);
    if (is_number && ABS(number) <= G_MAXUINT32)
        bal_numbers_add_value(numbers, number);
    else if (is_number)
        bal_numbers_refuse_cell(numbers, _("%s is over the limit of 255"), text);
    else if (!*text)
        bal_numbers_refuse_cell(numbers, _("the cell is blank%s; write -1 for an empty cell"), text);
    else if (parse_digits(text, text + strlen(text), 16, &number))
        bal_numbers_refuse_cell(numbers, _("“%s” is not a number; write hex with $ or 0x before it"), text);
    else
        bal_numbers_refuse_cell(numbers, _("“%s” is not a tile number"), text);
}

void bal_numbers_end_row(BalNumbers *numbers)
{
    numbers->column = 0;
}

void bal_numbers_leave_out_line(BalNumbers *numbers)
{
    bal_mentions_add(&numbers->left_out, "%d", numbers->line);
}

static void numbers_clear(BalNumbers *numbers)
{
    g_array_unref(numbers->values);
    g_array_unref(numbers->rows);
    g_free(numbers->label);
    g_clear_error(&numbers->fault);
    bal_mentions_clear(&numbers->left_out);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalNumbers, numbers_clear)

static gboolean interpret(BalNumbers *numbers, BalImported *imported, GError **error)
{
    const BalImportOptions *options = numbers->source->options;
    if (numbers->fault) {
        g_propagate_error(error, g_steal_pointer(&numbers->fault));
        return FALSE;
    }
    if (numbers->values->len == 0)
        return options->layer
                   ? bal_fail(error, BAL_ERROR_INVALID, _("has no numbers under the name “%s”"), options->layer)
                   : bal_fail(error, BAL_ERROR_INVALID, _("holds no rows of tile numbers"));
    if (options->as == BAL_AS_SPRITES)
        return bal_numbers_make_sprites(numbers, imported, error);
    if (options->as == BAL_AS_TILES || (options->as != BAL_AS_ROOMS && bal_numbers_look_like_tiles(numbers)))
        return bal_numbers_make_tiles(numbers, imported, error);
    return bal_numbers_make_map(numbers, imported, error);
}

gboolean bal_numbers_import(const BalSource *source, BalLineReader read_line, gpointer state, BalImported *imported,
                            GError **error)
{
    g_auto(BalNumbers) numbers = {
        .source = source,
        .values = g_array_new(FALSE, FALSE, sizeof(gint64)),
        .rows = g_array_new(FALSE, FALSE, sizeof(BalNumberRow)),
        .is_wanted = !source->options->layer,
    };
    g_autofree char *text = bal_source_get_text(source);
    bal_plain_no_break_spaces(text);
    for (char *rest = text; rest && !g_error_matches(numbers.fault, BAL_ERROR, BAL_ERROR_LIMIT);) {
        numbers.line++;
        numbers.is_tabbed = *rest == '\t';
        numbers.is_indented = numbers.is_tabbed || *rest == ' ';
        read_line(&numbers, bal_cut_line(&rest), state);
        bal_numbers_end_row(&numbers);
    }
    read_line(&numbers, NULL, state);

    g_auto(BalMentions) others = {0};
    const GPtrArray *labels = source->report->layers;
    for (guint i = 0; i < labels->len; i++)
        if ((int)i != source->report->layer)
            bal_mentions_add_name(&others, labels->pdata[i]);
    g_autoptr(GError) fault = NULL;
    if (!interpret(&numbers, imported, &fault)) {
        if (others.count > (source->options->layer ? 0 : 1))
            return bal_fail(error, fault->code, _("%s. To read one table alone, --layer can choose: %s"),
                            fault->message, bal_mentions_end(&others));
        g_propagate_error(error, g_steal_pointer(&fault));
        return FALSE;
    }

    if (source->options->layer && imported->map)
        bal_note_mentions(source, &others, _("tables left out: %s"));
    bal_note_mentions(source, &numbers.left_out,
                      ngettext("line %s is not a row of numbers, and was left out",
                               "lines %s are not rows of numbers, and were left out", numbers.left_out.count));
    return TRUE;
}
