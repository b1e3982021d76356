#include "bal-import-screen.h"

#include "bal-screen-edits.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

gboolean bal_import_add_screen(const BalSource *source, BalImported *imported, GError **error)
{
    if (!imported->picture && !imported->image)
        return bal_fail(error, BAL_ERROR_INVALID, _("is not a picture"));
    const BalMachine *machine = imported->draft->machine;
    BalPoint size = bal_imported_get_picture_size(imported);
    if (size.x > machine->columns * BAL_CHAR_SIZE || size.y > machine->rows * BAL_CHAR_SIZE)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the picture is %dx%d pixels, and the screen only %dx%d"), size.x,
                        size.y, machine->columns * BAL_CHAR_SIZE, machine->lines);

    /* A display that ends inside its last row of cells is whole all the same. */
    if (imported->image && size.y == machine->lines && size.y % BAL_CHAR_SIZE) {
        BalImage *padded = bal_image_new(size.x, machine->rows * BAL_CHAR_SIZE);
        memcpy(padded->pixels, imported->image->pixels, sizeof *padded->pixels * size.x * size.y);
        g_free(imported->image);
        imported->image = padded;
    }
    g_autoptr(BalPicture) picture =
        bal_imported_make_picture(source, imported, BAL_CHAR_SIZE, source->report->recoloured_cells);
    g_autofree char *name = bal_cut_suffix(g_filename_display_basename(source->path));
    return bal_project_add_screen(imported->draft, name, picture, error) != NULL;
}
