#include "bal-routine.h"

BalSymbols *bal_symbols_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void bal_symbols_set(BalSymbols *symbols, const char *name, int value)
{
    g_hash_table_insert(symbols, g_strdup(name), GINT_TO_POINTER(value));
}

static gboolean holds(const BalLine *condition, BalSymbols *symbols)
{
    gpointer found = NULL;
    if (!g_hash_table_lookup_extended(symbols, condition->text, NULL, &found))
        g_error("A Z80 routine tests %s, which is not set", condition->text);
    int value = GPOINTER_TO_INT(found);
    return condition->kind == BAL_LINE_IF_EQUAL ? value == condition->number : value > condition->number;
}

static int select_lines(const BalRoutine *routine, BalSymbols *symbols, GString *text)
{
    guint untaken = 0; /* a bit for each open condition, the innermost lowest */
    int size = 0;
    for (const BalLine *line = routine->lines; line < routine->lines + routine->line_count; line++) {
        if (line->kind == BAL_LINE_ENDIF) {
            untaken >>= 1;
        } else if (line->kind == BAL_LINE_ELSE) {
            untaken ^= 1;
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

int bal_routine_expand(const BalRoutine *routine, BalSymbols *symbols, const char *form, GString *text)
{
    if (!text)
        return select_lines(routine, symbols, NULL);

    g_autoptr(GString) lines = g_string_new(NULL);
    int size = select_lines(routine, symbols, lines);
    g_autofree char *figure = g_strdup_printf("%d", size);
    g_string_replace(lines, "{size}", figure, 0);
    g_string_replace(lines, "{form}", form, 0);
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", lines->str);
    return size;
}
