/* Conditions, which are followed as far as the file itself settles them. */
#include "bal-code.h"

#include <glib/gi18n.h>

void bal_code_refuse_block(BalCode *code, int line)
{
    if (code->numbers->is_wanted)
        bal_numbers_fail(code->numbers, line,
                         _("conditions and repetitions are not followed; write the rows out as they should be"));
}

void bal_code_open_block(BalCode *code, BalBlockState state)
{
    if (code->depth == BAL_MOST_BLOCKS) {
        g_autofree char *reason = g_strdup_printf(_("blocks are nested past the limit of %d"), BAL_MOST_BLOCKS);
        bal_numbers_fail(code->numbers, code->numbers->line, reason);
        return;
    }
    code->blocks[code->depth++] = (BalBlock){state, BAL_BLOCK_SKIPPED, code->numbers->line};
}

void bal_code_close_block(BalCode *code)
{
    code->depth -= code->depth > 0;
}

/* `test` is what follows the letters IF. */
static BalBlockState judge(const BalCode *code, const char *test, const char *operand)
{
    gboolean is_negated = bal_is_one_of(test, (const char *const[]){"n", "not", "ndef", "e", "f", NULL});
    gint64 value = 1;
    gboolean is_known = bal_is_one_of(test, (const char *const[]){"def", "ndef", NULL})
                            ? bal_code_is_defined(code, operand)
                            : (is_negated || !*test) && bal_code_evaluate(code, operand, &value);
    if (!is_known)
        return BAL_BLOCK_DOUBTFUL;
    return (value != 0) != is_negated ? BAL_BLOCK_TAKEN : BAL_BLOCK_SKIPPED;
}

static void begin_branch(BalCode *code, BalBlockState state)
{
    /* Its IF must be in another file. */
    if (code->depth == 0)
        bal_code_open_block(code, BAL_BLOCK_DOUBTFUL);
    BalBlock *block = &code->blocks[code->depth - 1];
    block->earlier = MIN(block->earlier, block->state);
    block->line = code->numbers->line;
    if (block->earlier == BAL_BLOCK_TAKEN)
        block->state = BAL_BLOCK_SKIPPED;
    else
        block->state = block->earlier == BAL_BLOCK_SKIPPED ? state : MAX(state, BAL_BLOCK_DOUBTFUL);
}

/* What follows `prefix` in `word`, if that is one of the tests that assemblers and preprocessors have. */
static const char *find_test(const char *word, const char *prefix)
{
    static const char *const tests[] = {"",  "def", "ndef", "n",  "not", "e",   "f",    "t",     "eq",    "ne",
                                        "1", "2",   "b",    "nb", "idn", "dif", "used", "nused", "exist", NULL};
    gsize length = strlen(prefix);
    return g_ascii_strncasecmp(word, prefix, length) == 0 && bal_is_one_of(word + length, tests) ? word + length : NULL;
}

gboolean bal_code_follow_condition(BalCode *code, const char *word, const char *operand)
{
    const char *first = find_test(word, "if");
    const char *next = find_test(word, "elif") ? find_test(word, "elif") : find_test(word, "elseif");
    if (first)
        bal_code_open_block(code, judge(code, first, operand));
    else if (next)
        begin_branch(code, judge(code, next, operand));
    else if (g_ascii_strcasecmp(word, "else") == 0)
        begin_branch(code, *operand ? BAL_BLOCK_DOUBTFUL : BAL_BLOCK_TAKEN);
    else if (bal_is_one_of(word, (const char *const[]){"endif", "endc", NULL}))
        bal_code_close_block(code);
    else
        return FALSE;
    return TRUE;
}
