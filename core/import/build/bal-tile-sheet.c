#include "bal-tile-sheet.h"

#include "bal-convert.h"
#include "bal-group-fit.h"
#include "bal-room-edits.h"
#include "bal-sheet-file.h"

#include <glib/gi18n.h>

gboolean bal_image_is_transparent(const BalImage *image, BalRect square)
{
    BalRect part = bal_rect_intersect(square, (BalRect){0, 0, image->width, image->height});
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            if (image->pixels[y * image->width + x] & BAL_OPAQUE)
                return FALSE;
    return TRUE;
}

BalPoint bal_imported_get_picture_size(const BalImported *imported)
{
    if (imported->image)
        return (BalPoint){imported->image->width, imported->image->height};
    return (BalPoint){imported->picture->columns * BAL_CHAR_SIZE, imported->picture->rows * BAL_CHAR_SIZE};
}

static void note_recoloured_cells(const BalSource *source, const GArray *cells)
{
    g_auto(BalMentions) places = {0};
    for (guint i = 0; i < cells->len; i++) {
        BalPoint cell = g_array_index(cells, BalPoint, i);
        bal_mentions_add(&places, "(%d, %d)", cell.x * BAL_CHAR_SIZE, cell.y * BAL_CHAR_SIZE);
    }
    if (cells->len > 0)
        bal_note(source,
                 ngettext("%u cell of 8x8 has colours that the machine cannot show, and took the nearest. It is at "
                          "pixel %s",
                          "%u cells of 8x8 have colours that the machine cannot show, and took the nearest. They are "
                          "at pixels %s",
                          cells->len),
                 cells->len, bal_mentions_end(&places));
}

static void count_colours(const BalSource *source, const BalImage *image)
{
    if (bal_import_options_get_machine(source->options)->has_palette)
        bal_census_add_image(&source->report->census, image);
}

void bal_imported_count_colours(const BalSource *source, const BalImported *imported)
{
    const BalPicture *picture = imported->picture;
    g_autoptr(BalImage) shown = picture ? bal_picture_to_image(picture, BAL_LOOK_NORMAL) : NULL;
    count_colours(source, shown ? shown : imported->image);
    if (picture && picture->machine->has_palette)
        source->report->census.hint = picture->machine;
}

BalPicture *bal_imported_make_picture(const BalSource *source, const BalImported *imported, int step,
                                      GArray *recoloured)
{
    const BalMachine *machine = bal_import_options_get_machine(source->options);
    BalPoint size = bal_imported_get_picture_size(imported);
    int width = bal_divide_up(size.x, step) * step;
    int height = bal_divide_up(size.y, step) * step;
    if (width != size.x || height != size.y)
        bal_note(source, _("the picture's %dx%d pixels are not whole squares of %d, so it was padded to %dx%d"), size.x,
                 size.y, step, width, height);
    bal_imported_count_colours(source, imported);

    BalPicture *picture = NULL;
    const BalMachine *own = imported->picture ? imported->picture->machine : NULL;
    /* Between a palette and fixed colours only the look can be kept. */
    if (own && own->has_palette == machine->has_palette) {
        if (own->has_palette && own != machine)
            bal_note(source, _("its colours keep their numbers, but its palette is not the project's; to take that "
                               "too, name its file with --palette"));
        g_autoptr(BalPicture) converted = bal_picture_convert(imported->picture, machine, FALSE, recoloured);
        picture = bal_picture_resize(converted, width / BAL_CHAR_SIZE, height / BAL_CHAR_SIZE);
    } else {
        g_autoptr(BalImage) shown = own ? bal_picture_to_image(imported->picture, BAL_LOOK_NORMAL) : NULL;
        picture = bal_picture_new(machine, width / BAL_CHAR_SIZE, height / BAL_CHAR_SIZE);
        bal_video_for(machine)->snap(own ? shown : imported->image, picture, recoloured);
        source->report->has_snapped_tiles = TRUE;
    }
    note_recoloured_cells(source, recoloured);
    return picture;
}

BalPicture *bal_tile_sheet_get_tile(const BalPicture *sheet, int tile_size, int number)
{
    int chars = tile_size / BAL_CHAR_SIZE;
    int across = sheet->columns / chars;
    return bal_picture_crop(sheet, (BalRect){number % across * chars, number / across * chars, chars, chars});
}

/* Lists the tiles that have a recoloured cell. */
static void add_tiles(const BalSource *source, BalProject *draft, BalId tileset, const BalPicture *sheet,
                      const GArray *recoloured, BalMentions *changed)
{
    int chars = draft->area.tile_size / BAL_CHAR_SIZE;
    int across = sheet->columns / chars;
    guint cells[BAL_MAX_TILES] = {0};
    for (guint i = 0; i < recoloured->len; i++) {
        BalPoint cell = g_array_index(recoloured, BalPoint, i);
        cells[cell.y / chars * across + cell.x / chars] |= 1U << (cell.y % chars * chars + cell.x % chars);
    }
    for (int number = 0; number < across * (sheet->rows / chars); number++) {
        g_autoptr(BalPicture) picture = bal_tile_sheet_get_tile(sheet, draft->area.tile_size, number);
        bal_project_add_tile(draft, tileset, picture, NULL);
        if (cells[number]) {
            g_hash_table_insert(source->report->recoloured_tiles, bal_value_ref(picture),
                                GUINT_TO_POINTER(cells[number]));
            bal_mentions_add(changed, "%d", number);
        }
    }
}

