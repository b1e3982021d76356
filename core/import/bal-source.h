/* A file that is being imported, and ways to read it and to tell the user about it. */
#pragma once

#include "bal-companion.h"
#include "bal-error.h"
#include "bal-import-options.h"

typedef struct {
    const char *path;
    GBytes *contents;
    const guint8 *data; /* of `contents` */
    gsize size;
    const BalImportOptions *options;
    BalImportReport *report;

    /* Reads the tiles of a companion file in any format: bal_import_tileset(), lent by bal_imported_read(). */
    BalTileset *(*read_tiles)(const char *path, const BalProject *project, const BalImportOptions *asked,
                              BalImportReport *report, GError **error);
} BalSource;

/* Reads the file, and lists it in the report. The error names it. */
gboolean bal_source_open(BalSource *source, const char *path, const BalImportOptions *options, BalImportReport *report,
                         GError **error);
void bal_source_clear(BalSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalSource, bal_source_clear)

/* `suffix` is in lower case; the path's may be in either. */
gboolean bal_source_has_suffix(const BalSource *source, const char *suffix);

gboolean bal_source_has_bytes(const BalSource *source, gsize offset, const char *bytes);
gboolean bal_source_is_text(const BalSource *source);

/* Whether it is text with a match for `pattern` past its byte-order mark. Case is ignored, and ^ begins any line. */
gboolean bal_source_matches(const BalSource *source, const char *pattern);

/* Also offers the order of an indexed picture's colours to the report's census. */
BalImage *bal_source_decode_png(const BalSource *source, GError **error);

/* A copy without the byte-order mark, and with a space for any byte that would end it early. */
char *bal_source_get_text(const BalSource *source);

/* Listings that are copied from the web have no-break spaces. */
void bal_plain_no_break_spaces(char *text);

/* Cuts a file's name at its last dot, unless it begins there. Returns `name`. */
char *bal_cut_suffix(char *name);

/* As bal_find_companion(), for the file of the same name but for its suffix. */
char *bal_find_sibling(const char *path, const char *suffix);

/* Ends `*rest` at the first of `separators` and returns that piece. `*rest` moves on, to NULL after the last piece. */
char *bal_cut_piece(char **rest, const char *separators);

/* The same for a line with any ending. It comes trimmed. */
char *bal_cut_line(char **rest);

/* Text from a file, made short and valid for a message. */
char *bal_quote(const char *text);

static inline int bal_read_u16(const guint8 *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

#define bal_note(source, ...) g_ptr_array_add((source)->report->notes, g_strdup_printf(__VA_ARGS__))

/* Puts a file's name before the notes from `first` on. */
void bal_prefix_notes_with_path(GPtrArray *notes, guint first, const char *path);

/* Items for a message: the first few, and then how many more there are. It starts as zeros. */
typedef struct {
    GString *text;
    int count;
} BalMentions;

void bal_mentions_add(BalMentions *mentions, const char *format, ...) G_GNUC_PRINTF(2, 3);
void bal_mentions_add_name(BalMentions *mentions, const char *name);

/* Call it once, after the last item. */
const char *bal_mentions_end(BalMentions *mentions);

void bal_mentions_clear(BalMentions *mentions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalMentions, bal_mentions_clear)

/* Adds a note unless nothing is mentioned. `format` has a %s for the items. */
void bal_note_mentions(const BalSource *source, BalMentions *mentions, const char *format);
