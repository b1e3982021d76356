#include "bal-sdas.h"

#include <string.h>

static gboolean is_among(const char *word, const char *words)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strstr(words, spaced) != NULL;
}

/* Whether the first character is a bracket that closes at the last. */
static gboolean is_bracketed(const char *text)
{
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0)
            return at > text && at[1] == '\0';
    }
    return FALSE;
}

static char *unbracket(const char *text)
{
    return is_bracketed(text) ? g_strndup(text + 1, strlen(text) - 2) : g_strdup(text);
}

/* The linker can take a byte of an address only when it is asked with > or <. */
static char *translate_value(const char *value)
{
    static const char *const bytes[][2] = {{" >> 8", ">"}, {" & 255", "<"}};
    g_autofree char *bare = unbracket(g_str_has_prefix(value, "0 + (") ? value + strlen("0 + ") : value);
    for (gsize i = 0; i < G_N_ELEMENTS(bytes); i++) {
        if (!g_str_has_suffix(bare, bytes[i][0]))
            continue;
        g_autofree char *whole = g_strndup(bare, strlen(bare) - strlen(bytes[i][0]));
        if (is_bracketed(whole) || !strchr(whole, ' '))
            return g_strconcat(bytes[i][1], whole, NULL);
    }
    return g_strdelimit(g_strdup(value), "$", '.');
}

static char *translate_operand(const char *mnemonic, const char *operand, gboolean is_last)
{
    if (is_bracketed(operand) && (g_str_has_prefix(operand, "(ix") || g_str_has_prefix(operand, "(iy"))) {
        g_autofree char *offset = g_strstrip(g_strndup(operand + strlen("(ix"), strlen(operand) - strlen("(ix)")));
        const char *unsigned_offset = *offset == '+' ? g_strchug(offset + 1) : offset;
        return g_strdup_printf("%s%s%.3s)", *unsigned_offset == '(' ? "0 + " : "", unsigned_offset, operand);
    }
    if (g_str_equal(mnemonic, "equ"))
        return g_strdelimit(g_strdup(operand), "$", '.');
    gboolean is_directive = is_among(mnemonic, " db dw ds ");
    if ((is_bracketed(operand) && !is_directive) || is_among(operand, " a b c d e h l i r af af' bc de hl sp ix iy "))
        return g_strdup(operand);

    g_autofree char *value = translate_value(operand);
    gboolean is_immediate = is_last && is_among(mnemonic, " ld add adc sub sbc and or xor cp ");
    return g_strconcat(is_immediate ? "#" : "", value, NULL);
}

static void append_statement(GString *text, const char *statement)
{
    g_autofree char *mnemonic = g_strndup(statement, strcspn(statement, " "));
    g_auto(GStrv) operands = g_strsplit(statement + strlen(mnemonic), ",", -1);
    if (g_str_equal(mnemonic, "equ") && strrchr(text->str, ':'))
        g_string_append(g_string_truncate(text, strrchr(text->str, ':') - text->str), " =");
    else
        g_string_append_printf(text, "%s%s", is_among(mnemonic, " db dw ds ") ? "." : "", mnemonic);
    for (char **operand = operands; *operand; operand++) {
        g_autofree char *translated = translate_operand(mnemonic, g_strstrip(*operand), operand[1] == NULL);
        g_string_append_printf(text, "%c%s", operand == operands ? ' ' : ',', translated);
    }
}

static void append_line(GString *text, const char *line)
{
    const char *comment = line + strcspn(line, ";");
    const char *start = line + strcspn(line, " ;");
    start += strspn(start, " ");
    g_autofree char *statement = g_strchomp(g_strndup(start, comment - start));

    gsize line_at = text->len;
    g_string_append_len(text, line, start - line);
    if (*statement)
        append_statement(text, statement);
    if (*statement && *comment)
        g_string_append_printf(text, "%*s", MAX((int)(comment - line) - (int)(text->len - line_at), 1), "");
    g_string_append(text, comment);
}

char *bal_sdas_translate(const char *source)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    GString *text = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        append_line(text, *line);
        g_string_append(text, line[1] ? "\n" : "");
    }
    return g_string_free(text, FALSE);
}
