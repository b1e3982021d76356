#include "bal-save-picture.h"

#include "bal-dialogs.h"
#include "bal-disk.h"
#include "bal-sheet-file.h"

#include <glib/gi18n.h>

#define PNG_KEY "bal-png"

static void save_to(gpointer panel, const char *path)
{
    GBytes *png = g_object_get_data(panel, PNG_KEY);
    g_autoptr(GError) error = NULL;
    if (!bal_disk_write(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), &error))
        bal_show_message(panel, _("Cannot Save the Picture"), error->message);
}

void bal_save_png(gpointer panel, const char *title, const char *name, GBytes *png)
{
    g_autofree char *file = bal_file_name_suggest(name, ".png");
    g_autofree char *path = bal_document_resolve_path(bal_editor_get_document(bal_panel_get_editor(panel)), file);
    g_object_set_data_full(panel, PNG_KEY, png, (GDestroyNotify)g_bytes_unref);
    bal_choose_file_to_save(panel, title, &bal_png_files, path, save_to);
}
