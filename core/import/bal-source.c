#include "bal-source.h"

#include "bal-disk.h"
#include "bal-png.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_QUOTED_BYTES = 48, MOST_LISTED = 24, DOS_END_OF_FILE = 0x1a };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

gboolean bal_source_open(BalSource *source, const char *path, const BalImportOptions *options, BalImportReport *report,
                         GError **error)
{
    g_autofree char *real = options && options->stand_ins ? bal_disk_follow_links(path) : NULL;
    GBytes *stand_in = real ? g_hash_table_lookup(options->stand_ins, real) : NULL;
    *source = (BalSource){.path = path, .options = options, .report = report};
    source->contents = stand_in ? g_bytes_ref(stand_in) : bal_disk_read(path, error);
    if (!source->contents)
        return FALSE;
    source->data = g_bytes_get_data(source->contents, &source->size);
    if (source->size == 0)
        source->data = (const guint8 *)"";
    g_ptr_array_add(report->files, g_strdup(path));
    return TRUE;
}

void bal_source_clear(BalSource *source)
{
    g_clear_pointer(&source->contents, g_bytes_unref);
}

gboolean bal_source_has_suffix(const BalSource *source, const char *suffix)
{
    g_autofree char *lower = g_ascii_strdown(source->path, -1);
    return g_str_has_suffix(lower, suffix);
}

gboolean bal_source_has_bytes(const BalSource *source, gsize offset, const char *bytes)
{
    return offset + strlen(bytes) <= source->size && memcmp(source->data + offset, bytes, strlen(bytes)) == 0;
}

gboolean bal_source_is_text(const BalSource *source)
{
    const guint8 *data = source->data;
    for (gsize i = 0, size = source->size; i < size; i++)
        if (data[i] < '\t')
            return FALSE;
    return TRUE;
}

static gsize find_text_start(const BalSource *source)
{
    return bal_source_has_bytes(source, 0, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
}

gboolean bal_source_matches(const BalSource *source, const char *pattern)
{
    if (!bal_source_is_text(source))
        return FALSE;
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_ANYCRLF, 0, NULL);
    gsize start = find_text_start(source);
    return g_regex_match_full(regex, (const char *)source->data + start, (gssize)(source->size - start), 0, 0, NULL,
                              NULL);
}

BalImage *bal_source_decode_png(const BalSource *source, GError **error)
{
    const BalMachine *machine = bal_import_options_get_machine(source->options);
    g_autoptr(BalImage) palette = NULL;
    BalImage *image = bal_png_decode_indexed(source->contents, &palette, error);
    if (palette && machine->has_palette && !source->report->census.hint)
        source->report->census.hint = bal_machine_with_swatches(machine, palette);
    return image;
}

char *bal_source_get_text(const BalSource *source)
{
    gsize start = find_text_start(source);
    char *text = g_malloc0(source->size - start + 1);
    const guint8 *data = source->data;
    for (gsize i = start, size = source->size; i < size; i++)
        text[i - start] = data[i] && data[i] != DOS_END_OF_FILE ? (char)data[i] : ' ';
    return text;
}

void bal_plain_no_break_spaces(char *text)
{
    for (char *at = text; *at; at++)
        if (at[0] == '\xC2' && at[1] == '\xA0')
            at[0] = at[1] = ' ';
}

char *bal_cut_suffix(char *name)
{
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    return name;
}

char *bal_find_sibling(const char *path, const char *suffix)
{
    g_autofree char *stem = bal_cut_suffix(g_path_get_basename(path));
    g_autofree char *name = g_strconcat(stem, suffix, NULL);
    return bal_find_companion(path, name);
}

static char *find_piece_end(char *piece, const char *separators)
{
    for (;; piece++)
        for (const char *separator = separators; *separator; separator++)
            if (*piece == *separator || !*piece)
                return piece;
}

char *bal_cut_piece(char **rest, const char *separators)
{
    char *piece = *rest;
    char *end = find_piece_end(piece, separators);
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return piece;
}

char *bal_cut_line(char **rest)
{
    char *end = find_piece_end(*rest, "\r\n");
    if (end[0] == '\r' && end[1] == '\n')
        *end = ' ';
    return g_strstrip(bal_cut_piece(rest, "\r\n"));
}

char *bal_quote(const char *text)
{
    return g_utf8_make_valid(text, (gssize)MIN(strlen(text), MOST_QUOTED_BYTES));
}

void bal_prefix_notes_with_path(GPtrArray *notes, guint first, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    for (guint i = first; i < notes->len; i++) {
        g_autofree char *bare = notes->pdata[i];
        notes->pdata[i] = g_strdup_printf("%s: %s", name, bare);
    }
}

void bal_mentions_add(BalMentions *mentions, const char *format, ...)
{
    if (mentions->count++ >= MOST_LISTED)
        return;
    mentions->text = mentions->text ? g_string_append(mentions->text, ", ") : g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(mentions->text, format, arguments);
    va_end(arguments);
}

void bal_mentions_add_name(BalMentions *mentions, const char *name)
{
    g_autofree char *quoted = bal_quote(name);
    bal_mentions_add(mentions, _("“%s”"), quoted);
}

const char *bal_mentions_end(BalMentions *mentions)
{
    int more = mentions->count - MOST_LISTED;
    if (more > 0)
        g_string_append_printf(mentions->text, ngettext(" and %d more", " and %d more", more), more);
    return mentions->text ? mentions->text->str : "";
}

void bal_mentions_clear(BalMentions *mentions)
{
    if (mentions->text)
        g_string_free(mentions->text, TRUE);
    *mentions = (BalMentions){0};
}

void bal_note_mentions(const BalSource *source, BalMentions *mentions, const char *format)
{
    if (mentions->count > 0)
        bal_note(source, format, bal_mentions_end(mentions));
}
