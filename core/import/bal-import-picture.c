#include "bal-import-picture.h"

#include "bal-disk.h"
#include "bal-import-merge.h"
#include "bal-import.h"
#include "bal-tile-edits.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

static BalPicture *read_backdrop(BalSource *source, GError **error)
{
    g_auto(BalImported) imported = {0};
    if (!bal_imported_read(source, &imported, error))
        return NULL;
    if (!imported.picture && !imported.image) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("is not a picture"));
        return NULL;
    }

    BalPoint size = bal_imported_get_picture_size(&imported);
    int width = source->options->machine->columns * BAL_CHAR_SIZE;
    int height = source->options->machine->rows * BAL_CHAR_SIZE;
    if (size.x > width || size.y > height) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("the picture is %dx%d pixels, and the screen only %dx%d"),
                    size.x, size.y, width, height);
        return NULL;
    }
    return bal_imported_make_picture(source, &imported, BAL_CHAR_SIZE, source->report->recoloured_cells);
}

BalPicture *bal_import_backdrop(const char *path, const BalMachine *machine, GPtrArray *notes, GError **error)
{
    const BalImportOptions options = {.machine = machine, .tile_size = BAL_CHAR_SIZE, .as = BAL_AS_PICTURE};
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_auto(BalSource) source = {0};
    if (!bal_source_open(&source, path, &options, report, error))
        return NULL;
    BalPicture *picture = read_backdrop(&source, error);
    if (!picture)
        bal_prefix_error_with_path(error, path);
    bal_prefix_notes_with_path(report->notes, 0, path);
    bal_import_report_copy_notes(report, notes);
    return picture;
}

static void drop_unused_tiles_from(BalProject *draft, BalId id, int first, const BalSource *source)
{
    const BalTileset *tileset = bal_list_find(draft->tilesets, id);
    int count = bal_list_length(tileset->tiles);
    int kept = CLAMP(bal_count_tiles_needed(draft, tileset), first, count);
    BalCell heirs[BAL_MAX_TILES];
    for (int number = 0; number < count; number++)
        heirs[number] = (BalCell)(number < kept ? number : BAL_CELL_EMPTY);
    if (count > kept)
        bal_project_drop_tiles(draft, id, heirs);

    if (kept > first)
        bal_note(source,
                 ngettext("%d tile past the end of the picture stays, since it is in use",
                          "%d tiles past the end of the picture stay, since they are in use", kept - first),
                 kept - first);
    if (count > kept)
        bal_note(source,
                 ngettext("%d unused tile past the end of the picture was removed",
                          "%d unused tiles past the end of the picture were removed", count - kept),
                 count - kept);
}

gboolean bal_import_tiles(BalProject *draft, BalId tileset, const char *path, GPtrArray *notes, GError **error)
{
    g_return_val_if_fail(bal_list_find(draft->tilesets, tileset) != NULL, FALSE);
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalTileset) given = bal_import_tileset(path, draft, &(BalImportOptions){0}, report, error);
    if (!given)
        return FALSE;

    /* The file's bits were shared out in a project of its own, and may mean something else in this one. */
    g_autoptr(BalTileset) pictures = bal_value_copy(given);
    for (int number = 0; number < bal_list_length(pictures->tiles); number++)
        bal_list_edit_at(BalTile, &pictures->tiles, number)->properties = 0;
    bal_tileset_take_tiles(draft, tileset, pictures, report->has_snapped_tiles);
    if (report->sheet_columns > 0)
        bal_project_edit_tileset(draft, tileset)->columns = given->columns;

    guint first_note = report->notes->len;
    drop_unused_tiles_from(draft, tileset, bal_list_length(pictures->tiles), &(BalSource){.report = report});
    bal_prefix_notes_with_path(report->notes, first_note, path);
    bal_import_report_copy_notes(report, notes);
    return TRUE;
}
