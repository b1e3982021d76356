#include "bal-tiled-write.h"

#include "bal-disk.h"
#include "bal-import.h"
#include "bal-tiled-game-maker.h"
#include "bal-tiled-tileset.h"
#include "bal-tiled-view.h"
#include "bal-tiled-write-cells.h"
#include "bal-tiled-write-objects.h"
#include "bal-zxp-write.h"

#include <glib/gi18n.h>

static int count_taken(const BalWriting *writing, BalTiledPart part, const char *fact)
{
    return bal_writing_takes(writing, &bal_tiled_parts[part]) ? bal_tiled_get_fact(writing->read, fact) : 0;
}

/* A missing picture is blank. */
static void paste(BalPicture *sheet, BalRect cells, const BalPicture *picture)
{
    gboolean fits = picture && picture->columns == cells.width && picture->rows == cells.height;
    for (int row = 0; row < cells.height; row++)
        for (int column = 0; column < cells.width; column++) {
            for (int line = 0; line < BAL_CHAR_SIZE; line++)
                sheet->bytes[((cells.y + row) * BAL_CHAR_SIZE + line) * sheet->columns + cells.x + column] =
                    fits ? picture->bytes[(row * BAL_CHAR_SIZE + line) * picture->columns + column] : 0;
            sheet->bytes[bal_picture_colours_at(sheet, cells.x + column, cells.y + row)] =
                fits ? picture->bytes[bal_picture_colours_at(picture, column, row)] : 0;
        }
}

static const BalPicture *get_tile_picture(const BalProject *project, int number)
{
    const BalTile *tile = bal_tileset_get_tile(bal_list_at(BalTileset, project->tilesets, 0), number);
    return tile ? tile->picture : NULL;
}

static const BalPicture *get_sprite_picture(const BalProject *project, int number)
{
    const BalSprite *sprite = bal_game_maker_find_sprite(project, number);
    return sprite ? bal_list_at(BalFrame, sprite->frames, 0)->picture : NULL;
}

static gboolean write_sheet(BalWriting *writing, const BalTiled *tiled, int index, int count,
                            const BalPicture *(*get_picture)(const BalProject *project, int number), GError **error)
{
    const BalTiledTileset *tileset = count > 0 && index >= 0 ? tiled->tilesets->pdata[index] : NULL;
    if (!tileset || !tileset->master)
        return TRUE;
    g_autoptr(BalPicture) sheet = bal_value_copy(tileset->master);
    for (int number = 0; number < count; number++)
        if (!bal_value_equal(get_picture(writing->project, number), get_picture(writing->read, number)))
            paste(sheet, bal_tiled_find_in_master(tiled, bal_tiled_cell(index, number)),
                  get_picture(writing->project, number));
    g_autoptr(GBytes) old = bal_disk_read(tileset->master_path, error);
    g_autoptr(GBytes) contents = old ? bal_zxp_write(old, tileset->master, sheet) : NULL;
    if (contents)
        bal_writing_replace(writing, tileset->master_path, contents);
    return contents != NULL;
}

/* Also sets their origins. */
static BalLosses compare_tiles(BalWriting *writing)
{
    const BalProject *project = writing->project;
    g_autoptr(GHashTable) were = g_hash_table_new(NULL, NULL);
    bal_for_each (BalTileset, tileset, writing->read->tilesets)
        for (int number = 0; number < bal_list_length(tileset->tiles); number++)
            g_hash_table_insert(were, GUINT_TO_POINTER(bal_tiled_get_tile_gid(writing->read, tileset, number)),
                                (gpointer)bal_tileset_get_tile(tileset, number));
    guint32 drawn = count_taken(writing, BAL_TILED_PART_TILES, BAL_TILED_FACT_TILES);
    BalLosses losses = 0;
    bal_for_each (BalTileset, tileset, project->tilesets)
        for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
            const BalTile *tile = bal_tileset_get_tile(tileset, number);
            guint32 gid = bal_tiled_get_tile_gid(project, tileset, number);
            const BalTile *was = gid ? g_hash_table_lookup(were, GUINT_TO_POINTER(gid)) : NULL;
            if (gid)
                bal_numbers_set(writing->origins, tile->value.id, bal_tiled_gid_to_origin(gid));
            if (was || !gid)
                losses |= bal_compare_tiles(was, tile) & ~(gid && gid <= drawn ? BAL_LOSES_TILE_PICTURES : 0);
        }
    return losses;
}

