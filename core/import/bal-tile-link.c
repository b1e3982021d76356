#include "bal-tile-link.h"

#include "bal-disk.h"
#include "bal-import-picture.h"
#include "bal-import.h"
#include "bal-video.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

/* As many hex digits as always fit in an int. */
enum { CHECKSUM_DIGITS = 7 };

static int checksum_of(const BalPicture *picture)
{
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, picture->bytes, bal_picture_all_bytes(picture));
    digest[CHECKSUM_DIGITS] = '\0';
    return (int)g_ascii_strtoll(digest, NULL, 16);
}

/* The same square's index in another reading of the picture, which may have been widened or cropped; or -1. */
static int find_square(int square, const BalLink *from, const BalLink *to)
{
    int x = square % from->columns;
    int index = square / from->columns * to->columns + x;
    return x < to->columns && index < to->count ? index : -1;
}

static gboolean follow_squares(BalProject *draft, BalId id, const BalLink *link, const BalTileset *given,
                               gboolean is_snapped, GError **error)
{
    BalTileset *tileset = bal_project_edit_tileset(draft, id);
    BalTile *followers[BAL_MAX_TILES] = {0};
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        BalTile *tile = bal_list_edit(&tileset->tiles, number);
        tile->link_place = tile->link_place ? find_square(tile->link_place - 1, tileset->link, link) + 1 : 0;
        if (tile->link_place)
            followers[tile->link_place - 1] = tile;
    }

    for (int square = 0; square < link->count; square++) {
        int before = find_square(square, link, tileset->link);
        if (before >= 0 && tileset->link->checksums[before] == link->checksums[square])
            continue;
        g_autoptr(BalPicture) picture = bal_value_copy(bal_tileset_get_tile(given, square)->picture);
        BalTile *tile = followers[square];
        if (tile && is_snapped)
            bal_video_for(draft->machine)->keep_choices(picture, tile->picture);
        if (!tile)
            tile = bal_project_add_tile(draft, id, picture, error);
        if (!tile)
            return FALSE;
        bal_value_set(&tile->picture, picture);
        tile->link_place = square + 1;
    }
    return TRUE;
}

static gboolean relink(BalProject *draft, BalId id, const BalTileset *given, const BalImportReport *report,
                       const char *stored_path, GError **error)
{
    if (report->sheet_columns == 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("is not a picture"));
    g_autoptr(BalLink) link = bal_link_new(stored_path, report->sheet_columns, bal_list_length(given->tiles));
    for (int square = 0; square < link->count; square++)
        link->checksums[square] = checksum_of(bal_tileset_get_tile(given, square)->picture);

    BalTileset *tileset = bal_project_edit_tileset(draft, id);
    if (!tileset->link)
        for (int number = 0; number < MIN(link->count, bal_list_length(tileset->tiles)); number++)
            bal_project_edit_tile(draft, id, number)->link_place = number + 1;
    else if (!follow_squares(draft, id, link, given, report->has_snapped_tiles, error))
        return FALSE;
    bal_value_set(&tileset->link, link);
    return TRUE;
}

gboolean bal_tile_link_read(BalProject *draft, BalId tileset, const char *path, const char *stored_path,
                            GPtrArray *notes, GError **error)
{
    g_return_val_if_fail(bal_list_find(draft->tilesets, tileset) != NULL, FALSE);
    /* A pipe or a device would never finish. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error_literal(error, BAL_ERROR, BAL_ERROR_DISK, _("is missing"));
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    gboolean is_new = !bal_project_edit_tileset(draft, tileset)->link;
    if (is_new && !bal_import_tiles(draft, tileset, path, notes, error))
        return FALSE;
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalTileset) given = bal_import_tileset(path, draft, &(BalImportOptions){0}, report, error);
    if (!given)
        return FALSE;
    if (!relink(draft, tileset, given, report, stored_path, error)) {
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    if (!is_new) /* Otherwise the import has said it all. */
        bal_import_report_copy_notes(report, notes);
    return TRUE;
}

gboolean bal_tile_link_has_changed(const BalProject *project, const BalTileset *tileset, const char *path,
                                   GError **error)
{
    g_return_val_if_fail(tileset->link != NULL, FALSE);
    g_autoptr(BalProject) draft = bal_value_copy(project);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    return bal_tile_link_read(draft, tileset->value.id, path, tileset->link->path, notes, error) &&
           !bal_value_equal(bal_project_edit_tileset(draft, tileset->value.id)->link, tileset->link);
}

void bal_tile_link_remove(BalProject *draft, BalId tileset)
{
    BalTileset *set = bal_project_edit_tileset(draft, tileset);
    bal_value_take(&set->link, NULL);
    for (int number = 0; number < bal_list_length(set->tiles); number++)
        bal_project_edit_tile(draft, tileset, number)->link_place = 0;
}

gboolean bal_tile_link_stays_inside(const char *folder, const char *stored_path)
{
    g_auto(GStrv) steps = g_strsplit_set(stored_path, "/\\", -1);
    /* An empty step begins an absolute or a network path, and a colon follows a drive's letter. */
    for (int i = 0; steps[i]; i++)
        if (!*steps[i] || g_str_equal(steps[i], "..") || strchr(steps[i], ':'))
            return FALSE;

    g_autofree char *path = g_build_filename(folder, stored_path, NULL);
    g_autofree char *real_path = bal_disk_follow_links(path);
    g_autofree char *real_folder = bal_disk_follow_links(folder);
    g_autoptr(GFile) file = g_file_new_for_path(real_path);
    g_autoptr(GFile) parent = g_file_new_for_path(real_folder);
    return steps[0] && (g_file_equal(file, parent) || g_file_has_prefix(file, parent));
}
