/* BASIC's DATA statements. */
#include "bal-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean basic_recognises(const BalSource *source)
{
    /* Without a line number, only a list tells it from a title. */
    return bal_source_matches(source,
                              "^[ \\t]*+\\d++(?:[^\\r\\n]{0,200}:)?[ \\t]*+DATA[ \\t]*+(?:BIN|[-\\d&$%\"])|"
                              "(?:^|:)[ \\t]*+DATA[ \\t]++(?:BIN ?)?[-\\d&$%\"]\\w*+\"?[ \\t]*+,[ \\t]*+[^\\s,]");
}

static gboolean has_keyword(const char *statement, const char *keyword)
{
    return g_ascii_strncasecmp(statement, keyword, strlen(keyword)) == 0;
}

/* Up to a colon or a comment that is outside quotes. Quotes go, and so does the space in BIN 101. */
static char *cut_statement(char **rest)
{
    char *statement = *rest;
    char *to = statement;
    char *from = statement;
    gboolean is_quoted = FALSE;
    for (; *from && (is_quoted || (*from != ':' && *from != '\'')); from++) {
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

static void read_basic_line(BalNumbers *numbers, char *line, gpointer unused)
{
    gboolean has_code = FALSE;
    char *rest = line + strspn(line, G_CSET_DIGITS);
    for (gboolean is_first = TRUE; rest; is_first = FALSE) {
        char *statement = cut_statement(&rest);
        if (has_keyword(statement, "REM") || *statement == '#')
            break;
        gboolean is_word = *statement && !statement[strspn(statement, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")];
        if (is_first && is_word && rest && !g_ascii_isdigit(*line))
            bal_numbers_set_label(numbers, statement);
        else if (has_keyword(statement, "DATA"))
            bal_numbers_add_list(numbers, statement + strlen("DATA"));
        else
            has_code |= *statement != '\0';
    }
    if (has_code)
        bal_numbers_leave_out_line(numbers);
}

static gboolean basic_read(const BalSource *source, BalImported *imported, GError **error)
{
    return bal_numbers_import(source, read_basic_line, NULL, imported, error);
}

const BalImporter bal_basic_importer = {N_("BASIC DATA"), BAL_NUMBERS_TAKE, basic_recognises, basic_read};
