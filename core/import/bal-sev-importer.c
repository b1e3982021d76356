/* SevenuP's .sev: a header, then each frame's cells by rows, and after each frame its mask if the file has masks. */
#include "bal-zx-picture.h"

#include <glib/gi18n.h>

enum { MAJOR_AT = 4, MINOR_AT = 5, PLANES_AT = 6, LAST_FRAME_AT = 8, WIDTH_AT = 10, HEIGHT_AT = 12, HEADER_BYTES = 14 };
enum { LAST_MINOR = 8, MASKED = 2, MOST_FRAMES = 32, MOST_WIDTH = 256, MOST_HEIGHT = 192 };

static gboolean has_signature(const BalSource *source)
{
    return source->size >= sizeof "Sev" && memcmp(source->data, "Sev", sizeof "Sev") == 0;
}

static gboolean sev_recognises(const BalSource *source)
{
    return has_signature(source) || bal_source_has_suffix(source, ".sev");
}

static gboolean sev_read(const BalSource *source, BalImported *imported, GError **error)
{
    const guint8 *data = source->data;
    if (!has_signature(source) || source->size < HEADER_BYTES)
        return bal_fail(error, BAL_ERROR_INVALID, _("does not begin with SevenuP's header of %d bytes"), HEADER_BYTES);
    if (data[MAJOR_AT] > 0 || data[MINOR_AT] > LAST_MINOR)
        return bal_fail(error, BAL_ERROR_INVALID, _("byte %d: version %d.%d of SevenuP's format is not known"),
                        MAJOR_AT, data[MAJOR_AT], data[MINOR_AT]);

    int frames = bal_read_u16(data + LAST_FRAME_AT) + 1;
    int width = bal_read_u16(data + WIDTH_AT);
    int height = bal_read_u16(data + HEIGHT_AT);
    if (frames > MOST_FRAMES || width < 1 || width > MOST_WIDTH || height < 1 || height > MOST_HEIGHT)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("byte %d: it claims %d frames of %dx%d pixels, and SevenuP saves 1 to %d of up to %dx%d"),
                        LAST_FRAME_AT, frames, width, height, MOST_FRAMES, MOST_WIDTH, MOST_HEIGHT);

    gboolean is_masked = bal_read_u16(data + PLANES_AT) == MASKED;
    int columns = bal_divide_up(width, BAL_CHAR_SIZE);
    int rows = bal_divide_up(height, BAL_CHAR_SIZE);
    int frame_bytes = columns * rows * (BAL_ZX_CELL_BYTES + is_masked * BAL_CHAR_SIZE);
    int end = HEADER_BYTES + frames * frame_bytes;
    if ((int)source->size < end)
        return bal_fail(error, BAL_ERROR_INVALID, _("ends at byte %d, in frame %d; its header calls for %d bytes"),
                        (int)source->size, ((int)source->size - HEADER_BYTES) / frame_bytes, end);
    if ((int)source->size > end)
        bal_note(source, _("what follows byte %d is no part of the picture, and was left out"), end);
    if (is_masked)
        bal_note(source, _("the mask was left out, since tiles have none"));

    /* Frames go one below another, each from the top of a tile. */
    int tile_rows = bal_import_options_get_area(source->options).tile_size / BAL_CHAR_SIZE;
    int stride = bal_divide_up(rows, tile_rows) * tile_rows;
    imported->picture = bal_zx_picture_new(columns, (frames - 1) * stride + rows);
    for (int frame = 0; frame < frames; frame++)
        for (int cell = 0; cell < columns * rows; cell++)
            bal_zx_picture_set_cell(imported->picture, cell % columns, frame * stride + cell / columns,
                                    data + HEADER_BYTES + frame * frame_bytes + cell * BAL_ZX_CELL_BYTES);
    return TRUE;
}

const BalImporter bal_sev_importer = {N_("SevenuP graphic"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE, sev_recognises,
                                      sev_read};
