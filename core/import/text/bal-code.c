#include "bal-code.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t"

/* One doubtful block may hold all the numbers, as a guard around a file does. */
static void check_place(BalCode *code)
{
    int repeated = bal_code_find_block(code, BAL_BLOCK_REPEATED);
    int doubt = bal_code_find_block(code, BAL_BLOCK_DOUBTFUL);
    if (repeated)
        bal_code_refuse_block(code, repeated);
    if (code->numbers->values->len > 0 && doubt != code->doubt_line)
        bal_code_refuse_block(code, MAX(doubt, code->doubt_line));
    code->doubt_line = doubt;
    if (code->gap_line)
        bal_numbers_fail(code->numbers, code->gap_line,
                         _("it puts bytes among the rows without giving them; write them out as numbers"));
}

void bal_code_add(BalCode *code, const char *text)
{
    if (code->numbers->is_wanted)
        check_place(code);
    gint64 value = 0;
    if (bal_code_get_value(code, text, &value))
        bal_numbers_add_value(code->numbers, value);
    else if (g_hash_table_contains(code->constants, text))
        bal_numbers_refuse_cell(code->numbers, _("“%s” does not stand for one plain number"), text);
    else if (code->language == BAL_LANGUAGE_C && *text == '0' && !text[strspn(text, G_CSET_DIGITS)])
        bal_numbers_refuse_cell(code->numbers, _("“%s” is not a number in C, where a leading 0 means octal"), text);
    else
        bal_numbers_add(code->numbers, text);
}

void bal_code_add_list(BalCode *code, char *list)
{
    for (char *rest = g_strchomp(list); rest && *rest;)
        bal_code_add(code, g_strstrip(bal_cut_piece(&rest, ",")));
}

void bal_code_set_label(BalCode *code, const char *name)
{
    code->gap_line = 0;
    bal_numbers_set_label(code->numbers, name);
}

void bal_code_mark_gap(BalCode *code)
{
    if (code->numbers->is_label_listed && !code->gap_line)
        code->gap_line = code->numbers->line;
}

void bal_code_add_macro(BalCode *code, const char *name)
{
    g_hash_table_add(code->macros, g_ascii_strdown(name, (gssize)strspn(name, BAL_NAME_CHARACTERS)));
}

gboolean bal_code_uses_macro(const BalCode *code, const char *text)
{
    for (const char *at = text; *at && g_hash_table_size(code->macros) > 0;) {
        gsize length = strspn(at, BAL_NAME_CHARACTERS);
        g_autofree char *word = g_ascii_strdown(at, (gssize)length);
        if (length > 0 && g_hash_table_contains(code->macros, word))
            return TRUE;
        at += MAX(length, 1);
    }
    return FALSE;
}

void bal_code_refuse_macro(BalCode *code)
{
    if (code->numbers->is_wanted)
        bal_numbers_fail(code->numbers, code->numbers->line,
                         _("macros are not expanded; write the rows out as they should be"));
}

static gboolean holds_data(const BalCode *code, const char *body)
{
    const char *pattern =
        code->language == BAL_LANGUAGE_C ? "=\\s*+\\{" : "=>?[\\s_]*+\\{|\\b(?:db|defb|byte|ds|defs|data)\\s++\\S";
    return g_regex_match_simple(pattern, body, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void read_definition(BalCode *code, const char *operand)
{
    gsize length = strspn(operand, BAL_NAME_CHARACTERS);
    g_autofree char *name = g_strndup(operand, length);
    const char *body = operand + length;
    bal_code_define(code, name, *body == '(' ? "" : body);
    gint64 value = 0;
    if (!bal_code_get_value(code, name, &value) && (holds_data(code, body) || bal_code_uses_macro(code, body)))
        bal_code_add_macro(code, name);
}

/* `text` follows the #. */
static void read_directive(BalCode *code, const char *text)
{
    text += strspn(text, SPACES);
    gsize length = strspn(text, BAL_NAME_CHARACTERS);
    g_autofree char *word = g_ascii_strdown(text, (gssize)length);
    g_autofree char *operand = g_strstrip(g_strdup(text + length));
    if (bal_code_follow_condition(code, word, operand) || bal_code_find_block(code, BAL_BLOCK_SKIPPED))
        return;
    if (g_str_equal(word, "define")) {
        read_definition(code, operand);
    } else if (g_str_equal(word, "undef")) {
        bal_code_define(code, operand, NULL);
    } else if (g_str_equal(word, "include")) {
        code->has_includes = TRUE;
        bal_code_mark_gap(code);
    }
}

static void read_line(BalNumbers *numbers, char *line, gpointer state)
{
    BalCode *code = state;
    code->numbers = numbers;
    if (!line) {
        int skipped = bal_code_find_block(code, BAL_BLOCK_SKIPPED);
        if (code->comment_depth > 0)
            bal_numbers_fail(numbers, code->comment_line, _("the comment that begins here never ends"));
        else if (skipped)
            bal_numbers_fail(numbers, skipped, _("the block that begins here never ends"));
        return;
    }

    bal_code_blank_comments(code, line);
    g_strstrip(line);
    gboolean goes_on = g_str_has_suffix(line, "\\");
    if (goes_on)
        line[strlen(line) - 1] = ' ';
    /* To an assembler, a # with a space after it begins a comment. */
    if (code->language == BAL_LANGUAGE_ASSEMBLY && line[0] == '#' && g_ascii_isspace(line[1]))
        return;
    if (*line == '#' || code->directive->len > 0) {
        g_string_append(code->directive, line);
        if (!goes_on) {
            read_directive(code, code->directive->str + 1);
            g_string_truncate(code->directive, 0);
        }
    } else if (*line && (code->language == BAL_LANGUAGE_ASSEMBLY || !bal_code_find_block(code, BAL_BLOCK_SKIPPED))) {
        /* An assembler's own conditions are statements, so its reader sees the skipped lines too. */
        code->read_statement(code, line, code->state);
    }
}

gboolean bal_code_import(const BalSource *source, BalLanguage language, BalStatementReader read_statement,
                         gpointer state, BalImported *imported, GError **error)
{
    g_autoptr(GHashTable) constants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) macros = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) directive = g_string_new(NULL);
    BalCode code = {.language = language,
                    .read_statement = read_statement,
                    .state = state,
                    .constants = constants,
                    .macros = macros,
                    .directive = directive};
    return bal_numbers_import(source, read_line, &code, imported, error);
}
