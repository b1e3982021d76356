#include "bal-rule-text.h"

#define INDENT "        "

/* The subset has no name for the assembler, so each is known by its arithmetic: pasmo's has 16 bits, z80asm reads
 * octal, and in sjasmplus alone a sum binds before a shift while truth is -1. */
const char bal_rule_preamble[] =
    "; GNU as and z88dk leave labels to their linkers, and so cannot check them. The others are known by their sums.\n"
    "BAL_KNOWS_LABELS: equ ((0xFFFF + 1) = 0) | (010 = 8) | (((1 << 2 + 1) = 8) & ((1 = 1) != 1))\n";

static gboolean is_about_code(const BalRule *rule)
{
    return !rule->span.name || (rule->kind == BAL_RULE_APART && !rule->other.name);
}

static gboolean may_be_about_label(const BalRule *rule)
{
    return rule->kind == BAL_RULE_APART || (rule->kind == BAL_RULE_BELOW && !rule->is_number);
}

static char *get_start(const BalSpan *span)
{
    return span->name ? g_strdup(span->name) : g_strdup_printf("(($ - %d) & 0xFFFF)", span->size);
}

/* In pasmo's first pass a label that comes later is 0, and that must break no rule. */
static char *describe_breach(const BalRule *rule, const char *start, const char *other)
{
    if (rule->kind == BAL_RULE_ALIGNED)
        return g_strdup_printf("%s & %d", start, rule->limit - 1);
    if (rule->kind == BAL_RULE_BELOW)
        return rule->span.size > rule->limit ? g_strdup("1")
                                             : g_strdup_printf("%s > 0x%04X", start, rule->limit - rule->span.size);
    return g_strdup_printf("(%s > 0) & (%s > 0) & ((%d > ((%s - %s) & 0xFFFF)) | (%d > ((%s - %s) & 0xFFFF)))", start,
                           other, rule->span.size, other, start, rule->other.size, start, other);
}

/* pasmo refuses a later label in a condition, but takes one in a constant. */
char *bal_rule_print_common(const BalItem *item, const char *name)
{
    g_autofree char *start = get_start(&item->rule.span);
    g_autofree char *other = get_start(&item->rule.other);
    g_autofree char *breach = describe_breach(&item->rule, start, other);
    gboolean is_guarded = may_be_about_label(&item->rule);
    return g_strdup_printf("%s%s: equ %s\n" INDENT "if %s\n" INDENT ".error \"%s\"\n" INDENT "endif\n%s",
                           is_guarded ? INDENT "if BAL_KNOWS_LABELS\n" : "", name, breach, name, item->text,
                           is_guarded ? INDENT "endif\n" : "");
}

/* sdas has no comparisons, but can test the sign of a difference. */
char *bal_rule_print_sdas(const BalItem *item)
{
    const BalRule *rule = &item->rule;
    if (is_about_code(rule))
        return g_strdup("");
    GString *text = g_string_new(INDENT);
    if (rule->kind == BAL_RULE_ALIGNED)
        g_string_append_printf(text, ".ifne %s & %d\n", rule->span.name, rule->limit - 1);
    else if (rule->kind == BAL_RULE_BELOW)
        g_string_append_printf(text, ".ifgt %s - 0x%04X\n", rule->span.name, rule->limit - rule->span.size);
    else
        g_string_append_printf(text, ".iflt ((%s + %d - %s) & 0xFFFF) - %d\n", rule->span.name, rule->span.size - 1,
                               rule->other.name, rule->span.size + rule->other.size - 1);
    g_string_append_printf(text, INDENT ".error \"%s\"\n" INDENT ".endif\n", item->text);
    return g_string_free(text, FALSE);
}

static char *get_macro(const char *name)
{
    g_autofree char *capitals = g_ascii_strup(name ? name : "", -1);
    return g_strdup_printf("(%s_AT)", capitals);
}

static gboolean is_linked(const BalMemory *memory, const BalSpan *span)
{
    const BalBuffer *buffer = bal_memory_find(memory, span->name);
    return buffer && buffer->traits & BAL_BUFFER_IS_LINKED;
}

static gboolean awaits_linker(const BalRule *rule, const BalMemory *memory)
{
    return is_about_code(rule) || is_linked(memory, &rule->span) || is_linked(memory, &rule->other);
}

static char *get_linked_start(const BalSpan *span, int offset)
{
    return span->name ? g_strdup(span->name) : g_strdup_printf("(bal_code + %d)", offset - span->size);
}

/* Its linker has no conditions, but stops at a division by zero and quotes it, so the breach is named for its reason.
 * Until then the assembler takes that name for 0. */
char *bal_rule_print_z88dk(const BalItem *item, const BalMemory *memory, int offset)
{
    if (!awaits_linker(&item->rule, memory))
        return g_strdup("");
    g_autofree char *start = get_linked_start(&item->rule.span, offset);
    g_autofree char *other = get_linked_start(&item->rule.other, offset);
    g_autofree char *breach = describe_breach(&item->rule, start, other);
    g_autofree char *reason = g_strcanon(g_strdup(item->text), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    return g_strdup_printf("%s: equ %s\ncheck_%s: equ 1 / (1 - %s)\n", reason, breach, reason, reason);
}

char *bal_rule_print_c(const BalItem *item, const BalMemory *memory)
{
    if (awaits_linker(&item->rule, memory))
        return g_strdup("");
    g_autofree char *start = get_macro(item->rule.span.name);
    g_autofree char *other = get_macro(item->rule.other.name);
    g_autofree char *breach = describe_breach(&item->rule, start, other);
    return g_strdup_printf("#if %s\n#error \"%s\"\n#endif\n", breach, item->text);
}
