#include "bal-tile-sheet.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-importer.h"
#include "bal-png.h"
#include "bal-video.h"

#include <glib/gi18n.h>

enum { MOST_LISTED_CELLS = 24 };

BalImage *bal_image_load(const char *path, GError **error)
{
    g_autoptr(GBytes) contents = bal_disk_read(path, error);
    if (!contents)
        return NULL;
    BalImage *image = bal_png_decode(contents, error);
    if (!image)
        bal_prefix_error_with_path(error, path);
    return image;
}

static int count_steps(int pixels, int step)
{
    return (pixels + step - 1) / step;
}

static void note_changed_cells(const GArray *changed, GPtrArray *notes)
{
    g_autoptr(GString) places = g_string_new(NULL);
    for (guint i = 0; i < MIN(changed->len, MOST_LISTED_CELLS); i++) {
        BalPoint cell = g_array_index(changed, BalPoint, i);
        g_string_append_printf(places, "%s(%d, %d)", i ? " " : "", cell.x * BAL_CHAR_SIZE, cell.y * BAL_CHAR_SIZE);
    }
    if (changed->len > MOST_LISTED_CELLS) {
        guint more = changed->len - MOST_LISTED_CELLS;
        g_string_append_printf(places, ngettext(" and %u more", " and %u more", more), more);
    }
    bal_note(
        notes,
        ngettext("%u cell of 8x8 has colours that the machine cannot show, and took the nearest. It is at pixel %s",
                 "%u cells of 8x8 have colours that the machine cannot show, and took the nearest. They are at "
                 "pixels %s",
                 changed->len),
        changed->len, places->str);
}

BalPicture *bal_image_snap(const BalImage *image, const BalMachine *machine, int step, GPtrArray *notes)
{
    int width = count_steps(image->width, step) * step;
    int height = count_steps(image->height, step) * step;
    if (width != image->width || height != image->height)
        bal_note(notes, _("the picture's %dx%d pixels are not whole squares of %d, so it was padded to %dx%d"),
                 image->width, image->height, step, width, height);

    BalPicture *picture = bal_picture_new(machine, width / BAL_CHAR_SIZE, height / BAL_CHAR_SIZE);
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    bal_video_for(machine)->snap(image, picture, changed);
    if (changed->len)
        note_changed_cells(changed, notes);
    return picture;
}

GPtrArray *bal_tile_sheet_cut(const BalImage *image, const BalMachine *machine, int tile_size, GPtrArray *notes,
                              GError **error)
{
    int across = count_steps(image->width, tile_size);
    int count = across * count_steps(image->height, tile_size);
    if (count > BAL_MAX_TILES) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT,
                    _("the picture's %dx%d pixels make %d tiles of %d pixels; a tileset holds at most %d"),
                    image->width, image->height, count, tile_size, BAL_MAX_TILES);
        return NULL;
    }

    g_autoptr(BalPicture) sheet = bal_image_snap(image, machine, tile_size, notes);
    GPtrArray *tiles = g_ptr_array_new_with_free_func(bal_value_release);
    int chars = tile_size / BAL_CHAR_SIZE;
    for (int i = 0; i < count; i++)
        g_ptr_array_add(tiles,
                        bal_picture_crop(sheet, (BalRect){i % across * chars, i / across * chars, chars, chars}));
    return tiles;
}

GPtrArray *bal_tile_sheet_load(const char *path, const BalMachine *machine, int tile_size, GPtrArray *notes,
                               GError **error)
{
    g_autoptr(BalImage) image = bal_image_load(path, error);
    if (!image)
        return NULL;

    guint first_note = notes->len;
    GPtrArray *tiles = bal_tile_sheet_cut(image, machine, tile_size, notes, error);
    bal_prefix_notes_with_path(notes, first_note, path);
    if (!tiles)
        bal_prefix_error_with_path(error, path);
    return tiles;
}
