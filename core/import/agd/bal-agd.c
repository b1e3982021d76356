#include "bal-agd.h"

#include "bal-numbers.h"

#include <glib/gi18n.h>

/* What a project has no place for. */
static const char *const left_out_parts[][2] = {
    {"EVENT", N_("events")},          {"DEFINEPALETTE", N_("palette")}, {"DEFINECONTROLS", N_("controls")},
    {"DEFINEJUMP", N_("jump table")}, {"DEFINESOUND", N_("sounds")},
};

const char *const bal_agd_block_types[BLOCK_TYPE_COUNT][3] = {
    {"EMPTYBLOCK"},
    {"PLATFORMBLOCK", "platform"},
    {"WALLBLOCK", "solid"},
    {"LADDERBLOCK", "ladder"},
    {"FODDERBLOCK", "solid", "crumbles"},
    {"DEADLYBLOCK", "deadly"},
    {"CUSTOMBLOCK", "custom"},
    {"WATERBLOCK", "water"},
    {"COLLECTABLE", "collectable"},
};

static void part_clear(gpointer data)
{
    Part *part = data;
    g_byte_array_unref(part->bytes);
    g_free(part->type);
    g_clear_pointer(&part->spans, g_array_unref);
}

static GArray *parts_new(void)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(parts, part_clear);
    return parts;
}

static void advance(Agd *agd)
{
    agd->line += agd->rest[0] == '\n' || (agd->rest[0] == '\r' && agd->rest[1] != '\n');
    agd->rest++;
}

static gboolean is_line_end(char character)
{
    return character == '\n' || character == '\r' || !character;
}

static guint get_offset(const Agd *agd)
{
    return agd->skipped + (guint)(agd->rest - agd->text);
}

/* Messages run over lines, but one with a stray quote must not swallow the definitions after it. */
static gboolean is_at_message_end(const Agd *agd)
{
    return !*agd->rest || (is_line_end(*agd->rest) && strncmp(agd->rest + 1, "DEFINE", strlen("DEFINE")) == 0);
}

/* Past its first character, two quotes stand for one. */
static void pass_message(Agd *agd)
{
    Part part = {.line = agd->line, .bytes = g_byte_array_new(), .whole.start = get_offset(agd)};
    for (advance(agd); !is_at_message_end(agd); advance(agd)) {
        if (*agd->rest == '"' && (part.bytes->len == 0 || agd->rest[1] != '"'))
            break;
        agd->rest += *agd->rest == '"';
        g_byte_array_append(part.bytes, (const guint8 *)agd->rest, 1);
    }
    agd->rest += *agd->rest == '"';
    part.whole.end = get_offset(agd);
    if (agd->is_in_messages && agd->messages->len <= BAL_MAX_TEXTS)
        g_array_append_val(agd->messages, part);
    else
        part_clear(&part);
}

static gboolean is_in_word(char character)
{
    return character && !g_ascii_isspace(character) && character != ',' && character != ';' && character != '"';
}

static gboolean is_character(const char *at)
{
    return at[0] == '\'' && !is_line_end(at[1]) && at[2] == '\'';
}

static void next_word(Agd *agd)
{
    for (const char *at = agd->rest; *at; at = agd->rest)
        if (at[0] == '"')
            pass_message(agd);
        else if (at[0] == ';')
            while (!is_line_end(*agd->rest))
                agd->rest++;
        else if (is_in_word(*at))
            break;
        else
            advance(agd);

    agd->last_span = agd->span;
    agd->span.start = get_offset(agd);
    if (is_character(agd->rest)) {
        g_snprintf(agd->word, sizeof agd->word, "%d", (guint8)agd->rest[1]);
        agd->rest += strlen("'A'");
        agd->span.end = get_offset(agd);
        return;
    }
    int length = 0;
    for (; is_in_word(*agd->rest); agd->rest++)
        if (length < MOST_WORD_BYTES)
            agd->word[length++] = g_ascii_toupper(*agd->rest);
    agd->word[length] = '\0';
    agd->span.end = get_offset(agd);
}

static gboolean take_word(Agd *agd, const char *word)
{
    if (!g_str_equal(agd->word, word))
        return FALSE;
    next_word(agd);
    return TRUE;
}

static gboolean read_byte(Agd *agd, int *byte, GError **error)
{
    gint64 number = 0;
    if (!bal_parse_number(agd->word, &number) || number < 0 || number > G_MAXUINT8) {
        g_autofree char *quoted = bal_quote(agd->word);
        return bal_fail(error, BAL_ERROR_INVALID, _("line %d: “%s” is not a number from 0 to 255"), agd->line, quoted);
    }
    *byte = (int)number;
    next_word(agd);
    return TRUE;
}

static gboolean is_at_number(const Agd *agd)
{
    return *agd->word && !g_ascii_isalpha(*agd->word);
}

