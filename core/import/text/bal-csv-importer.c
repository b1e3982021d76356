/* A map as CSV, the way Tiled and spreadsheets save it and people type it. */
#include "bal-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t"
#define SEPARATORS ";,|"

/* More lines of words than these, and than there are rows, make a text that only happens to have numbers. */
enum { MOST_TITLES = 5 };

typedef struct {
    int titles;
    int blank_line;       /* of a row of blank cells that no row has followed yet, or 0 */
    char blank_separator; /* between those */
} Reader;

/* Hex such as #1F, or a spreadsheet's error such as #N/A or #REF!, which must not silently take its row away. */
static gboolean is_cell_with_hash(const char *line, const char *hash)
{
    /* One digit is a cell only among others, since #1 may as well number a row. */
    if (g_ascii_isxdigit(hash[1]) && (hash[2] ? strchr(SEPARATORS, hash[2]) != NULL : strchr(line, '#') < hash))
        return TRUE;
    if (g_ascii_isxdigit(hash[1]) && g_ascii_isxdigit(hash[2]) && !g_ascii_isalnum(hash[3]))
        return TRUE;
    gsize capitals = strspn(hash + 1, G_CSET_A_2_Z);
    return capitals > 0 && strspn(hash + 1 + capitals, "/!?") > 0;
}

static gboolean starts_comment(const char *line, const char *at)
{
    if (at[0] == '/')
        return at[1] == '/';
    if (at[0] == '#')
        return !is_cell_with_hash(line, at);
    /* Between cells, a semicolon follows its number at once. */
    return at[0] == ';' && (at == line || g_ascii_isspace(at[-1])) && g_ascii_isalpha(at[1 + strspn(at + 1, SPACES)]);
}

/* Removes comments, quotes, brackets, and the separators that pad a row at its end. */
static void tidy(char *line)
{
    char *end = line;
    while (*end && !starts_comment(line, end))
        end++;
    *end = '\0';
    g_strdelimit(line, "\"'[]{}", ' ');
    while (end > line && strchr(SEPARATORS SPACES, end[-1]))
        *--end = '\0';
}

static const char *find_separator(const char *line)
{
    static const char *const separators[] = {";", ",", "|"};
    for (gsize i = 0; i < G_N_ELEMENTS(separators); i++)
        if (strstr(line, separators[i]))
            return separators[i];
    /* A spreadsheet's blank cell, which must not pass for a wide gap and shift the cells after it. */
    return strstr(line, "\t\t") ? "\t" : NULL;
}

/* NULL after the last. Without a separator, any run of spaces and tabs is one. */
static char *next_field(char **rest, const char *separator)
{
    if (!*rest)
        return NULL;
    while (g_ascii_isspace(**rest) && !(separator && **rest == *separator))
        ++*rest;
    return g_strchomp(bal_cut_piece(rest, separator ? separator : SPACES));
}

/* Bare hex counts, so that a row of it gets an error and is not taken for a title. */
static gboolean resembles_number(const char *field)
{
    gint64 number = 0;
    return bal_parse_number(field, &number) || (g_ascii_isxdigit(field[0]) && g_ascii_isxdigit(field[1]) && !field[2]);
}

/* A title begins with a word and is at least half words, which a row with a slip in it is not. */
static gboolean is_title(const char *line)
{
    g_autofree char *copy = g_strdup(line);
    const char *separator = find_separator(line);
    char *rest = copy;
    int words = 0;
    int numbers = 0;
    for (const char *field = next_field(&rest, separator); field; field = next_field(&rest, separator)) {
        if (!*field)
            continue;
        gboolean is_number = resembles_number(field);
        if (words == 0 && (is_number || g_ascii_isdigit(*field)))
            return FALSE;
        *(is_number ? &numbers : &words) += 1;
    }
    return words >= numbers;
}

/* A spreadsheet writes only the separators of a row that has nothing in it. 0 for any other line. */
static char find_blank_separator(const BalNumbers *numbers, const char *line)
{
    if (!*line)
        return numbers->is_tabbed ? '\t' : '\0';
    const char *end = line + strspn(line, SEPARATORS SPACES "\"'");
    const char *separator = strpbrk(line, SEPARATORS "\t");
    return separator && separator < end && (!*end || starts_comment(line, end)) ? *separator : '\0';
}

/* Other programs' files have lines of words above their numbers too. */
static gboolean may_have_titles(const BalSource *source)
{
    static const char *const suffixes[] = {".csv", ".tsv", ".tab", ".txt", ".prn", ".map", ".dat"};
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (bal_source_has_suffix(source, suffixes[i]))
            return TRUE;
    g_autofree char *name = g_path_get_basename(source->path);
    return !strchr(name, '.');
}

static void check_kind(BalNumbers *numbers, const Reader *reader)
{
    if (reader->titles == 0)
        return;
    gboolean is_list =
        numbers->rows->len > 0 && numbers->values->len == numbers->rows->len && !numbers->source->options->map_width;
    gboolean is_prose = reader->titles > MOST_TITLES && reader->titles > (int)numbers->rows->len && !numbers->fault;
    if (!is_list && !is_prose && may_have_titles(numbers->source) &&
        !bal_source_matches(numbers->source, "\\A\\s*+(?:\\[\\s*+)?\\{\\s*+\"[^\"\\r\\n]*+\"\\s*+:"))
        return;
    g_clear_error(&numbers->fault);
    g_set_error(&numbers->fault, BAL_ERROR, BAL_ERROR_INVALID,
                _("is text of a kind that Baldosa does not read. Save a map as CSV, with only its rows of numbers"));
}

static void read_csv_line(BalNumbers *numbers, char *line, gpointer state)
{
    Reader *reader = state;
    if (!line) {
        check_kind(numbers, reader);
        return;
    }
    /* Bare rows that a program includes may have its conditions among them. */
    if (g_str_has_prefix(line, "#if ") || g_str_has_prefix(line, "#ifdef ") || g_str_has_prefix(line, "#ifndef "))
        bal_numbers_fail(numbers, numbers->line,
                         _("conditions and repetitions are not followed; write the rows out as they should be"));
    char blank = find_blank_separator(numbers, line);
    /* Blank rows under a title only set it apart. */
    if (blank && !reader->blank_line && (numbers->values->len > 0 || reader->titles == 0))
        *reader = (Reader){reader->titles, numbers->line, blank};
    tidy(line);
    g_strchug(line);
    if (!*line)
        return;
    if (numbers->values->len == 0 && !numbers->fault && is_title(line)) {
        *reader = (Reader){.titles = reader->titles + 1};
        bal_numbers_leave_out_line(numbers);
        return;
    }

    if (reader->blank_line && strchr(line, reader->blank_separator))
        bal_numbers_fail(numbers, reader->blank_line,
                         _("the row is blank; write -1 for each empty cell, or delete the row"));
    reader->blank_line = 0;
    const char *separator = find_separator(line);
    for (const char *field = next_field(&line, separator); field; field = next_field(&line, separator))
        bal_numbers_add(numbers, field);
}

static gboolean csv_read(const BalSource *source, BalImported *imported, GError **error)
{
    return bal_numbers_import(source, read_csv_line, &(Reader){0}, imported, error);
}

const BalImporter bal_csv_importer = {N_("CSV"), BAL_NUMBERS_TAKE, bal_source_is_text, csv_read};
