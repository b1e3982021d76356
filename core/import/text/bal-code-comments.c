/* The comments of C, of assemblers and of BASIC. */
#include "bal-code.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean bal_code_matches(const BalSource *source, const char *pattern)
{
    static const char comments[] = "/\\*(?:[^*]++|\\*(?!/))*+|/'(?:[^']++|'(?!/))*+|"
                                   "(?://|^[ \\t]*+(?:;|#[ \\t])|^[ \\t\\d]*+(?:'|REM\\b))[^\\r\\n]*+|"
                                   "\"[^\"\\r\\n]{0,200}+\"";
    g_autofree char *outside = g_strdup_printf("(?:%s)(*SKIP)(*FAIL)|%s", comments, pattern);
    if (!bal_source_is_text(source))
        return FALSE;
    g_autofree char *text = bal_source_get_text(source);
    bal_plain_no_break_spaces(text);
    const BalSource plain = {.data = (const guint8 *)text, .size = strlen(text)};
    return bal_source_matches(&plain, pattern) && bal_source_matches(&plain, outside);
}

static gboolean starts_line_comment(const BalCode *code, const char *line, const char *at)
{
    if (at[0] == '/' && at[1] == '/')
        return TRUE;
    if (code->language == BAL_LANGUAGE_ASSEMBLY && (*at == ';' || (at == line && *at == '*' && at[1] != '/')))
        return TRUE;
    if (code->language == BAL_LANGUAGE_C || (code->language == BAL_LANGUAGE_ASSEMBLY && at != line))
        return FALSE;
    return *at == '\'' ||
           (g_ascii_strncasecmp(at, "REM", strlen("REM")) == 0 && (at == line || !g_ascii_isalpha(at[-1])) &&
            (at == line || at[-1] != '_') && !bal_is_name_character(at[strlen("REM")]));
}

/* The closing quote of the string that begins at `at`; else `at`, as for the one in AF'. */
static char *skip_string(const BalCode *code, const char *line, char *at)
{
    if (*at != '"' && (*at != '\'' || (at > line && bal_is_name_character(at[-1]))))
        return at;
    char *end = at + 1;
    for (; *end && *end != *at; end++)
        end += code->language == BAL_LANGUAGE_C && end[0] == '\\' && end[1];
    return *end ? end : at;
}

void bal_code_blank_comments(BalCode *code, char *line)
{
    gboolean goes_on = code->language == BAL_LANGUAGE_C && g_str_has_suffix(line, "\\");
    if (code->is_comment_continued) {
        code->is_comment_continued = goes_on;
        *line = '\0';
    }

    /* ZX Basic's block comments nest. */
    gboolean is_basic = code->language == BAL_LANGUAGE_BASIC;
    char mark = is_basic ? '\'' : '*';
    for (char *at = line; *at; at++) {
        gboolean opens = at[0] == '/' && at[1] == mark && (is_basic || code->comment_depth == 0);
        gboolean closes = at[0] == mark && at[1] == '/' && code->comment_depth > 0;
        if (opens || closes) {
            code->comment_line = code->comment_depth == 0 ? code->numbers->line : code->comment_line;
            code->comment_depth += opens - closes;
            *at++ = ' ';
            *at = ' ';
        } else if (code->comment_depth > 0) {
            *at = ' ';
        } else if (starts_line_comment(code, line, at)) {
            code->is_comment_continued = goes_on;
            *at = '\0';
            return;
        } else if (at[0] == '*' && at[1] == '/' && at[2] != '*' && at[2] != '/') {
            bal_numbers_fail(code->numbers, code->numbers->line,
                             _("*/ ends no comment; write no comment inside another"));
        } else {
            at = skip_string(code, line, at);
        }
    }
}
