#include "bal-backdrop-file.h"

#include "bal-dialogs.h"
#include "bal-import-picture.h"
#include "bal-room-edits.h"

#include <glib/gi18n.h>

BalId bal_add_backdrop_from_file(gpointer owner, BalProject *draft, const char *path)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalPicture) picture = bal_import_backdrop(path, draft->machine, notes, &error);
    if (!picture) {
        bal_show_message(owner, _("Cannot Import the Picture"), error->message);
        return BAL_NO_ID;
    }
    bal_show_notes(owner, _("Imported With Notes"), (const char *const *)notes->pdata, notes->len);
    g_autofree char *name = g_filename_display_basename(path);
    return bal_project_add_backdrop(draft, name, picture);
}
