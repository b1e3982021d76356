#include "bal-routine.h"

#include <string.h>

BalSymbols *bal_symbols_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void bal_symbols_set(BalSymbols *symbols, const char *name, int value)
{
    g_hash_table_insert(symbols, g_strdup(name), GINT_TO_POINTER(value));
}

int bal_symbols_get(BalSymbols *symbols, const char *name)
{
    gpointer found = NULL;
    if (!g_hash_table_lookup_extended(symbols, name, NULL, &found))
        g_error("A Z80 routine needs %s, which is not set", name);
    return GPOINTER_TO_INT(found);
}

static gboolean holds(const BalLine *condition, BalSymbols *symbols)
{
    int value = bal_symbols_get(symbols, condition->text);
    return condition->kind == BAL_LINE_IF_EQUAL ? value == condition->number : value > condition->number;
}

static int select_lines(const BalRoutine *routine, BalSymbols *symbols, GString *text)
{
    guint untaken = 0; /* a bit for each open condition, the innermost lowest */
    int size = 0;
    const BalLine *repeat = NULL;
    int rounds = 0;
    for (const BalLine *line = routine->lines; line < routine->lines + routine->line_count; line++) {
        if (line->kind == BAL_LINE_ENDIF) {
            untaken >>= 1;
        } else if (line->kind == BAL_LINE_ELSE) {
            untaken ^= 1;
        } else if (line->kind == BAL_LINE_REPEAT) {
            repeat = line;
            rounds = line->text && !untaken ? bal_symbols_get(symbols, line->text) : line->number;
        } else if (line->kind == BAL_LINE_ENDREPEAT) {
            line = --rounds > 0 ? repeat : line;
        } else if (line->kind != BAL_LINE_TEXT) {
            untaken = untaken << 1 | (untaken || !holds(line, symbols));
        } else if (!untaken) {
            size += line->number;
            if (text)
                g_string_append_c(g_string_append(text, line->text), '\n');
        }
    }
    return size;
}

static void append_filled(GString *text, const char *lines, BalSymbols *symbols, const char *form, int size)
{
    for (const char *mark; (mark = strchr(lines, '{'));) {
        g_autofree char *name = g_strndup(mark + 1, strcspn(mark + 1, "}"));
        g_string_append_len(text, lines, mark - lines);
        if (g_str_equal(name, "form"))
            g_string_append(text, form);
        else if (g_str_equal(name, "size"))
            g_string_append_printf(text, "%d", size);
        else if (g_hash_table_contains(symbols, name))
            g_string_append_printf(text, "%d", bal_symbols_get(symbols, name));
        else
            g_string_append_printf(text, "{%s}", name);
        lines = mark + strlen(name) + strlen("{}");
    }
    g_string_append(text, lines);
}

int bal_routine_expand(const BalRoutine *routine, BalSymbols *symbols, const char *form, GString *text)
{
    if (!text)
        return select_lines(routine, symbols, NULL);

    g_autoptr(GString) lines = g_string_new(NULL);
    int size = select_lines(routine, symbols, lines);
    if (text->len)
        g_string_append_c(text, '\n');
    append_filled(text, lines->str, symbols, form, size);
    return size;
}
