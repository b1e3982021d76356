/* The values of a program's numbers, names and simple expressions. */
#include "bal-code.h"

#include <string.h>

enum { OCTAL = 8, MOST_EXPRESSION_BYTES = 256 };

typedef struct {
    gint64 value;
    gboolean has_value;
    int doubt_line; /* of the doubtful block that defines it, or 0 */
} Constant;

static gboolean parse_octal(const char *digits, gint64 *value)
{
    return g_ascii_string_to_signed(digits, OCTAL, -(gint64)G_MAXUINT32, G_MAXUINT32, value, NULL);
}

/* A leading 0 is octal in C alone. The others write 17o, 17q or &O17. */
static gboolean parse_literal(BalLanguage language, char *text, gint64 *value)
{
    const char *digits = text + (*text == '-' || *text == '+');
    char *end = text + strlen(text);
    if (language == BAL_LANGUAGE_C) {
        while (g_ascii_isdigit(*digits) && strchr("uUlL", end[-1]))
            *--end = '\0';
        if (*digits == '0' && !digits[strspn(digits, G_CSET_DIGITS)])
            return parse_octal(text, value);
    } else if (g_ascii_strncasecmp(text, "&o", 2) == 0) {
        return parse_octal(text + 2, value);
    } else if (g_ascii_isdigit(*digits) && strchr("oOqQ", end[-1])) {
        end[-1] = '\0';
        return parse_octal(text, value);
    }
    return bal_parse_number(text, value);
}

gboolean bal_code_get_value(const BalCode *code, const char *text, gint64 *value)
{
    char copy[MOST_EXPRESSION_BYTES];
    if (g_strlcpy(copy, text, sizeof copy) < sizeof copy && parse_literal(code->language, copy, value))
        return ABS(*value) <= G_MAXUINT32;
    const Constant *constant = g_hash_table_lookup(code->constants, text);
    *value = constant ? constant->value : 0;
    return constant && constant->has_value;
}

static gboolean is_certain(const BalCode *code, const Constant *constant)
{
    for (int i = 0; i < code->depth; i++)
        if (code->blocks[i].line == constant->doubt_line)
            return TRUE;
    return constant->doubt_line == 0;
}

gboolean bal_code_is_defined(const BalCode *code, const char *name)
{
    const Constant *constant = g_hash_table_lookup(code->constants, name);
    return constant && is_certain(code, constant);
}

void bal_code_define(BalCode *code, const char *name, const char *value)
{
    Constant constant = {.doubt_line = bal_code_find_block(code, BAL_BLOCK_DOUBTFUL)};
    if (!value && !constant.doubt_line) {
        g_hash_table_remove(code->constants, name);
        return;
    }
    g_autofree char *bare = g_strstrip(g_strdelimit(g_strdup(value ? value : ""), "()", ' '));
    constant.has_value =
        bal_code_get_value(code, bare, &constant.value) && !bal_code_find_block(code, BAL_BLOCK_REPEATED);

    /* With two values, of which the build chooses one, it has none. */
    const Constant *old = g_hash_table_lookup(code->constants, name);
    if (old && constant.doubt_line && (!old->has_value || old->value != constant.value))
        constant.has_value = FALSE;
    g_hash_table_insert(code->constants, g_strdup(name), g_memdup2(&constant, sizeof constant));
}

typedef struct {
    const BalCode *code;
    const char *rest;
    gboolean is_known;
} Parser;

static gboolean take(Parser *parser, const char *token)
{
    parser->rest += strspn(parser->rest, " \t");
    gboolean is_next = g_str_has_prefix(parser->rest, token);
    parser->rest += is_next ? strlen(token) : 0;
    return is_next;
}

static char *take_word(Parser *parser)
{
    parser->rest += strspn(parser->rest, " \t");
    const char *start = parser->rest;
    parser->rest += strspn(start, BAL_NAME_CHARACTERS "$");
    return g_strndup(start, parser->rest - start);
}

static gint64 read_expression(Parser *parser, int least_rank);

static gint64 read_operand(Parser *parser)
{
    if (take(parser, "!"))
        return !read_operand(parser);
    if (take(parser, "-"))
        return -read_operand(parser);
    gint64 value = 1;
    if (take(parser, "(")) {
        value = read_expression(parser, 0);
        parser->is_known &= take(parser, ")");
        return value;
    }

    g_autofree char *word = take_word(parser);
    if (g_str_equal(word, "defined")) {
        gboolean has_brackets = take(parser, "(");
        g_autofree char *name = take_word(parser);
        parser->is_known &= bal_code_is_defined(parser->code, name) && (!has_brackets || take(parser, ")"));
        return value;
    }
    const Constant *constant = g_hash_table_lookup(parser->code->constants, word);
    parser->is_known &=
        bal_code_get_value(parser->code, word, &value) && (!constant || is_certain(parser->code, constant));
    return parser->is_known ? value : 0;
}

typedef enum { EITHER, BOTH, SAME, ALIKE, UNLIKE, AT_MOST, AT_LEAST, LESS, MORE, SUM, DIFFERENCE, PRODUCT } Operation;

static gint64 operate(Operation operation, gint64 left, gint64 right)
{
    const gint64 results[] = {
        [EITHER] = left || right,   [BOTH] = left && right,
        [SAME] = left == right,     [ALIKE] = left == right,
        [UNLIKE] = left != right,   [AT_MOST] = left <= right,
        [AT_LEAST] = left >= right, [LESS] = left<right, [MORE] = left> right,
        [SUM] = left + right,       [DIFFERENCE] = left - right,
        [PRODUCT] = left * right,
    };
    return results[operation];
}

static gint64 read_expression(Parser *parser, int least_rank)
{
    static const struct {
        const char *sign;
        int rank;
    } operators[] = {
        [EITHER] = {"||", 0}, [BOTH] = {"&&", 1},    [SAME] = {"==", 2},      [ALIKE] = {"=", 2},
        [UNLIKE] = {"!=", 2}, [AT_MOST] = {"<=", 3}, [AT_LEAST] = {">=", 3},  [LESS] = {"<", 3},
        [MORE] = {">", 3},    [SUM] = {"+", 4},      [DIFFERENCE] = {"-", 4}, [PRODUCT] = {"*", 5},
    };
    gint64 left = read_operand(parser);
    for (gsize i = 0; i < G_N_ELEMENTS(operators) && parser->is_known;) {
        if (operators[i].rank < least_rank || !take(parser, operators[i].sign)) {
            i++;
            continue;
        }
        gint64 right = read_expression(parser, operators[i].rank + 1);
        parser->is_known &= MAX(ABS(left), ABS(right)) <= G_MAXINT32;
        left = parser->is_known ? operate((Operation)i, left, right) : 0;
        i = 0;
    }
    return left;
}

gboolean bal_code_evaluate(const BalCode *code, const char *expression, gint64 *value)
{
    if (strlen(expression) >= MOST_EXPRESSION_BYTES)
        return FALSE;
    if (!g_hash_table_contains(code->constants, expression) && bal_code_get_value(code, expression, value))
        return TRUE;
    Parser parser = {code, expression, TRUE};
    *value = read_expression(&parser, 0);
    return parser.is_known && !parser.rest[strspn(parser.rest, " \t")];
}
