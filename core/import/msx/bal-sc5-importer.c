/* The pixels of SCREEN 5: behind a BSAVE header and perhaps with their palette, or bare and of any height. */
#include "bal-limits.h"
#include "bal-msx-files.h"
#include "msx/bal-msx-vram.h"

#include <glib/gi18n.h>
#include <string.h>

enum { COLUMNS = 32, LINE_BYTES = 128, PAGE_BYTES = 256 * LINE_BYTES };

static gboolean sc5_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".sc5") || bal_source_has_suffix(source, ".sr5") ||
           bal_source_has_suffix(source, ".ge5");
}

static const BalMachine *find_colours(const BalSource *source, const BalMachine *own)
{
    const BalImportOptions *options = source->options;
    if (options->palette || own)
        return options->palette ? options->palette : own;

    g_autofree char *path = bal_find_sibling(source->path, ".pl5");
    if (!path)
        path = bal_find_sibling(source->path, ".pal");
    g_autoptr(GError) error = NULL;
    const BalMachine *beside = path ? bal_msx_load_palette(path, source->report, &error) : NULL;
    if (error)
        bal_note(source, "%s", error->message);
    if (beside)
        return beside;

    const BalMachine *machine = bal_import_options_get_machine(options);
    if (!options->into || !machine->has_palette)
        bal_note(source, _("it has no palette; bring one with --palette"));
    return machine->has_palette ? machine : bal_machine_find("msx-screen5", NULL);
}

static gboolean sc5_read(const BalSource *source, BalImported *imported, GError **error)
{
    const BalMachine *screen = source->report->machine = bal_machine_find("msx-screen5", NULL);
    g_autoptr(BalVram) vram = bal_bsave_read(source);
    int start = vram ? vram->start : 0;
    int size = vram ? vram->end - start : (int)source->size;
    if (vram && size > PAGE_BYTES + 1)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("holds %d bytes, more than a page of SCREEN 5, so it is of SCREEN 7 or 8"), size);
    if (size < LINE_BYTES || start % LINE_BYTES || (!vram && size % LINE_BYTES))
        return bal_fail(error, BAL_ERROR_INVALID, _("its %d bytes are not whole lines of SCREEN 5, which take %d"),
                        size, LINE_BYTES);
    if (size / LINE_BYTES > BAL_MAX_IMAGE_SIDE)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the picture is %dx%d pixels; the limit is %d a side"),
                        2 * LINE_BYTES, size / LINE_BYTES, BAL_MAX_IMAGE_SIDE);

    /* Past the screen's last line lie the sprites and the palette, unless the whole page is pixels. */
    const BalMachine *own = vram ? bal_msx_decode_palette(vram->bytes + BAL_MSX_PALETTE) : NULL;
    int lines = size / LINE_BYTES;
    if (vram && start == 0 && (own || size < PAGE_BYTES))
        lines = MIN(lines, screen->lines);

    imported->picture = bal_picture_new(find_colours(source, own), COLUMNS, bal_divide_up(lines, BAL_CHAR_SIZE));
    memcpy(imported->picture->bytes, vram ? vram->bytes + start : source->data, (gsize)lines * LINE_BYTES);
    return TRUE;
}

const BalImporter bal_sc5_importer = {N_("MSX2 screen"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE | BAL_TAKES_PALETTE,
                                      sc5_recognises, sc5_read};
