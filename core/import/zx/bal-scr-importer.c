/* A dump of the Spectrum's screen memory, or of its first thirds. */
#include "bal-zx-picture.h"
#include "zx/bal-zx-video.h"

#include <glib/gi18n.h>

enum { COLUMNS = 32, THIRDS = 3, THIRD_ROWS = 8, THIRD_PIXELS = 2048, THIRD_ATTRIBUTES = 256 };
enum { SCREEN_BYTES = THIRDS * (THIRD_PIXELS + THIRD_ATTRIBUTES), PLUS3_HEADER_BYTES = 128, ULAPLUS_BYTES = 64 };

static gboolean scr_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".scr");
}

static gboolean scr_read(const BalSource *source, BalImported *imported, GError **error)
{
    int start =
        source->size > PLUS3_HEADER_BYTES && bal_source_has_bytes(source, 0, "PLUS3DOS") ? PLUS3_HEADER_BYTES : 0;
    int size = (int)source->size - start;
    if (size == SCREEN_BYTES + ULAPLUS_BYTES || size == SCREEN_BYTES + 1) {
        bal_note(source, "%s",
                 size == SCREEN_BYTES + 1 ? _("the byte after the screen was left out")
                                          : _("the ULAplus palette was left out"));
        size = SCREEN_BYTES;
    }
    gboolean has_attributes = size % THIRD_PIXELS != 0;
    int thirds = size / THIRD_PIXELS;
    if (thirds < 1 || thirds > THIRDS || size != thirds * (THIRD_PIXELS + has_attributes * THIRD_ATTRIBUTES))
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("has %d bytes, so it is neither a Spectrum screen of %d bytes nor whole thirds of one"), size,
                        SCREEN_BYTES);

    guint8 memory[SCREEN_BYTES] = {0};
    memcpy(memory, source->data + start, thirds * THIRD_PIXELS);
    guint8 *attributes = memory + THIRDS * THIRD_PIXELS;
    imported->picture = bal_zx_picture_new(COLUMNS, thirds * THIRD_ROWS);
    if (has_attributes) {
        memcpy(attributes, source->data + start + thirds * THIRD_PIXELS, thirds * THIRD_ATTRIBUTES);
    } else {
        memcpy(attributes, imported->picture->bytes + thirds * THIRD_PIXELS, thirds * THIRD_ATTRIBUTES);
        bal_note(source, _("it has no attributes, so it is white on black"));
    }
    bal_zx_video.grab(memory, 0, 0, imported->picture);
    return TRUE;
}

const BalImporter bal_scr_importer = {N_("Spectrum screen"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE, scr_recognises,
                                      scr_read};
