#include "bal-changes.h"

#include "bal-touch.h"

gboolean bal_project_has_changes(const BalProject *project)
{
    bal_for_each (BalObjectType, type, project->object_types)
        if (type->role == BAL_ROLE_KEY || type->role == BAL_ROLE_LOCK)
            return TRUE;
    return bal_project_is_with(project, BAL_WITH_CHANGES);
}

gboolean bal_project_animates(const BalProject *project)
{
    bal_for_each (BalTileset, tileset, project->tilesets) {
        bal_for_each (BalTile, tile, tileset->tiles)
            if (tile->animation)
                return TRUE;
    }
    return FALSE;
}

void bal_tileset_mark_shaded_in_play(const BalTileset *tileset, const BalProject *project, gboolean *tiles)
{
    gboolean has_changes = bal_project_has_changes(project);
    for (int number = 0; project->techniques.casts_shadows && number < bal_list_length(tileset->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, number);
        if (bal_properties_have(tile->properties, BAL_PROPERTY_SOLID))
            continue;
        tiles[number] |= has_changes;
        for (int i = 0; tile->animation && i < tile->animation->count; i++)
            tiles[bal_list_index(tileset->tiles, tile->animation->frames[i])] = TRUE;
    }
}
