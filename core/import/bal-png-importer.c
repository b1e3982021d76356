/* A PNG. */
#include "bal-importer.h"
#include "bal-png.h"

#include <glib/gi18n.h>

static gboolean png_recognises(const BalSource *source)
{
    return bal_png_has_signature(source->contents) || bal_source_has_suffix(source, ".png");
}

static gboolean png_read(const BalSource *source, BalImported *imported, GError **error)
{
    imported->image = bal_source_decode_png(source, error);
    return imported->image != NULL;
}

const BalImporter bal_png_importer = {N_("PNG picture"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE, png_recognises,
                                      png_read};
