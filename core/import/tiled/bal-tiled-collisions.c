#include "bal-tiled-collisions.h"

#include "bal-import-properties.h"
#include "bal-picture-edits.h"
#include "bal-room-edits.h"
#include "bal-tiled-tiles.h"
#include "bal-tiled-tileset.h"

#include <glib/gi18n.h>

enum { MOST_MARKS = BAL_MAX_TILES, BIT_SETS = 1 << BAL_PROPERTY_COUNT };

typedef struct {
    BalTiledCell cell;
    int uses;
    gboolean is_bare; /* its tile has no class and no property */
    guint8 properties;
} Mark;

typedef struct {
    Mark marks[MOST_MARKS];
    int count;
    gboolean has_gaps;
    BalLayout *map; /* an index of `marks` for each cell */
} Layer;

static gboolean read_marks(BalTiled *tiled, BalRect bounds, Layer *layer, GError **error)
{
    for (guint i = 0; i < tiled->marks->len; i++) {
        const BalTiledPiece *piece = tiled->marks->pdata[i];
        for (int at = 0; at < piece->rect.width * piece->rect.height; at++) {
            BalTiledCell cell = piece->cells[at] & ~BAL_TILED_FLIPS;
            layer->has_gaps |= !cell;
            int index = 0;
            while (cell && index < layer->count && layer->marks[index].cell != cell)
                index++;
            if (index == MOST_MARKS)
                return bal_fail(error, BAL_ERROR_LIMIT, _("the collision layer uses more than %d different tiles"),
                                MOST_MARKS);
            if (!cell)
                continue;
            layer->count = MAX(layer->count, index + 1);
            layer->marks[index].cell = cell;
            layer->marks[index].uses++;
            bal_layout_set(layer->map, piece->rect.x + at % piece->rect.width - bounds.x,
                           piece->rect.y + at / piece->rect.width - bounds.y, (BalCell)index);
        }
    }
    return TRUE;
}

static gboolean find_bare_marks(BalTiled *tiled, Layer *layer, GError **error)
{
    for (Mark *mark = layer->marks; mark < layer->marks + layer->count; mark++) {
        BalTiledTileset *tileset = tiled->tilesets->pdata[bal_tiled_cell_get_tileset(mark->cell)];
        if (!bal_tiled_open_tileset(tiled, tileset, error))
            return FALSE;
        g_autoptr(json_t) properties = bal_tiled_read_tile_properties(tiled, mark->cell);
        mark->is_bare = !*bal_tiled_get_class(bal_tiled_get_tile(tileset, mark->cell)) && !json_object_size(properties);
    }
    return TRUE;
}

/* A layer with no gaps needs a tile for open space, which comes first in its tileset. Of the other bare tiles the
 * commonest is the wall. */
static void name_bare_marks(const BalSource *source, BalImported *imported, const Layer *layer, const BalId *ids)
{
    const Mark *open = NULL;
    const Mark *wall = NULL;
    const Mark *end = layer->marks + layer->count;
    for (const Mark *mark = layer->marks; !layer->has_gaps && layer->count > 1 && mark < end; mark++)
        open = mark->is_bare && (!open || mark->cell < open->cell) ? mark : open;
    for (const Mark *mark = layer->marks; mark < end; mark++)
        wall = mark->is_bare && mark != open && (!wall || mark->uses > wall->uses) ? mark : wall;

    g_auto(BalMentions) readings = {0};
    for (const Mark *mark = layer->marks; mark < end; mark++) {
        if (!mark->is_bare)
            continue;
        int number = bal_tiled_cell_get_tile(mark->cell);
        g_autofree char *name = mark == wall ? g_strdup("solid") : g_strdup_printf("collision %d", number);
        bal_mentions_add(&readings, _("%d as “%s”"), number, mark == open ? _("open space") : name);
        if (mark != open)
            bal_imported_flag_tile(imported, ids[mark - layer->marks], name);
    }
    bal_note_mentions(source, &readings, _("tiles of the collision layer that have no properties were read so: %s"));
}

