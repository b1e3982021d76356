/* The initialisers of C arrays, and of ZX Basic's, which look much the same. */
#include "bal-code.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_DIMENSIONS = 8 };

typedef struct {
    int depth; /* of braces, in an initialiser */
    int array_line;
    int dimensions;
    gint64 sizes[MOST_DIMENSIONS]; /* how many numbers a brace of each depth holds; 0 if that is unknown */
    guint starts[MOST_DIMENSIONS]; /* among the values, of each open brace */
    gboolean holds_records;        /* it has more braces than dimensions */
    gboolean is_innermost;         /* no brace has closed since the last one opened */
    gboolean awaits_element;       /* after a comma or an opening brace */
    GString *declared;             /* the text since the last statement */
    GString *element;
} Reader;

static gboolean c_recognises(const BalSource *source)
{
    return bal_code_matches(source,
                            "=>?(?:[\\s_]++|(?://|'|REM\\b)[^\\r\\n]*+|/\\*(?:[^*]|\\*(?!/)){0,200}+\\*/)*+\\{");
}

static void measure_array(const BalCode *code, Reader *reader)
{
    g_autofree char *copy = g_strdup(reader->declared->str);
    reader->dimensions = 0;
    for (char *rest = strchr(copy, '['); rest && reader->dimensions < MOST_DIMENSIONS;) {
        rest++;
        gint64 *size = &reader->sizes[reader->dimensions++];
        if (!bal_code_evaluate(code, g_strstrip(bal_cut_piece(&rest, "]")), size) || *size < 0)
            *size = 0;
        *size = MIN(*size, BAL_MAX_MAP_CELLS + 1);
        rest = rest ? strchr(rest, '[') : NULL;
    }
    for (int i = reader->dimensions - 2; i >= 0; i--)
        reader->sizes[i] = MIN(reader->sizes[i] * reader->sizes[i + 1], BAL_MAX_MAP_CELLS + 1);
}

/* Arrays of different widths must not be run together. */
static void declare_width(BalNumbers *numbers, gboolean is_first, gint64 width)
{
    if (numbers->is_wanted)
        numbers->declared_width = is_first || numbers->declared_width == width ? (int)width : 0;
}

static gboolean declares_width(const Reader *reader)
{
    return reader->dimensions > 1 && reader->sizes[reader->dimensions - 1] > 0;
}

/* The array's name is the word before its first bracket. */
static void begin_array(BalCode *code, Reader *reader)
{
    measure_array(code, reader);
    char *declaration = reader->declared->str;
    declaration[strcspn(declaration, reader->dimensions ? "[" : "(=")] = '\0';
    char *name = g_strchomp(declaration) + strlen(declaration);
    while (name > declaration && bal_is_name_character(name[-1]))
        name--;
    bal_code_set_label(code, name);

    BalNumbers *numbers = code->numbers;
    reader->array_line = numbers->line;
    reader->holds_records = FALSE;
    if (declares_width(reader))
        declare_width(numbers, numbers->values->len == 0, reader->sizes[reader->dimensions - 1]);
}

static void end_element(BalCode *code, Reader *reader)
{
    if (*g_strstrip(reader->element->str)) {
        bal_code_add(code, reader->element->str);
        reader->awaits_element = FALSE;
    }
    g_string_truncate(reader->element, 0);
}

/* C fills a short brace with zeros, and {0} is the usual way to write a blank one. They go on in lines as long as the
 * array's first. */
static void fill_brace(BalCode *code, guint start, gint64 size)
{
    BalNumbers *numbers = code->numbers;
    if (!numbers->is_wanted || size == 0)
        return;
    if (numbers->values->len - start > size)
        bal_numbers_fail(numbers, numbers->line, _("the braces hold more numbers than the array has room for"));
    int line_length = numbers->rows->len > 1 ? bal_numbers_get_row(numbers, 0)->length : G_MAXINT;
    if (numbers->column == 0 && numbers->rows->len == 1)
        line_length = bal_numbers_get_row(numbers, 0)->length;
    while (!numbers->fault && numbers->values->len - start < size) {
        if (numbers->column >= line_length)
            bal_numbers_end_row(numbers);
        bal_code_add(code, "0");
    }
}

