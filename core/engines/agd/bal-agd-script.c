#include "bal-agd-script.h"

static gboolean is_line_end(char character)
{
    return character == '\n' || character == '\r';
}

static gboolean is_blank(char character)
{
    return character == ' ' || character == '\t';
}

void bal_script_open(Script *script, const Agd *agd)
{
    const char *text = (const char *)agd->source->data;
    guint size = (guint)agd->source->size;
    guint at = 0;
    while (at < size && !is_line_end(text[at]))
        at++;
    gboolean has_return = at < size && text[at] == '\r';
    *script = (Script){
        .text = text,
        .size = size,
        .splices = bal_splices_new(agd->source->contents),
        .line_end = !has_return                             ? "\n"
                    : at + 1 < size && text[at + 1] == '\n' ? "\r\n"
                                                            : "\r",
        .is_lower = g_ascii_islower(text[g_array_index(agd->screens, Part, 0).whole.start]),
    };
}

void bal_script_clear(Script *script)
{
    g_clear_pointer(&script->splices, bal_splices_free);
}

char *bal_script_spell_keyword(const Script *script, const char *keyword)
{
    return script->is_lower ? g_ascii_strdown(keyword, -1) : g_strdup(keyword);
}

static guint skip_blanks_back(const Script *script, guint at)
{
    while (at > 0 && is_blank(script->text[at - 1]))
        at--;
    return at;
}

/* Where the line before ends, if only blanks stand between that and `at`; or else `at`. */
static guint find_last_line_end(const Script *script, guint at)
{
    guint start = skip_blanks_back(script, at);
    if (start == 0 || !is_line_end(script->text[start - 1]))
        return at;
    return start >= 2 && script->text[start - 1] == '\n' && script->text[start - 2] == '\r' ? start - 2 : start - 1;
}

static gboolean ends_line(const Script *script, guint at)
{
    return at == script->size || is_line_end(script->text[at]);
}

static guint skip_separators(const Script *script, guint at)
{
    while (at < script->size && (is_blank(script->text[at]) || script->text[at] == ','))
        at++;
    return at;
}

/* Where the line ends, if no word follows on it; or else `at`. */
static guint find_line_end(const Script *script, guint at)
{
    guint end = skip_separators(script, at);
    if (end < script->size && script->text[end] == ';')
        while (!ends_line(script, end))
            end++;
    return ends_line(script, end) ? end : at;
}

/* The case of the nearest hexadecimal letters, before or after. */
static gboolean has_lower_digits(const Script *script, Span span)
{
    enum { REACH = 256 };
    for (guint distance = 0; distance < 2 * REACH; distance++) {
        guint at = distance % 2 ? span.start - distance / 2 - 1 : span.start + distance / 2;
        if (at >= script->size || script->text[at] != '$')
            continue;
        for (at++; at < script->size && g_ascii_isxdigit(script->text[at]); at++)
            if (g_ascii_isalpha(script->text[at]))
                return g_ascii_islower(script->text[at]);
    }
    return script->is_lower;
}

/* In the notation of the number at `model`, which may be empty. */
static char *spell_number(const Script *script, Span model, int number)
{
    g_autofree char *old = g_strndup(script->text + model.start, model.end - model.start);
    int length = (int)strlen(old);
    if (*old == '\'' && g_ascii_isgraph(number) && !strchr("'\";", number))
        return g_strdup_printf("'%c'", number);
    int prefix = g_ascii_strncasecmp(old, "0x", 2) == 0 ? 2 : *old == '$' || *old == '#';
    if (prefix)
        return g_strdup_printf(has_lower_digits(script, model) ? "%.*s%0*x" : "%.*s%0*X", prefix, old, length - prefix,
                               number);
    return g_strdup_printf("%0*d", *old == '0' && strspn(old, "0123456789") == (gsize)length ? length : 1, number);
}

void bal_script_set_number(Script *script, Span span, int number)
{
    g_autofree char *text = spell_number(script, span, number);
    bal_splice(script->splices, span.start, span.end, text);
}

