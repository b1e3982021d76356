#include "bal-import-screen.h"

#include "bal-group-fit.h"
#include "bal-screen-edits.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

/* Only SCREEN 1 can lack the patterns for a screen. */
static void fit_to_patterns(const BalSource *source, BalProject *draft, BalId id, const BalPicture *picture,
                            const char *name)
{
    bal_project_fit_screen(draft, id);
    const BalScreenArt *art = bal_list_find(draft->screens, id);
    BalFitChanges changes = bal_count_fit_changes(picture, art->picture);
    if (changes.recoloured > 0)
        bal_note(source,
                 ngettext("For the screen “%s” to fit the colour groups, %d cell takes other colours.",
                          "For the screen “%s” to fit the colour groups, %d cells take other colours.",
                          changes.recoloured),
                 name, changes.recoloured);
    if (changes.redrawn > 0)
        bal_note(source,
                 ngettext("The screen “%s” has too many different cells, so %d is replaced by a similar one.",
                          "The screen “%s” has too many different cells, so %d are replaced by similar ones.",
                          changes.redrawn),
                 name, changes.redrawn);
}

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
    const BalScreenArt *art = bal_project_add_screen(imported->draft, name, picture, error);
    if (art)
        fit_to_patterns(source, imported->draft, art->value.id, picture, name);
    return art != NULL;
}