/* The marks stand in a tileset for a while, to get their bits as any tiles do. */
static gboolean find_properties(BalTiled *tiled, BalImported *imported, Layer *layer, GError **error)
{
    BalProject *draft = imported->draft;
    const BalTileset *tileset = bal_project_add_tileset(draft, "", error);
    if (!tileset)
        return FALSE;
    BalId id = tileset->value.id;
    int side = draft->area.tile_size / BAL_CHAR_SIZE;
    g_autoptr(BalPicture) blank = bal_picture_new_blank(draft->machine, side, side);
    BalId ids[MOST_MARKS] = {BAL_NO_ID};
    for (int i = 0; i < layer->count; i++) {
        ids[i] = bal_project_add_tile(draft, id, blank, NULL)->value.id;
        bal_tiled_flag_tile(tiled, imported, layer->marks[i].cell, ids[i]);
    }
    name_bare_marks(tiled->source, imported, layer, ids);
    bal_imported_settle_flags(tiled->source, imported);
    g_clear_pointer(&imported->flags, g_hash_table_unref);

    tileset = bal_list_find(draft->tilesets, id);
    for (int i = 0; i < layer->count; i++)
        layer->marks[i].properties = bal_tileset_get_tile(tileset, i)->properties;
    bal_list_remove(&draft->tilesets, bal_list_index(draft->tilesets, id));
    return TRUE;
}

static int get_marked(const Layer *layer, const BalRoom *room, const BalLayout *layout, int cell)
{
    BalCell index = bal_layout_get(layer->map, room->place.x * layout->width + cell % layout->width,
                                   room->place.y * layout->height + cell / layout->width);
    return index == BAL_CELL_EMPTY ? 0 : layer->marks[index].properties;
}

static void find_usual_marks(const BalProject *draft, BalId tileset, const Layer *layer, guint8 usual[BAL_MAX_TILES])
{
    g_autofree int *votes = g_new0(int, BAL_MAX_TILES *BIT_SETS);
    bal_for_each (BalRoom, room, draft->rooms) {
        const BalLayout *layout = bal_project_get_layout(draft, room);
        for (int cell = 0; room->tileset == tileset && cell < layout->width * layout->height; cell++) {
            BalCell tile = layout->cells[cell];
            int marked = get_marked(layer, room, layout, cell);
            if (tile != BAL_CELL_EMPTY && ++votes[tile * BIT_SETS + marked] > votes[tile * BIT_SETS + usual[tile]])
                usual[tile] = (guint8)marked;
        }
    }
}

/* Returns how many cells needed properties of their own. */
static int mark_tileset(BalProject *draft, int index, const Layer *layer)
{
    BalTileset *tileset = bal_list_edit(&draft->tilesets, index);
    guint8 usual[BAL_MAX_TILES] = {0};
    guint8 own[BAL_MAX_TILES] = {0};
    find_usual_marks(draft, tileset->value.id, layer, usual);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        BalTile *tile = bal_list_edit(&tileset->tiles, number);
        own[number] = tile->properties;
        tile->properties |= usual[number];
    }

    int count = 0;
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        const BalRoom *room = bal_project_get_room(draft, number);
        const BalLayout *layout = bal_project_get_layout(draft, room);
        if (room->tileset != tileset->value.id)
            continue;
        g_autoptr(BalLayout) overrides = bal_layout_new(BAL_NO_ID, layout->width, layout->height);
        int before = count;
        for (int cell = 0; cell < layout->width * layout->height; cell++) {
            BalCell tile = layout->cells[cell];
            int wanted = (tile == BAL_CELL_EMPTY ? 0 : own[tile]) | get_marked(layer, room, layout, cell);
            if (wanted != (tile == BAL_CELL_EMPTY ? 0 : own[tile] | usual[tile])) {
                overrides->cells[cell] = (BalCell)wanted;
                count++;
            }
        }
        if (count > before)
            bal_value_set(&bal_list_edit_at(BalRoom, &draft->rooms, number)->overrides, overrides);
    }
    return count;
}

gboolean bal_tiled_apply_collisions(BalTiled *tiled, BalImported *imported, BalRect bounds, GError **error)
{
    g_autoptr(BalLayout) map = bal_layout_new(BAL_NO_ID, bounds.width, bounds.height);
    Layer layer = {.map = map};
    if (!read_marks(tiled, bounds, &layer, error) || !find_bare_marks(tiled, &layer, error) ||
        !find_properties(tiled, imported, &layer, error))
        return FALSE;
    int count = 0;
    for (int index = 0; index < bal_list_length(imported->draft->tilesets); index++)
        count += mark_tileset(imported->draft, index, &layer);
    if (count > 0)
        bal_note(tiled->source,
                 ngettext("%d cell is marked unlike the rest of its tile, and got properties of its own",
                          "%d cells are marked unlike the rest of their tile, and got properties of their own", count),
                 count);
    return TRUE;
}