void bal_tile_sheet_keep_width(BalProject *draft, BalId tileset, int columns)
{
    BalTileset *set = bal_project_edit_tileset(draft, tileset);
    set->columns = 0;
    int usual = bal_tileset_count_columns(set);
    gboolean is_strip =
        columns <= 1 || (bal_list_length(set->tiles) <= columns && (columns < usual || columns > 2 * usual));
    if (!is_strip && columns != usual && columns <= BAL_MAX_TILES)
        set->columns = columns;
}

/* A sheet that Baldosa saved has its very tiles in it. */
static gboolean recall_tiles(const BalSource *source, BalImported *imported)
{
    BalProject *draft = imported->draft;
    g_autoptr(GPtrArray) pictures =
        imported->image ? bal_png_recall_pictures(source->contents, imported->image, draft->machine, FALSE) : NULL;
    const BalPicture *first = pictures ? pictures->pdata[0] : NULL;
    if (!first || first->rows != first->columns || first->columns * BAL_CHAR_SIZE != draft->area.tile_size)
        return FALSE;
    bal_imported_count_colours(source, imported);
    for (guint i = 0; i < pictures->len; i++)
        bal_project_add_tile(draft, bal_imported_get_tileset(imported), pictures->pdata[i], NULL);
    return TRUE;
}

gboolean bal_tile_sheet_cut(const BalSource *source, BalImported *imported, GError **error)
{
    int tile_size = imported->draft->area.tile_size;
    BalPoint size = bal_imported_get_picture_size(imported);
    int across = bal_divide_up(size.x, tile_size);
    int count = across * bal_divide_up(size.y, tile_size);
    gboolean is_recalled = recall_tiles(source, imported);
    if (!is_recalled && count > BAL_MAX_TILES)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the picture's %dx%d pixels make %d tiles of %d pixels; a tileset holds at most %d. If it "
                          "shows a map, use --as rooms"),
                        size.x, size.y, count, tile_size, BAL_MAX_TILES);

    if (!is_recalled) {
        g_autoptr(GArray) recoloured = g_array_new(FALSE, FALSE, sizeof(BalPoint));
        g_autoptr(BalPicture) sheet = bal_imported_make_picture(source, imported, tile_size, recoloured);
        g_auto(BalMentions) changed = {0};
        add_tiles(source, imported->draft, bal_imported_get_tileset(imported), sheet, recoloured, &changed);
    }
    bal_tile_sheet_keep_width(imported->draft, bal_imported_get_tileset(imported), across);
    source->report->sheet_columns = across;
    return TRUE;
}

void bal_tile_strip_cut(const BalSource *source, BalProject *draft, BalId tileset, const BalImage *strip)
{
    g_autoptr(GArray) recoloured = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    g_autoptr(BalPicture) sheet =
        bal_picture_new(draft->machine, strip->width / BAL_CHAR_SIZE, strip->height / BAL_CHAR_SIZE);
    count_colours(source, strip);
    bal_video_for(draft->machine)->snap(strip, sheet, recoloured);
    source->report->has_snapped_tiles = TRUE;

    g_auto(BalMentions) changed = {0};
    add_tiles(source, draft, tileset, sheet, recoloured, &changed);
    bal_note_mentions(source, &changed,
                      _("tiles with colours that the machine cannot show, which took the nearest: %s"));
}

void bal_tile_sheet_fit_groups(const BalSource *source, BalProject *draft, int index)
{
    /* A room's background takes a pattern too, and a project is never without a room. */
    g_autoptr(BalProject) trial = bal_value_copy(draft);
    if (bal_project_count_rooms(trial) == 0)
        bal_project_add_room(trial, (BalPoint){0, 0}, NULL);
    const BalTileset *before = bal_list_get(draft->tilesets, index);
    guint cells[BAL_MAX_TILES];
    bal_project_fit_groups(trial, before->value.id, cells);

    g_auto(BalMentions) changed = {0};
    GHashTable *recoloured = source->report->recoloured_tiles;
    for (int number = 0; number < bal_list_length(before->tiles); number++) {
        if (!cells[number])
            continue;
        const BalPicture *picture = bal_tileset_get_tile(bal_list_get(trial->tilesets, index), number)->picture;
        cells[number] |=
            GPOINTER_TO_UINT(g_hash_table_lookup(recoloured, bal_tileset_get_tile(before, number)->picture));
        g_hash_table_insert(recoloured, bal_value_ref(picture), GUINT_TO_POINTER(cells[number]));
        bal_mentions_add(&changed, "%d", number);
    }
    if (changed.count > 0)
        bal_value_set(&draft->tilesets, trial->tilesets);
    bal_note_mentions(source, &changed,
                      _("the screen has only 32 pairs of colours, one for each group of eight patterns, so these tiles "
                        "took the nearest with room: %s"));
}