/* Takes over `type`. */
static gboolean read_part(Agd *agd, GArray *parts, int line, char *type, GError **error)
{
    Part part = {
        .line = line,
        .bytes = g_byte_array_new(),
        .type = type,
        .screen = (int)agd->screens->len - 1,
        .whole.start = agd->keyword.start,
        .type_span = type ? agd->last_span : (Span){0},
        .lead_end = agd->last_span.end,
        .spans = agd->keeps_spans ? g_array_new(FALSE, FALSE, sizeof(Span)) : NULL,
    };
    g_array_append_val(parts, part);
    if (parts->len > BAL_MAX_ROOMS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("line %d: the definitions are past the limit of %d"), line,
                        BAL_MAX_ROOMS);
    while (is_at_number(agd)) {
        int number = 0;
        if (!read_byte(agd, &number, error))
            return FALSE;
        g_byte_array_append(part.bytes, &(guint8){number}, 1);
        if (part.spans)
            g_array_append_val(part.spans, agd->last_span);
    }
    g_array_index(parts, Part, parts->len - 1).whole.end = agd->last_span.end;
    return TRUE;
}

static gboolean read_setting(Agd *agd, int *byte, Span *span, GError **error)
{
    *span = agd->span;
    return read_byte(agd, byte, error);
}

static gboolean read_map(Agd *agd, int line, GError **error)
{
    /* The two words may be left out, but not their numbers. */
    gboolean starts_first = take_word(agd, "STARTSCREEN");
    if (starts_first && !read_setting(agd, &agd->start_screen, &agd->start_span, error))
        return FALSE;
    take_word(agd, "WIDTH");
    if (!read_setting(agd, &agd->map_width, &agd->width_span, error))
        return FALSE;
    take_word(agd, "STARTSCREEN");
    if (!starts_first && !read_setting(agd, &agd->start_screen, &agd->start_span, error))
        return FALSE;
    if (agd->map_width == 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("line %d: the MAP has no WIDTH"), line);
    return read_part(agd, agd->maps, line, NULL, error) &&
           (take_word(agd, "ENDMAP") || bal_fail(error, BAL_ERROR_INVALID, _("line %d: ENDMAP is missing"), agd->line));
}

static gboolean read_statement(Agd *agd, int *left_out, GError **error)
{
    int line = agd->line;
    /* Strings count as messages until the next keyword. */
    if (!is_at_number(agd))
        agd->is_in_messages = g_str_equal(agd->word, "DEFINEMESSAGES");
    agd->keyword = agd->span;
    if (g_str_equal(agd->word, "DEFINEMESSAGES"))
        agd->messages_keyword = agd->span;
    if (g_str_equal(agd->word, "EVENT") && !agd->first_event.end)
        agd->first_event = agd->span;
    if (take_word(agd, "DEFINEFONT"))
        return read_part(agd, agd->fonts, line, NULL, error);
    if (take_word(agd, "DEFINEWINDOW"))
        return read_part(agd, agd->windows, line, NULL, error);
    if (take_word(agd, "DEFINESCREEN"))
        return read_part(agd, agd->screens, line, NULL, error);
    if (take_word(agd, "DEFINESPRITE"))
        return read_part(agd, agd->sprites, line, NULL, error);
    if (take_word(agd, "DEFINEOBJECT"))
        return read_part(agd, agd->items, line, NULL, error);
    if (take_word(agd, "SPRITEPOSITION"))
        return read_part(agd, agd->positions, line, NULL, error);
    if (take_word(agd, "DEFINEBLOCK")) {
        char *type = bal_quote(agd->word);
        next_word(agd);
        return read_part(agd, agd->blocks, line, type, error);
    }
    if (take_word(agd, "MAP"))
        return read_map(agd, line, error);
    for (gsize i = 0; i < G_N_ELEMENTS(left_out_parts); i++)
        left_out[i] += g_str_equal(agd->word, left_out_parts[i][0]);
    next_word(agd);
    return TRUE;
}

static gboolean begins_with_length(const GArray *parts, guint length)
{
    return parts->len > 0 && g_array_index(parts, Part, 0).bytes->len == length;
}

gboolean bal_agd_parse(const BalSource *source, gboolean keeps_spans, Agd *agd, GError **error)
{
    g_autofree char *text = bal_source_get_text(source);
    bal_plain_no_break_spaces(text);
    *agd = (Agd){.source = source, .keeps_spans = keeps_spans, .text = text, .rest = text, .line = 1};
    agd->skipped = (guint)(source->size - strlen(text));
    GArray **const lists[] = {&agd->windows,   &agd->blocks, &agd->screens, &agd->maps,    &agd->sprites,
                              &agd->positions, &agd->fonts,  &agd->items,   &agd->messages};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = parts_new();
    int left_out[G_N_ELEMENTS(left_out_parts)] = {0};
    for (next_word(agd); *agd->word;)
        if (!read_statement(agd, left_out, error))
            return FALSE;
    agd->is_msx = agd->blocks->len > 0 ? begins_with_length(agd->blocks, MSX_BLOCK_BYTES)
                                       : begins_with_length(agd->positions, MSX_POSITION_NUMBERS);
    for (gsize i = 0; i < G_N_ELEMENTS(left_out_parts); i++)
        if (left_out[i] > 0)
            bal_mentions_add(&agd->left_out, "%s (%d)", _(left_out_parts[i][1]), left_out[i]);
    return TRUE;
}

void bal_agd_clear(Agd *agd)
{
    g_array_unref(agd->windows);
    g_array_unref(agd->blocks);
    g_array_unref(agd->screens);
    g_array_unref(agd->maps);
    g_array_unref(agd->sprites);
    g_array_unref(agd->positions);
    g_array_unref(agd->fonts);
    g_array_unref(agd->items);
    g_array_unref(agd->messages);
    bal_mentions_clear(&agd->left_out);
}