static void open_brace(BalNumbers *numbers, Reader *reader)
{
    if (reader->depth < MOST_DIMENSIONS)
        reader->starts[reader->depth] = numbers->values->len;
    reader->holds_records |= ++reader->depth > reader->dimensions;
    reader->is_innermost = reader->awaits_element = TRUE;
    bal_numbers_end_row(numbers);
}

static void close_brace(BalCode *code, Reader *reader)
{
    BalNumbers *numbers = code->numbers;
    int level = --reader->depth;
    guint start = reader->starts[MIN(level, MOST_DIMENSIONS - 1)];
    if (!reader->holds_records)
        fill_brace(code, start, reader->sizes[level]);
    if (reader->is_innermost && !declares_width(reader))
        declare_width(numbers, start == 0, level > 0 ? numbers->values->len - start : 0);
    reader->is_innermost = reader->awaits_element = FALSE;
    bal_numbers_end_row(numbers);
}

static void read_in_initialiser(BalCode *code, Reader *reader, char character)
{
    if (!strchr("{},", character)) {
        g_string_append_c(reader->element, character);
        return;
    }
    end_element(code, reader);
    if (character == '{')
        open_brace(code->numbers, reader);
    else if (character == '}')
        close_brace(code, reader);
    else if (reader->awaits_element)
        bal_code_add(code, "");
    else
        reader->awaits_element = TRUE;
}

static gboolean ends_in_assignment(const GString *text)
{
    gsize end = text->len;
    while (end > 0 && strchr(" \t>", text->str[end - 1]))
        end--;
    return end > 0 && text->str[end - 1] == '=';
}

/* Returns whether it was code that is left out. */
static gboolean end_statement(BalCode *code, Reader *reader, gboolean opens_brace)
{
    gboolean is_array = opens_brace && ends_in_assignment(reader->declared);
    gboolean has_code = !is_array && *g_strstrip(reader->declared->str);
    if (is_array) {
        begin_array(code, reader);
        open_brace(code->numbers, reader);
    }
    g_string_truncate(reader->declared, 0);
    return has_code;
}

/* An underscore continues a line of ZX Basic. */
static gboolean cut_underscore(char *line)
{
    gsize length = strlen(line);
    gboolean goes_on = line[length - 1] == '_' && (length == 1 || !bal_is_name_character(line[length - 2]));
    line[length - goes_on] = '\0';
    return goes_on;
}

static const char *skip_string(const char *at)
{
    const char *end = at + 1;
    for (; *end && *end != *at; end++)
        end += end[0] == '\\' && end[1];
    return *end ? end : at;
}

static void read_c_line(BalCode *code, char *line, gpointer state)
{
    Reader *reader = state;
    gboolean is_basic = code->language == BAL_LANGUAGE_BASIC;
    gboolean goes_on = cut_underscore(line) || !is_basic;
    gboolean has_code = FALSE;
    if (bal_code_uses_macro(code, line))
        bal_code_refuse_macro(code);
    for (const char *at = line; *at; at++) {
        if (reader->depth > 0)
            read_in_initialiser(code, reader, *at);
        else if (*at == '"' || *at == '\'')
            at = skip_string(at);
        else if (strchr(is_basic ? "{}:" : "{};", *at))
            has_code |= end_statement(code, reader, *at == '{');
        else
            g_string_append_c(reader->declared, *at);
    }
    end_element(code, reader);
    if (!goes_on && !ends_in_assignment(reader->declared))
        has_code |= end_statement(code, reader, FALSE);
    g_string_append_c(reader->declared, ' ');
    if (has_code)
        bal_numbers_leave_out_line(code->numbers);
}

static gboolean c_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_autoptr(GString) declared = g_string_new(NULL);
    g_autoptr(GString) element = g_string_new(NULL);
    Reader reader = {.declared = declared, .element = element};
    gboolean is_basic = bal_code_matches(source, "(?:^|:)[ \\t\\d]*+DIM[ \\t]++\\w++[ \\t]*+\\(");
    return bal_code_import(source, is_basic ? BAL_LANGUAGE_BASIC : BAL_LANGUAGE_C, read_c_line, &reader, imported,
                           error) &&
           (reader.depth == 0 || bal_fail(error, BAL_ERROR_INVALID,
                                          _("it ends inside the array that begins on line %d"), reader.array_line));
}

const BalImporter bal_c_importer = {N_("C array"), BAL_NUMBERS_TAKE, c_recognises, c_read};
