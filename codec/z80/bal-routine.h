/* Z80 source, embedded by build-aux/embed-z80.py with the size of each line.
 *
 * A source may hold `if BAL_NAME`, `if BAL_NAME = N`, `if BAL_NAME > N`, `else` and `endif`; and, not nested,
 * `repeat N` or `repeat BAL_NAME` and `endrepeat`, for one time or more. They are settled here, so an export holds only
 * the lines that it needs. `{size}` becomes the bytes of those lines, `{BAL_NAME}` a symbol's value, and `{form}` a
 * text that lets one source serve under several labels. A line that begins `;;` is never exported. */
#pragma once

#include <glib.h>

typedef enum {
    BAL_LINE_TEXT,
    BAL_LINE_IF_EQUAL,
    BAL_LINE_IF_ABOVE,
    BAL_LINE_ELSE,
    BAL_LINE_ENDIF,
    BAL_LINE_REPEAT,
    BAL_LINE_ENDREPEAT,
} BalLineKind;

typedef struct {
    BalLineKind kind;
    const char *text; /* the line, or the symbol that a condition tests or that counts a repeat */
    int number;       /* the line's bytes, what the symbol is compared with, or a repeat's count */
} BalLine;

typedef struct {
    const BalLine *lines;
    int line_count;
} BalRoutine;

/* Numbers by name. */
typedef GHashTable BalSymbols;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSymbols, g_hash_table_unref)

/* The caller owns the table, which copies its names. Getting one that is not set aborts. */
BalSymbols *bal_symbols_new(void);
void bal_symbols_set(BalSymbols *symbols, const char *name, int value);
int bal_symbols_get(BalSymbols *symbols, const char *name);

/* Returns the routine's size in bytes, and appends its lines to `text` unless that is NULL. Every symbol that a
 * condition tests must be set. */
int bal_routine_expand(const BalRoutine *routine, BalSymbols *symbols, const char *form, GString *text);
