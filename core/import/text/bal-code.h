/* What programs have around their numbers: comments, names, conditions and macros. */
#pragma once

#include "bal-numbers.h"

typedef enum { BAL_LANGUAGE_ASSEMBLY, BAL_LANGUAGE_BASIC, BAL_LANGUAGE_C } BalLanguage;

/* A block that is open. Only the build could tell whether a doubtful one counts. */
typedef enum { BAL_BLOCK_TAKEN, BAL_BLOCK_DOUBTFUL, BAL_BLOCK_REPEATED, BAL_BLOCK_SKIPPED } BalBlockState;

typedef struct {
    BalBlockState state;
    BalBlockState earlier; /* the likeliest of the branches before this one */
    int line;
} BalBlock;

enum { BAL_MOST_BLOCKS = 64 };

typedef struct BalCode BalCode;

/* Receives each line that counts, trimmed and without its comments, and may change it. */
typedef void (*BalStatementReader)(BalCode *code, char *line, gpointer state);

struct BalCode {
    BalNumbers *numbers;
    BalLanguage language;
    BalStatementReader read_statement;
    gpointer state;

    GHashTable *constants;
    GHashTable *macros; /* in lower case, those that hold data */
    BalBlock blocks[BAL_MOST_BLOCKS];
    int depth;
    int doubt_line; /* of the doubtful block that holds the numbers so far, or 0 */
    int gap_line;   /* of a statement that brings unknown bytes into the present table, or 0 */
    gboolean has_includes;

    int comment_depth, comment_line;
    gboolean is_comment_continued;
    GString *directive; /* as much as has been read of one that goes on in the next line */
};

/* As bal_source_matches(), outside comments. */
gboolean bal_code_matches(const BalSource *source, const char *pattern);

gboolean bal_code_import(const BalSource *source, BalLanguage language, BalStatementReader read_statement,
                         gpointer state, BalImported *imported, GError **error);

/* A number or a constant's name; and a list of them between commas, which is changed. */
void bal_code_add(BalCode *code, const char *text);
void bal_code_add_list(BalCode *code, char *list);

void bal_code_set_label(BalCode *code, const char *name);

/* Has the table refused if more numbers follow in it. */
void bal_code_mark_gap(BalCode *code);

void bal_code_add_macro(BalCode *code, const char *name);
gboolean bal_code_uses_macro(const BalCode *code, const char *text);
void bal_code_refuse_macro(BalCode *code);

/* bal-code-comments.c */

void bal_code_blank_comments(BalCode *code, char *line);

/* bal-code-values.c */

/* A NULL `value` takes the name away. */
void bal_code_define(BalCode *code, const char *name, const char *value);
gboolean bal_code_is_defined(const BalCode *code, const char *name);

/* These fail where the file alone does not give the value. The first takes one number or name. */
gboolean bal_code_get_value(const BalCode *code, const char *text, gint64 *value);
gboolean bal_code_evaluate(const BalCode *code, const char *expression, gint64 *value);

/* bal-code-blocks.c */

/* Whether `word` is one of if, else, endif and their kin. If so, it is followed. */
gboolean bal_code_follow_condition(BalCode *code, const char *word, const char *operand);

void bal_code_open_block(BalCode *code, BalBlockState state);
void bal_code_close_block(BalCode *code);

/* The line of the innermost open block in that state, or 0. */
static inline int bal_code_find_block(const BalCode *code, BalBlockState state)
{
    for (int i = code->depth - 1; i >= 0; i--)
        if (code->blocks[i].state == state)
            return code->blocks[i].line;
    return 0;
}

void bal_code_refuse_block(BalCode *code, int line);

#define BAL_NAME_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"

static inline gboolean bal_is_name_character(char character)
{
    return g_ascii_isalnum(character) || character == '_';
}

/* Whether `word` is in a list that ends in NULL, in any case. */
static inline gboolean bal_is_one_of(const char *word, const char *const *words)
{
    for (; *words; words++)
        if (g_ascii_strcasecmp(word, *words) == 0)
            return TRUE;
    return FALSE;
}
