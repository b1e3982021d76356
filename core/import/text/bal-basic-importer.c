/* BASIC's DATA statements. */
#include "bal-code.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean basic_recognises(const BalSource *source)
{
    /* Without a line number, only a list tells it from a title. */
    return bal_code_matches(source, "^[ \\t]*+\\d++(?:[^\\r\\n]{0,200}:)?[ \\t]*+DATA[ \\t]*+(?:BIN|[-\\d&$%\"])|"
                                    "(?:^|:)[ \\t]*+DATA[ \\t]++(?:BIN ?)?[-\\d&$%\"]\\w*+\"?[ \\t]*+,[ \\t]*+[^\\s,]");
}

static gboolean has_keyword(const char *statement, const char *keyword)
{
    return g_ascii_strncasecmp(statement, keyword, strlen(keyword)) == 0;
}

/* Up to a colon that is outside quotes. Quotes go, and so does the space in BIN 101. */
static char *cut_statement(char **rest)
{
    char *statement = *rest;
    char *to = statement;
    char *from = statement;
    gboolean is_quoted = FALSE;
    for (; *from && (is_quoted || *from != ':'); from++) {
        is_quoted ^= *from == '"';
        gboolean follows_bin = *from == ' ' && to - statement >= 3 && has_keyword(to - 3, "BIN");
        /* To an assembler &B1 is hex. */
        if (has_keyword(from, "&B"))
            *from = '0';
        if (*from != '"' && !follows_bin)
            *to++ = *from;
    }
    *rest = *from == ':' ? from + 1 : NULL;
    *to = '\0';
    return g_strstrip(statement);
}

/* A machine puts typed lines in the order of their numbers, so the file's order is not the program's. */
static void check_order(BalCode *code, gint64 number, gint64 *last)
{
    if (number > 0 && number < *last && code->numbers->is_wanted)
        bal_numbers_fail(code->numbers, code->numbers->line,
                         _("its number is below that of the DATA before it; put the lines in order"));
    *last = MAX(*last, number);
}

static void read_basic_line(BalCode *code, char *line, gpointer last_number)
{
    gboolean has_code = FALSE;
    gint64 number = g_ascii_isdigit(*line) ? g_ascii_strtoll(line, NULL, 10) : 0;
    char *rest = line + strspn(line, G_CSET_DIGITS);
    if (bal_code_uses_macro(code, line))
        bal_code_refuse_macro(code);
    for (gboolean is_first = TRUE; rest; is_first = FALSE) {
        char *statement = cut_statement(&rest);
        gboolean is_word = *statement && !statement[strspn(statement, BAL_NAME_CHARACTERS)];
        if (is_first && is_word && rest && !g_ascii_isdigit(*line)) {
            bal_code_set_label(code, statement);
        } else if (has_keyword(statement, "REM")) {
            /* MSX BASIC needs no space after it. */
            break;
        } else if (has_keyword(statement, "DATA")) {
            check_order(code, number, last_number);
            number = 0;
            bal_code_add_list(code, statement + strlen("DATA"));
        } else {
            has_code |= *statement != '\0';
        }
    }
    if (has_code)
        bal_numbers_leave_out_line(code->numbers);
}

static gboolean basic_read(const BalSource *source, BalImported *imported, GError **error)
{
    return bal_code_import(source, BAL_LANGUAGE_BASIC, read_basic_line, &(gint64){0}, imported, error);
}

const BalImporter bal_basic_importer = {N_("BASIC DATA"), BAL_NUMBERS_TAKE, basic_recognises, basic_read};
