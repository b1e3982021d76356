/* The initialisers of C arrays, and of ZX Basic's, which look much the same. */
#include "bal-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

#define NAME_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"

/* A longer last dimension is a whole room, whose rows are the lines. */
enum { MOST_DECLARED_WIDTH = 64 };

typedef struct {
    gboolean is_in_comment;
    int depth; /* of braces, in an initialiser */
    int array_line;
    int dimensions;
    gint64 row_length; /* the last of several dimensions, or 0 */
    guint row_start;   /* among the values, of the present row */
    GString *declared; /* the text since the last statement */
    GString *element;
} Reader;

static gboolean c_recognises(const BalSource *source)
{
    return bal_source_matches(source, "=>?[\\s_]*+(?:(?://[^\\r\\n]*+|/\\*[^\\r\\n]{0,200}?\\*/)\\s*+)?\\{");
}

static void read_directive(BalNumbers *numbers, const Reader *reader, char *line)
{
    char *words[3] = {NULL};
    char *rest = g_strdelimit(line + 1, "()\t", ' ');
    for (gsize i = 0; i < G_N_ELEMENTS(words) && rest; i++) {
        rest += strspn(rest, " ");
        words[i] = bal_cut_piece(&rest, " ");
    }
    if (words[2] && g_str_equal(words[0], "define") && !rest)
        bal_numbers_define(numbers, words[1], words[2]);
    else if (reader->depth > 0 && g_str_has_prefix(words[0], "if"))
        bal_numbers_refuse_condition(numbers, numbers->line);
    else if (reader->depth > 0)
        bal_numbers_leave_out_line(numbers);
}

/* The array's name is the word before its first bracket. */
static void begin_array(BalNumbers *numbers, Reader *reader)
{
    char *declaration = reader->declared->str;
    reader->dimensions = 0;
    for (const char *at = declaration; *at; at++)
        reader->dimensions += *at == '[';
    char *last_bracket = strrchr(declaration, '[');
    char *end = declaration + strcspn(declaration, last_bracket ? "[" : "(=");
    gint64 width = 0;
    if (last_bracket && last_bracket != end) {
        char *dimension = last_bracket + 1;
        const char *text = g_strstrip(bal_cut_piece(&dimension, "]"));
        const gint64 *constant = g_hash_table_lookup(numbers->constants, text);
        if (!bal_parse_number(text, &width))
            width = constant ? *constant : 0;
    }

    reader->row_length = width;

    *end = '\0';
    char *name = g_strchomp(declaration) + strlen(declaration);
    while (name > declaration && strchr(NAME_CHARACTERS, name[-1]))
        name--;
    bal_numbers_set_label(numbers, name);

    /* Arrays of different widths must not be run together. */
    width = width > 0 && width <= MOST_DECLARED_WIDTH ? width : 0;
    if (numbers->is_wanted)
        numbers->declared_width = numbers->values->len == 0 || numbers->declared_width == width ? (int)width : 0;
}

static void end_element(BalNumbers *numbers, GString *element)
{
    char *text = g_strstrip(element->str);
    char *end = text + strlen(text);
    while (g_ascii_isdigit(*text) && strchr("uUlL", end[-1]))
        *--end = '\0';

    guint64 octal = 0;
    if (text[0] == '0' && g_ascii_string_to_unsigned(text, 8, 0, G_MAXUINT32, &octal, NULL))
        g_string_printf(element, "%u", (guint)octal);
    /* An underscore continues a line of ZX Basic. */
    if (*element->str && !g_str_equal(element->str, "_"))
        bal_numbers_add(numbers, element->str);
    g_string_truncate(element, 0);
}

/* C fills a short row with zeros, and {0} is the usual way to write a blank one. */
static void fill_row(BalNumbers *numbers, const Reader *reader)
{
    while (numbers->is_wanted && !numbers->fault && numbers->values->len - reader->row_start < reader->row_length)
        bal_numbers_add(numbers, "0");
}

static void read_in_initialiser(BalNumbers *numbers, Reader *reader, char character)
{
    if (!strchr("{},", character)) {
        if (character != '_' || reader->element->len == 0 ||
            !g_ascii_isspace(reader->element->str[reader->element->len - 1]))
            g_string_append_c(reader->element, character);
        return;
    }
    end_element(numbers, reader->element);
    if (character == '{' && reader->depth < reader->dimensions)
        reader->row_start = numbers->values->len;
    if (character == '}' && reader->depth == reader->dimensions)
        fill_row(numbers, reader);
    reader->depth += (character == '{') - (character == '}');
    if (character != ',')
        bal_numbers_end_row(numbers);
}

static gboolean ends_in_assignment(const GString *text)
{
    gsize end = text->len;
    while (end > 0 && strchr(" \t_>", text->str[end - 1]))
        end--;
    return end > 0 && text->str[end - 1] == '=';
}

static void read_c_line(BalNumbers *numbers, char *line, gpointer state)
{
    Reader *reader = state;
    bal_blank_comments(line, "", &reader->is_in_comment);
    if (*g_strstrip(line) == '#') {
        read_directive(numbers, reader, line);
        return;
    }

    gboolean has_code = FALSE;
    for (const char *at = line; *at; at++) {
        if (reader->depth > 0) {
            read_in_initialiser(numbers, reader, *at);
        } else if (!strchr("{};", *at)) {
            g_string_append_c(reader->declared, *at);
        } else {
            reader->depth = *at == '{' && ends_in_assignment(reader->declared);
            reader->array_line = numbers->line;
            if (reader->depth)
                begin_array(numbers, reader);
            else
                has_code |= *g_strstrip(reader->declared->str) != '\0';
            g_string_truncate(reader->declared, 0);
        }
    }
    end_element(numbers, reader->element);
    g_string_append_c(reader->declared, ' ');
    if (has_code)
        bal_numbers_leave_out_line(numbers);
}

static gboolean c_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_autoptr(GString) declared = g_string_new(NULL);
    g_autoptr(GString) element = g_string_new(NULL);
    Reader reader = {.declared = declared, .element = element};
    return bal_numbers_import(source, read_c_line, &reader, imported, error) &&
           (reader.depth == 0 || bal_fail(error, BAL_ERROR_INVALID,
                                          _("it ends inside the array that begins on line %d"), reader.array_line));
}

const BalImporter bal_c_importer = {N_("C array"), BAL_NUMBERS_TAKE, c_recognises, c_read};
