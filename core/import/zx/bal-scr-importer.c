/* A dump of the Spectrum's screen memory, of its first thirds, or of some rows of cells. */
#include "bal-zx-picture.h"
#include "zx/bal-zx-video.h"

#include <glib/gi18n.h>

enum { COLUMNS = 32, THIRDS = 3, THIRD_ROWS = 8, THIRD_PIXELS = 2048, THIRD_ATTRIBUTES = 256 };
enum { ROW_BYTES = COLUMNS * BAL_ZX_CELL_BYTES };
enum { SCREEN_BYTES = THIRDS * (THIRD_PIXELS + THIRD_ATTRIBUTES), PLUS3_HEADER_BYTES = 128, ULAPLUS_BYTES = 64 };

static gboolean scr_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".scr");
}

/* Rows that are not whole thirds have no place in the display's order, so games keep them cell by cell. */
static void read_rows(const BalSource *source, const guint8 *bytes, int rows, BalImported *imported)
{
    BalPicture *picture = imported->picture = bal_zx_picture_new(COLUMNS, rows);
    memcpy(picture->bytes, bytes, bal_picture_all_bytes(picture));
    for (int cell = 0; cell < rows * COLUMNS; cell++)
        for (int line = 0; line < BAL_CHAR_SIZE; line++)
            picture->bytes[(cell / COLUMNS * BAL_CHAR_SIZE + line) * COLUMNS + cell % COLUMNS] = *bytes++;
    bal_note(source, _("it is not whole thirds of the display, so it was read cell by cell, as %dx%d pixels"),
             COLUMNS * BAL_CHAR_SIZE, rows * BAL_CHAR_SIZE);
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
    int rows = size % ROW_BYTES == 0 && size < SCREEN_BYTES ? size / ROW_BYTES : 0;
    if (rows % THIRD_ROWS && source->options->as == BAL_AS_SCREEN) {
        read_rows(source, source->data + start, rows, imported);
        return TRUE;
    }
    if (rows % THIRD_ROWS)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("has %d bytes, so it is neither a Spectrum screen nor whole thirds of one. If it is some "
                          "rows of cells, such as a panel, use --as screen"),
                        size);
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
