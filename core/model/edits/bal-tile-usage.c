#include "bal-tile-usage.h"

#include "bal-brush.h"
#include "bal-cast-edits.h"
#include "bal-fields.h"
#include "bal-scenery.h"
#include "bal-tile-objects.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean shows_picture(const BalRoom *room, BalId source)
{
    return room->background.source == source || bal_room_shows_graphic(room, source);
}

static void count_rooms(const BalProject *project, const BalTileset *tileset, BalTileUsage *usage)
{
    int count = bal_list_length(tileset->tiles);
    bal_for_each (BalRoom, room, project->rooms) {
        int cells[BAL_MAX_TILES] = {0};
        if (room->tileset == tileset->value.id) {
            const BalLayout *layout = bal_project_get_layout(project, room);
            for (int i = 0; i < layout->width * layout->height; i++)
                if (layout->cells[i] != BAL_CELL_EMPTY)
                    cells[layout->cells[i]]++;
            bal_for_each (BalObject, object, room->objects) {
                BalCell look = bal_room_get_object_tile(project, room, object);
                if (look != BAL_CELL_EMPTY)
                    cells[look]++;
            }
        }
        gboolean shades[BAL_MAX_TILES] = {0};
        for (int tile = 0; tile < count; tile++)
            if (cells[tile] && bal_tileset_get_tile(tileset, tile)->shadow != BAL_NO_ID)
                shades[bal_list_index(tileset->tiles, bal_tileset_get_tile(tileset, tile)->shadow)] = TRUE;
        for (int tile = 0; tile < count; tile++) {
            usage[tile].cells += cells[tile];
            usage[tile].rooms +=
                cells[tile] || shades[tile] || shows_picture(room, bal_tileset_get_tile(tileset, tile)->value.id);
        }
    }
}

static void mark_for_cast(const BalTileset *tileset, BalId id, BalTileUsage *usage)
{
    int number = id == BAL_NO_ID ? -1 : bal_list_index(tileset->tiles, id);
    if (number >= 0)
        usage[number].is_in_cast = TRUE;
}

static void survey_cast(const BalProject *project, const BalTileset *tileset, BalTileUsage *usage)
{
    bal_for_each (BalObjectType, type, project->object_types)
        mark_for_cast(tileset, type->tile, usage);
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects) {
            bal_for_each (BalField, field, bal_project_get_object_type(project, object)->fields)
                if (field->kind == BAL_FIELD_TILE)
                    mark_for_cast(tileset, bal_object_get_value(object, field), usage);
        }
    }
}

static void need(const BalTileset *tileset, BalId id, BalTileUsage *usage)
{
    int number = id == BAL_NO_ID ? -1 : bal_list_index(tileset->tiles, id);
    if (number < 0 || usage[number].is_needed)
        return;
    const BalTile *tile = bal_tileset_get_tile(tileset, number);
    usage[number].is_needed = TRUE;
    need(tileset, tile->shadow, usage);
    for (int i = 0; tile->animation && i < tile->animation->count; i++)
        need(tileset, tile->animation->frames[i], usage);
}

void bal_tileset_count_usage(const BalProject *project, const BalTileset *tileset, BalTileUsage *usage)
{
    int count = bal_list_length(tileset->tiles);
    memset(usage, 0, count * sizeof *usage);
    count_rooms(project, tileset, usage);
    survey_cast(project, tileset, usage);
    for (int number = 0; number < count; number++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, number);
        if (tile->shadow != BAL_NO_ID && tile->shadow != tile->value.id)
            usage[bal_list_index(tileset->tiles, tile->shadow)].is_shadow = TRUE;
        for (int i = 0; tile->animation && i < tile->animation->count; i++)
            usage[bal_list_index(tileset->tiles, tile->animation->frames[i])].is_frame = TRUE;
        usage[number].is_in_brush = bal_tileset_brushes_hold(tileset, (BalCell)number);
        if (usage[number].rooms || usage[number].is_in_brush || usage[number].is_in_cast || tile->pinned)
            need(tileset, tile->value.id, usage);
    }
}

char *bal_tile_usage_describe(BalTileUsage usage)
{
    if (usage.rooms == 0)
        return g_strdup(usage.is_in_brush  ? _("Only in a stamp or terrain")
                        : usage.is_in_cast ? _("Only named by objects")
                        : usage.is_frame   ? _("Only a frame of an animated tile")
                        : usage.is_shadow  ? _("Only another tile’s shadow")
                                           : _("In no room"));
    if (usage.cells == 0)
        return g_strdup_printf(ngettext("Shown in %d room", "Shown in %d rooms", usage.rooms), usage.rooms);
    g_autofree char *rooms = g_strdup_printf(ngettext("%d room", "%d rooms", usage.rooms), usage.rooms);
    /* Translators: as in "40 cells in 3 rooms". */
    return g_strdup_printf(ngettext("%d cell in %s", "%d cells in %s", usage.cells), usage.cells, rooms);
}

gboolean bal_room_uses(const BalProject *project, const BalRoom *room, BalId id)
{
    const BalLayout *layout = bal_project_get_layout(project, room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    gboolean is_its_tile = bal_list_find(tileset->tiles, id) != NULL;
    for (int i = 0; is_its_tile && i < layout->width * layout->height; i++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, layout->cells[i]);
        if (tile && (tile->value.id == id || tile->shadow == id))
            return TRUE;
    }
    bal_for_each (BalObject, object, room->objects) {
        const BalTile *look = bal_tileset_get_tile(tileset, bal_room_get_object_tile(project, room, object));
        if ((look && look->value.id == id) || bal_object_refers_to(project, object, id))
            return TRUE;
    }
    return shows_picture(room, id);
}

static void set_heir(BalSpareTiles *spare, const BalTileset *tileset, int number, int heir)
{
    const BalPicture *picture = bal_tileset_get_tile(tileset, number)->picture;
    spare->heirs[number] = (BalCell)heir;
    if (heir != number) {
        spare->count++;
        spare->bytes += bal_picture_all_bytes(picture) + 1;
    }
}

BalSpareTiles bal_tileset_find_unused(const BalProject *project, const BalTileset *tileset)
{
    BalTileUsage usage[BAL_MAX_TILES];
    bal_tileset_count_usage(project, tileset, usage);

    BalSpareTiles spare = {0};
    int count = bal_list_length(tileset->tiles);
    for (int number = count - 1; number >= 0; number--) {
        gboolean stays = usage[number].is_needed || spare.count == count - 1;
        set_heir(&spare, tileset, number, stays ? number : BAL_CELL_EMPTY);
    }
    return spare;
}

/* The first pinned tile that is like this one, or else the first of any. */
static int find_original(const BalTileset *tileset, const BalTile *tile)
{
    int first = -1;
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalTile *other = bal_tileset_get_tile(tileset, number);
        if (other->properties != tile->properties || other->shadow != tile->shadow ||
            !bal_value_equal(other->animation, tile->animation) || !bal_value_equal(other->picture, tile->picture))
            continue;
        if (other->pinned)
            return number;
        if (first < 0)
            first = number;
    }
    return first;
}

BalSpareTiles bal_tileset_find_duplicates(const BalTileset *tileset)
{
    BalSpareTiles spare = {0};
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, number);
        set_heir(&spare, tileset, number, tile->pinned ? number : find_original(tileset, tile));
    }
    return spare;
}
