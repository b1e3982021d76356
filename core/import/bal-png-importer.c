/* A PNG, as a tileset. */
#include "bal-importer.h"
#include "bal-png.h"
#include "bal-tile-sheet.h"

static gboolean png_recognises(const BalSource *source)
{
    return bal_png_has_signature(source->contents) || bal_source_has_suffix(source, ".png");
}

static gboolean png_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_autoptr(BalImage) image = bal_png_decode(source->contents, error);
    if (!image)
        return FALSE;
    imported->tiles = bal_tile_sheet_cut(image, bal_import_options_get_machine(source->options),
                                         bal_import_options_get_area(source->options).tile_size, source->notes, error);
    return imported->tiles != NULL;
}

const BalImporter bal_png_importer = {.recognises = png_recognises, .read = png_read};