static gboolean has_same_frames(const BalSprite *was, const BalSprite *sprite)
{
    return bal_list_length(sprite->frames) == bal_list_length(was->frames) &&
           bal_value_equal(bal_list_at(BalFrame, was->frames, 0)->picture,
                           bal_list_at(BalFrame, sprite->frames, 0)->picture);
}

/* Also sets their origins. */
static BalLosses compare_sprites(BalWriting *writing)
{
    int first = bal_tiled_get_fact(writing->read, BAL_TILED_FACT_FIRST_SPRITE);
    int drawn = count_taken(writing, BAL_TILED_PART_SPRITES, BAL_TILED_FACT_SPRITES);
    BalLosses losses = 0;
    bal_for_each (BalSprite, sprite, writing->project->sprites) {
        int origin = bal_master_find_origin(writing->project->master, sprite->value.id);
        if (origin == BAL_NO_ORIGIN)
            continue;
        bal_numbers_set(writing->origins, sprite->value.id, origin);
        gboolean is_read = FALSE;
        gboolean is_kept = origin >= first && origin < first + drawn && bal_list_length(sprite->frames) == 1;
        bal_for_each (BalSprite, was, writing->read->sprites)
            if (bal_master_find_origin(writing->read->master, was->value.id) == origin) {
                is_read = TRUE;
                is_kept |= has_same_frames(was, sprite);
            }
        losses |= is_read && !is_kept ? BAL_LOSES_SPRITES : 0;
    }
    return losses;
}

static BalLosses compare_objects(const BalWriting *writing)
{
    g_autoptr(GArray) were = bal_tiled_list_entries(writing->read);
    g_autoptr(GArray) entries = bal_tiled_list_entries(writing->project);
    gboolean is_same = were->len == entries->len;
    for (guint i = 0; is_same && i < were->len; i++)
        is_same =
            g_str_equal(g_array_index(were, BalTiledEntry, i).text, g_array_index(entries, BalTiledEntry, i).text);
    return is_same ? 0 : BAL_LOSES_OBJECTS;
}

gboolean bal_tiled_write(BalWriting *writing, GError **error)
{
    const BalPlayArea *was = &writing->read->area;
    const BalPlayArea *area = &writing->project->area;
    if (area->width != was->width || area->height != was->height || area->tile_size != was->tile_size)
        return bal_fail(error, BAL_ERROR_INVALID, _("its rooms are %dx%d tiles, and cannot become rooms of %dx%d"),
                        was->width, was->height, area->width, area->height);

    /* Once more, for the tree and for what each part of it became. */
    BalImportOptions options = *writing->options;
    options.machine = writing->read->machine;
    options.room_width = was->width;
    options.room_height = was->height;
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_auto(BalSource) source = {0};
    g_auto(BalImported) imported = {0};
    g_auto(BalTiled) tiled = {0};
    if (!bal_source_open(&source, writing->path, &options, report, error))
        return FALSE;
    source.read_tiles = bal_import_tileset;
    g_autoptr(BalTiledDocument) document = bal_tiled_read(&source, &tiled, &imported, error)
                                               ? bal_tiled_document_new(source.contents, tiled.map, error)
                                               : NULL;
    if (!document || !bal_tiled_write_cells(writing, &tiled, document, error))
        return FALSE;

    BalLosses losses = bal_find_losses(writing) | compare_tiles(writing) | compare_sprites(writing);
    losses |= count_taken(writing, BAL_TILED_PART_OBJECTS, BAL_TILED_FACT_OBJECTS)
                  ? bal_tiled_write_objects(writing, &tiled, document)
                  : compare_objects(writing);
    if (!count_taken(writing, BAL_TILED_PART_START, BAL_TILED_FACT_START))
        losses |= bal_compare_starts(writing->read, writing->project);
    bal_note_losses(writing, losses);
    int corner = bal_tiled_corner_to_origin(bal_tiled_get_corner(writing->project));
    bal_for_each (BalRoom, room, writing->project->rooms)
        bal_numbers_set(writing->origins, room->value.id, corner);
    g_autoptr(GBytes) contents = bal_tiled_document_finish(document);
    bal_writing_replace(writing, writing->path, contents);

    int sprites = count_taken(writing, BAL_TILED_PART_SPRITES, BAL_TILED_FACT_SPRITES);
    return write_sheet(writing, &tiled, 0, count_taken(writing, BAL_TILED_PART_TILES, BAL_TILED_FACT_TILES),
                       get_tile_picture, error) &&
           write_sheet(writing, &tiled, sprites ? bal_game_maker_find_sprites(&tiled) : -1, sprites, get_sprite_picture,
                       error);
}
