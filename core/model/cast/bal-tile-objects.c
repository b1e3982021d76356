#include "bal-tile-objects.h"

#include "bal-cast-edits.h"
#include "bal-room-edits.h"
#include "bal-scenery.h"

/* "First" is by age, so that reordering the set changes no room. */
static BalCell find_counterpart(const BalTileset *tileset, const BalTile *tile)
{
    const BalTile *named = NULL;
    const BalTile *alike = NULL;
    bal_for_each (BalTile, other, tileset->tiles) {
        if (*tile->name && g_str_equal(other->name, tile->name) && (!named || other->value.id < named->value.id))
            named = other;
        if ((!alike || other->value.id < alike->value.id) && bal_value_equal(other->picture, tile->picture))
            alike = other;
    }
    const BalTile *found = named ? named : alike;
    return (BalCell)(found ? bal_list_index(tileset->tiles, found->value.id) : BAL_CELL_EMPTY);
}

BalCell bal_room_get_object_tile(const BalProject *project, const BalRoom *room, const BalObject *object)
{
    if (!bal_object_looks_like_tile(project, object))
        return BAL_CELL_EMPTY;
    BalId tile = bal_project_get_object_type(project, object)->tile;
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    int number = bal_list_index(tileset->tiles, tile);
    return (BalCell)(number >= 0 ? number : find_counterpart(tileset, bal_project_find_tile(project, tile)));
}

BalLayout *bal_room_get_cells(const BalProject *project, const BalRoom *room)
{
    BalLayout *cells = bal_value_ref(bal_project_get_layout(project, room));
    bal_for_each (BalObject, object, room->objects) {
        BalCell tile = bal_room_get_object_tile(project, room, object);
        BalPoint cell = bal_point_to_cell(object->at, project->area.tile_size);
        if (tile != BAL_CELL_EMPTY)
            bal_layout_set(bal_value_edit(&cells), cell.x, cell.y, tile);
    }
    return cells;
}

static void keep_properties(BalProject *draft, const BalProject *project, const BalRoom *room, const BalLayout *cells)
{
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    bal_for_each (BalObject, object, room->objects) {
        BalPoint cell = bal_point_to_cell(object->at, project->area.tile_size);
        if (!bal_object_looks_like_tile(project, object) || !bal_layout_contains(cells, cell.x, cell.y) ||
            bal_project_get_object_type(project, object)->role == BAL_ROLE_LOCK)
            continue;
        BalCell under = bal_layout_get(bal_project_get_layout(project, room), cell.x, cell.y);
        /* Its own tile, since any that lies over it may go. */
        const BalTile *shown = bal_tileset_get_tile(tileset, bal_room_get_object_tile(project, room, object));
        guint8 properties = bal_room_get_properties(room, bal_tileset_get_tile(tileset, under), cell.x, cell.y);
        if (properties != bal_room_get_properties(room, shown, cell.x, cell.y))
            bal_project_override_cell(draft, room->value.id, cell, properties);
    }
}

BalProject *bal_project_bake_tile_objects(const BalProject *project)
{
    BalProject *baked = bal_value_ref(project);
    bal_for_each (BalRoom, room, project->rooms) {
        g_autoptr(BalLayout) cells = bal_room_get_cells(project, room);
        if (cells == bal_project_get_layout(project, room))
            continue;
        BalProject *draft = bal_value_edit(&baked);
        keep_properties(draft, project, room, cells);
        BalId id = cells->value.id = bal_project_new_id(draft);
        bal_list_append(&draft->layouts, g_steal_pointer(&cells));
        bal_project_set_room_layout(draft, room->value.id, id);
    }
    return baked;
}
