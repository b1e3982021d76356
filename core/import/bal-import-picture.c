#include "bal-import-picture.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-importer.h"
#include "bal-tile-sheet.h"
#include "bal-video.h"

#include <glib/gi18n.h>

BalPicture *bal_import_backdrop(const char *path, const BalMachine *machine, GPtrArray *notes, GError **error)
{
    g_autoptr(BalImage) image = bal_image_load(path, error);
    if (!image)
        return NULL;

    int width = machine->columns * BAL_CHAR_SIZE;
    int height = machine->rows * BAL_CHAR_SIZE;
    if (image->width > width || image->height > height) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("the picture is %dx%d pixels, and the screen only %dx%d"),
                    image->width, image->height, width, height);
        bal_prefix_error_with_path(error, path);
        return NULL;
    }

    guint first_note = notes->len;
    BalPicture *picture = bal_image_snap(image, machine, BAL_CHAR_SIZE, notes);
    bal_prefix_notes_with_path(notes, first_note, path);
    return picture;
}

/* One past the last tile that is pinned, or that a room places or has as its background. */
static int count_tiles_needed(const BalProject *project, const BalTileset *tileset)
{
    int last = bal_list_length(tileset->tiles) - 1;
    while (last >= 0 && !bal_tileset_get_tile(tileset, last)->pinned)
        last--;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        if (room->background.kind == BAL_BACKGROUND_TILE)
            last = MAX(last, bal_list_index(tileset->tiles, room->background.source));
        if (room->tileset != tileset->value.id)
            continue;
        const BalLayout *layout = bal_project_get_layout(project, room);
        for (int i = 0; i < layout->width * layout->height; i++)
            last = MAX(last, layout->cells[i]);
    }
    return last + 1;
}

static void drop_unused_tiles_from(BalProject *draft, BalId id, int first, GPtrArray *notes)
{
    BalTileset *tileset = bal_project_edit_tileset(draft, id);
    int count = bal_list_length(tileset->tiles);
    int kept = CLAMP(count_tiles_needed(draft, tileset), first, count);
    for (int number = count - 1; number >= kept; number--)
        bal_list_remove(&tileset->tiles, number);

    if (kept > first)
        bal_note(notes,
                 ngettext("%d tile past the end of the picture stays, since rooms need it",
                          "%d tiles past the end of the picture stay, since rooms need them", kept - first),
                 kept - first);
    if (count > kept)
        bal_note(notes,
                 ngettext("%d unused tile past the end of the picture was removed",
                          "%d unused tiles past the end of the picture were removed", count - kept),
                 count - kept);
}

gboolean bal_import_tiles(BalProject *draft, BalId tileset, const char *path, GPtrArray *notes, GError **error)
{
    g_autoptr(GPtrArray) pictures = bal_tile_sheet_load(path, draft->machine, draft->area.tile_size, notes, error);
    if (!pictures)
        return FALSE;

    int old_count = bal_list_length(bal_project_edit_tileset(draft, tileset)->tiles);
    for (int number = 0; number < (int)pictures->len; number++) {
        BalPicture *picture = pictures->pdata[number];
        if (number < old_count) {
            BalTile *tile = bal_project_edit_tile(draft, tileset, number);
            bal_video_for(draft->machine)->keep_choices(picture, tile->picture);
            bal_value_set(&tile->picture, picture);
        } else if (!bal_project_add_tile(draft, tileset, picture, error)) {
            return FALSE;
        }
    }

    guint first_note = notes->len;
    drop_unused_tiles_from(draft, tileset, (int)pictures->len, notes);
    bal_prefix_notes_with_path(notes, first_note, path);
    return TRUE;
}