static char *spell_type(const Script *script, Span model, int type)
{
    const char *keyword = bal_agd_block_types[type][0];
    if (model.end == model.start)
        return bal_script_spell_keyword(script, keyword);
    if (!g_ascii_isalpha(script->text[model.start]))
        return spell_number(script, model, type);
    return g_ascii_islower(script->text[model.start]) ? g_ascii_strdown(keyword, -1) : g_strdup(keyword);
}

static char *spell_message(const Script *script, const Statement *statement)
{
    GString *text = g_string_new("\"");
    for (guint i = 0; i < statement->count; i++)
        if (statement->bytes[i] == '\n')
            g_string_append(text, script->line_end);
        else if (statement->bytes[i] == '"')
            g_string_append(text, "\"\"");
        else
            g_string_append_c(text, (char)statement->bytes[i]);
    return g_string_free(g_string_append_c(text, '"'), FALSE);
}

static Span get_span(const Part *part, guint index)
{
    return g_array_index(part->spans, Span, index);
}

/* What stands before a number. */
static Span get_gap(const Part *part, guint index)
{
    return (Span){index > 0 ? get_span(part, index - 1).end : part->lead_end, get_span(part, index).start};
}

static gboolean breaks_line(const Script *script, Span gap)
{
    return memchr(script->text + gap.start, *script->line_end, gap.end - gap.start) != NULL;
}

/* The first number past the first that begins a line, or that does not; or -1. */
static int find_number(const Script *script, const Part *model, gboolean begins_line)
{
    for (guint i = 1; model && i < model->spans->len; i++)
        if (breaks_line(script, get_gap(model, i)) == begins_line)
            return (int)i;
    return -1;
}

/* Without comments, and without whatever else is no separator. */
static void append_gap(const Script *script, GString *text, Span gap)
{
    guint lead = MIN(skip_separators(script, gap.start), gap.end);
    if (!breaks_line(script, gap)) {
        g_string_append_len(text, lead > gap.start ? script->text + gap.start : " ", MAX(lead - gap.start, 1));
        return;
    }
    guint indent = skip_blanks_back(script, gap.end);
    g_string_append(text, memchr(script->text + gap.start, ',', lead - gap.start) ? "," : "");
    g_string_append(text, script->line_end);
    g_string_append_len(text, script->text + indent, gap.end - indent);
}

/* Whether spaces put its numbers in columns. */
static gboolean is_aligned(const Script *script, const Part *model)
{
    for (guint i = 1; model && i < model->spans->len; i++) {
        Span gap = get_gap(model, i);
        if (!breaks_line(script, gap) && gap.end - gap.start >= 2 && script->text[gap.end - 2] == ' ')
            return TRUE;
    }
    return FALSE;
}

/* The number of the model that one of a statement is to look like, or -1. */
static int choose_pattern(const Script *script, const Part *model, const Statement *statement, int index)
{
    int count = model ? (int)model->spans->len : 0;
    if (index < count && (index == 0 || !statement->reflows))
        return index;
    int column = (index - statement->head) % statement->row;
    if (index >= statement->head && column > 0 && !statement->reflows && statement->head + column < count)
        return statement->head + column;
    int found = find_number(script, model, index > 0 && index >= statement->head && column == 0);
    /* One row gives no line break but the one before it. */
    return found < 0 && column == 0 && count > 0 && breaks_line(script, get_gap(model, 0)) ? 0 : found;
}

static void append_numbers(const Script *script, GString *text, const Part *model, gboolean keeps_comments,
                           const Statement *statement, int first)
{
    gboolean has_columns = is_aligned(script, model);
    for (int i = first; i < (int)statement->count; i++) {
        int pattern = choose_pattern(script, model, statement, i);
        Span like = pattern >= 0                 ? get_span(model, pattern)
                    : model && model->spans->len ? get_span(model, 0)
                                                 : (Span){0};
        g_autofree char *number = spell_number(script, like, statement->bytes[i]);
        Span gap = pattern >= 0 ? get_gap(model, pattern) : (Span){0};
        if (pattern == i && keeps_comments)
            g_string_append_len(text, script->text + gap.start, gap.end - gap.start);
        else if (pattern >= 0)
            append_gap(script, text, gap);
        else
            g_string_append(text, i > 0 && (i - statement->head) % statement->row == 0 ? script->line_end : " ");

        int growth = has_columns && pattern >= 0 ? (int)strlen(number) - (int)(like.end - like.start) : 0;
        for (; growth > 0 && g_str_has_suffix(text->str + (text->len > 2 ? text->len - 2 : 0), "  "); growth--)
            g_string_truncate(text, text->len - 1);
        g_string_append_printf(text, "%*s%s", MAX(-growth, 0), "", number);
    }
}

