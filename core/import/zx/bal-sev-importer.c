/* SevenuP's .sev: a header, then each frame's cells by rows, and after each frame its mask if the file has masks. */
#include "bal-cast-edits.h"
#include "bal-import-build.h"
#include "bal-import-sprites.h"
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

static void read_cells(const guint8 *bytes, int columns, int rows, BalPicture *picture, int top)
{
    for (int cell = 0; cell < columns * rows; cell++)
        bal_zx_picture_set_cell(picture, cell % columns, top + cell / columns, bytes + cell * BAL_ZX_CELL_BYTES);
}

/* Its cells have no attributes. What lies past the frame's `size` keeps the background. */
static BalPicture *read_mask(const guint8 *bytes, int columns, int rows, BalPoint size)
{
    BalPicture *mask = bal_zx_picture_new(columns, rows);
    for (int y = 0; y < rows * BAL_CHAR_SIZE; y++)
        for (int column = 0; column < columns; column++) {
            int inside = y < size.y ? MIN(size.x - column * BAL_CHAR_SIZE, BAL_CHAR_SIZE) : 0;
            mask->bytes[y * columns + column] =
                bytes[(y / BAL_CHAR_SIZE * columns + column) * BAL_CHAR_SIZE + y % BAL_CHAR_SIZE] |
                G_MAXUINT8 >> inside;
        }
    return mask;
}

static gboolean read_sprite(const BalSource *source, BalImported *imported, int frames, BalPoint size,
                            gboolean is_masked, GError **error)
{
    if (!bal_imported_begin(source, imported, (BalPlayArea){0}, error))
        return FALSE;
    g_autofree char *name = bal_import_name_sprite(source, -1);
    BalId sprite = bal_project_add_sprite(imported->draft, name, NULL)->value.id;
    int columns = bal_divide_up(size.x, BAL_CHAR_SIZE);
    int rows = bal_divide_up(size.y, BAL_CHAR_SIZE);
    const guint8 *bytes = source->data + HEADER_BYTES;
    source->report->frame_size = (BalPoint){columns * BAL_CHAR_SIZE, rows * BAL_CHAR_SIZE};
    source->report->takes |= frames == 1 && !is_masked ? BAL_TAKES_FRAME_SIZE : 0;
    for (int frame = 0; frame < frames; frame++) {
        g_autoptr(BalPicture) picture = bal_zx_picture_new(columns, rows);
        read_cells(bytes, columns, rows, picture, 0);
        bytes += columns * rows * BAL_ZX_CELL_BYTES;
        g_autoptr(BalPicture) mask = is_masked ? read_mask(bytes, columns, rows, size) : NULL;
        bytes += is_masked * columns * rows * BAL_CHAR_SIZE;
        bal_import_add_frame(imported->draft, sprite, picture, mask, NULL);
    }
    return TRUE;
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
    const BalImportOptions *options = source->options;
    /* One frame without a mask may be a whole sheet. */
    if (options->as == BAL_AS_SPRITES && (frames > 1 || is_masked || !options->frame_size.x))
        return read_sprite(source, imported, frames, (BalPoint){width, height}, is_masked, error);
    if (is_masked)
        bal_note(source, _("the mask was left out, since only sprites have one; to keep it, use --as sprites"));

    /* Frames go one below another, each from the top of a tile. */
    int tile_rows = bal_import_options_get_area(source->options).tile_size / BAL_CHAR_SIZE;
    int stride = bal_divide_up(rows, tile_rows) * tile_rows;
    imported->picture = bal_zx_picture_new(columns, (frames - 1) * stride + rows);
    for (int frame = 0; frame < frames; frame++)
        read_cells(data + HEADER_BYTES + frame * frame_bytes, columns, rows, imported->picture, frame * stride);
    return TRUE;
}

const BalImporter bal_sev_importer = {N_("SevenuP graphic"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE, sev_recognises,
                                      sev_read};
