/* A font as it lies in memory: eight bytes a glyph. */
#include "bal-import-build.h"
#include "bal-import-font.h"
#include "bal-zx-picture.h"

#include <glib/gi18n.h>

enum { PLUS3_HEADER_BYTES = 128, MOST_GLYPHS = 256 };

static gboolean ch8_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".ch8");
}

static gboolean ch8_read(const BalSource *source, BalImported *imported, GError **error)
{
    gsize start =
        source->size > PLUS3_HEADER_BYTES && bal_source_has_bytes(source, 0, "PLUS3DOS") ? PLUS3_HEADER_BYTES : 0;
    int size = (int)(source->size - start);
    int count = size / BAL_CHAR_SIZE;
    if (size % BAL_CHAR_SIZE || count < 1 || count > MOST_GLYPHS)
        return bal_fail(error, BAL_ERROR_INVALID, _("has %d bytes, and a font is 1 to %d glyphs of 8 bytes each"), size,
                        MOST_GLYPHS);

    BalImportAs as = source->options->as;
    if (as == BAL_AS_FILE_SUGGESTS || as == BAL_AS_FONT) {
        source->report->only_kind = &bal_font_kind;
        return bal_imported_begin(source, imported, (BalPlayArea){0}, error) &&
               bal_import_add_font(source, imported->draft, source->data + start, count, error);
    }
    imported->picture = bal_zx_picture_new(1, count);
    memcpy(imported->picture->bytes, source->data + start, size);
    return as != BAL_AS_TILES || bal_imported_begin(source, imported, (BalPlayArea){.tile_size = BAL_CHAR_SIZE}, error);
}

const BalImporter bal_ch8_importer = {N_("Font"), 0, ch8_recognises, ch8_read};