void bal_script_change(Script *script, const Part *part, const Statement *statement)
{
    if (!statement->keyword) {
        g_autofree char *message = spell_message(script, statement);
        bal_splice(script->splices, part->whole.start, part->whole.end, message);
        return;
    }
    if (statement->type >= 0) {
        g_autofree char *type = spell_type(script, part->type_span, statement->type);
        bal_splice(script->splices, part->type_span.start, part->type_span.end, type);
    }
    guint kept = statement->reflows ? 0 : MIN(part->bytes->len, statement->count);
    for (guint i = 0; i < kept; i++)
        if (part->bytes->data[i] != statement->bytes[i])
            bal_script_set_number(script, get_span(part, i), statement->bytes[i]);

    g_autoptr(GString) rest = g_string_new(NULL);
    append_numbers(script, rest, part, FALSE, statement, (int)kept);
    guint start = kept > 0 ? get_span(part, kept - 1).end : part->lead_end;
    guint end = part->whole.end;
    /* New rows go after the last one's comment. */
    if (start == end && is_line_end(*rest->str))
        start = end = find_line_end(script, end);
    bal_splice(script->splices, start, end, rest->str);
}

void bal_script_remove(Script *script, Span span, gboolean is_moved)
{
    guint end = skip_separators(script, is_moved ? find_line_end(script, span.end) : span.end);
    guint start = ends_line(script, end) ? find_last_line_end(script, span.start) : span.start;
    /* A blank line that parted it from the one before goes too, unless it is all that parts that from the next. */
    if (start < span.start && end < script->size &&
        ends_line(script, skip_separators(script, MIN(end + (guint)strlen(script->line_end), script->size))))
        start = find_last_line_end(script, start);
    bal_splice(script->splices, start, end, "");
}

char *bal_script_spell(const Script *script, const Part *model, gboolean is_moved, const Statement *statement)
{
    GString *text = g_string_new(script->line_end);
    guint above = model ? find_last_line_end(script, model->whole.start) : 0;
    if (model && above < model->whole.start) {
        guint indent = skip_blanks_back(script, model->whole.start);
        g_string_append(text, find_last_line_end(script, above) < above ? script->line_end : "");
        g_string_append_len(text, script->text + indent, model->whole.start - indent);
    }

    g_autofree char *opening =
        statement->keyword ? bal_script_spell_keyword(script, statement->keyword) : spell_message(script, statement);
    g_string_append(text, opening);
    Span type = model ? model->type_span : (Span){0};
    if (type.end)
        append_gap(script, text, (Span){model->whole.start + (guint)strlen(opening), type.start});
    g_autofree char *word = statement->type >= 0 ? spell_type(script, type, statement->type)
                                                 : g_strndup(script->text + type.start, type.end - type.start);
    g_string_append_printf(text, "%s%s", *word && !type.end ? " " : "", word);
    if (statement->keyword)
        append_numbers(script, text, model, is_moved, statement, 0);
    if (model && is_moved)
        g_string_append_len(text, script->text + model->whole.end,
                            find_line_end(script, model->whole.end) - model->whole.end);
    return g_string_free(text, FALSE);
}

/* The text may end in a comment, which must not run into what follows. */
void bal_script_insert_after(Script *script, Span neighbour, const char *text)
{
    guint at = find_line_end(script, neighbour.end);
    g_autofree char *closed = g_strconcat(text, ends_line(script, at) ? "" : script->line_end, NULL);
    bal_splice(script->splices, at, at, closed);
}

void bal_script_insert_before(Script *script, Span neighbour, const char *text)
{
    guint at = find_last_line_end(script, neighbour.start);
    g_autofree char *turned = g_strconcat(text + strlen(script->line_end), script->line_end, NULL);
    bal_splice(script->splices, at, at, at < neighbour.start ? text : turned);
}
