#include "bal-touch.h"

#include "bal-cast-edits.h"
#include "bal-scenery.h"

enum { PLAIN_HERO_SIZE = 16 };

BalRect bal_project_get_room_box(const BalProject *project)
{
    return bal_rect_scale((BalRect){0, 0, project->area.width, project->area.height}, project->area.tile_size);
}

BalPoint bal_project_get_hero_size(const BalProject *project)
{
    const BalSprite *sprite = bal_list_find(project->sprites, project->play.hero);
    const BalPlayArea *area = &project->area;
    return sprite ? bal_sprite_get_size(sprite)
                  : (BalPoint){MIN(PLAIN_HERO_SIZE, area->width * area->tile_size),
                               MIN(PLAIN_HERO_SIZE, area->height * area->tile_size)};
}

BalRect bal_box_to_cells(const BalProject *project, BalRect box)
{
    int size = project->area.tile_size;
    return bal_rect_between(bal_point_to_cell((BalPoint){box.x, box.y}, size),
                            bal_point_to_cell((BalPoint){box.x + box.width - 1, box.y + box.height - 1}, size));
}

BalRect bal_project_get_object_cells(const BalProject *project, const BalObject *object)
{
    return bal_box_to_cells(project, bal_project_get_object_box(project, object));
}

guint8 bal_properties_in_box(const BalProject *project, int room, BalRect box)
{
    const BalLayout *layout = bal_project_get_layout(project, bal_project_get_room(project, room));
    const BalTileset *tileset = bal_project_get_tileset(project, bal_project_get_room(project, room));
    BalRect cells = bal_box_to_cells(project, box);
    guint8 properties = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const BalTile *tile = bal_tileset_get_tile(tileset, bal_layout_get(layout, x, y));
            properties |= bal_room_get_properties(bal_project_get_room(project, room), tile, x, y);
        }
    return properties & bal_project_get_ruled_properties(project);
}

BalRect bal_project_get_start_box(const BalProject *project)
{
    BalPoint size = bal_project_get_hero_size(project);
    return (BalRect){project->play.start.x, project->play.start.y, size.x, size.y};
}

BalRect bal_project_get_patrol_box(const BalProject *project, const BalObject *object)
{
    BalRect box = bal_project_get_object_box(project, object);
    gboolean patrols = bal_project_get_motion(project, object) == BAL_MOTION_PATROL;
    if (patrols && object->least.x < object->most.x)
        box = (BalRect){object->least.x, box.y, box.width + object->most.x - object->least.x, box.height};
    if (patrols && object->least.y < object->most.y)
        box = (BalRect){box.x, object->least.y, box.width, box.height + object->most.y - object->least.y};
    return box;
}

gboolean bal_box_is_in_room(const BalProject *project, BalRect box)
{
    BalRect inside = bal_rect_intersect(box, bal_project_get_room_box(project));
    return inside.width == box.width && inside.height == box.height;
}

gboolean bal_box_is_free(const BalProject *project, int room, BalRect box)
{
    return bal_box_is_in_room(project, box) &&
           !bal_properties_have(bal_properties_in_box(project, room, box), BAL_PROPERTY_SOLID);
}
