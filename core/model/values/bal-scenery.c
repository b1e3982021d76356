#include "bal-scenery.h"

#include "bal-region.h"

BAL_DEFINE_VALUE(BalGraphic, offsetof(BalGraphic, source), offsetof(BalGraphic, source))

BalGraphic *bal_graphic_new(BalId id, BalId source, BalPoint at)
{
    BalGraphic *graphic = bal_value_new(BAL_SHAPE(BalGraphic), sizeof *graphic);
    graphic->value.id = id;
    graphic->source = source;
    graphic->at = at;
    return graphic;
}

const BalPicture *bal_project_find_picture(const BalProject *project, BalId source)
{
    const BalBackdrop *backdrop = bal_list_find(project->backdrops, source);
    if (backdrop)
        return backdrop->picture;
    const BalTile *tile = bal_project_find_tile(project, source);
    return tile ? tile->picture : NULL;
}

BalRect bal_graphic_get_rect(const BalGraphic *graphic, const BalProject *project)
{
    const BalPicture *picture = bal_project_find_picture(project, graphic->source);
    return (BalRect){graphic->at.x, graphic->at.y, picture->columns, picture->rows};
}

int bal_room_find_graphic(const BalProject *project, const BalRoom *room, BalPoint cell)
{
    int index = bal_list_length(room->graphics) - 1;
    while (index >= 0 &&
           !bal_rect_contains(bal_graphic_get_rect(bal_list_at(BalGraphic, room->graphics, index), project), cell))
        index--;
    return index;
}

gboolean bal_room_shows_graphic(const BalRoom *room, BalId source)
{
    bal_for_each (BalGraphic, graphic, room->graphics)
        if (graphic->source == source)
            return TRUE;
    return FALSE;
}

void bal_project_replace_graphics(BalProject *draft, BalId source, BalId heir)
{
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        if (!bal_room_shows_graphic(bal_project_get_room(draft, number), source))
            continue;
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        for (int i = bal_list_length(room->graphics) - 1; i >= 0; i--) {
            if (bal_list_at(BalGraphic, room->graphics, i)->source != source)
                continue;
            if (heir == BAL_NO_ID)
                bal_list_remove(&room->graphics, i);
            else
                bal_list_edit_at(BalGraphic, &room->graphics, i)->source = heir;
        }
    }
}

/* A room with no override has no grid of them, so that equal rooms compare equal. */
static void drop_overrides_if_none(BalRoom *room)
{
    if (bal_layout_get_bounds(room->overrides).width == 0)
        bal_value_take(&room->overrides, NULL);
}

void bal_project_override_cell(BalProject *draft, BalId room, BalPoint cell, BalCell properties)
{
    if (bal_room_get_override(bal_project_find_room(draft, room), cell.x, cell.y) == properties)
        return;
    BalRoom *changed = bal_project_edit_room(draft, room);
    if (!changed->overrides)
        changed->overrides = bal_layout_new(BAL_NO_ID, draft->area.width, draft->area.height);
    bal_layout_set(bal_value_edit(&changed->overrides), cell.x, cell.y, properties);
    drop_overrides_if_none(changed);
}

void bal_project_shift_scenery(BalProject *draft, BalId room, BalPoint offset)
{
    BalRoom *changed = bal_project_edit_room(draft, room);
    BalRect area = bal_play_area_get_rect(&draft->area);
    int chars = draft->area.tile_size / BAL_CHAR_SIZE;
    for (int i = bal_list_length(changed->graphics) - 1; i >= 0; i--) {
        BalGraphic *graphic = bal_list_edit(&changed->graphics, i);
        graphic->at = (BalPoint){graphic->at.x + offset.x * chars, graphic->at.y + offset.y * chars};
        if (!bal_rect_intersect(bal_graphic_get_rect(graphic, draft), (BalRect){0, 0, area.width, area.height}).width)
            bal_list_remove(&changed->graphics, i);
    }
    if (changed->overrides) {
        BalRect kept = {-offset.x, -offset.y, draft->area.width, draft->area.height};
        bal_value_take(&changed->overrides, bal_layout_crop(changed->overrides, kept));
        drop_overrides_if_none(changed);
    }
}

BalRect bal_shade_get_rect(BalShade shade, int tile_size)
{
    int half = tile_size / BAL_CHAR_SIZE / 2;
    return (BalRect){shade == BAL_SHADE_TOP_RIGHT ? half : 0, shade == BAL_SHADE_BOTTOM_LEFT ? half : 0, MAX(half, 1),
                     MAX(half, 1)};
}

static gboolean is_solid(const BalTile *tile)
{
    return tile && tile->properties >> BAL_PROPERTY_SOLID & 1;
}

gboolean bal_layout_is_shaded(const BalLayout *layout, const BalTileset *tileset, BalPoint cell, BalShade shade)
{
    const BalTile *tile = bal_tileset_get_tile(tileset, bal_layout_get(layout, cell.x, cell.y));
    BalCell caster =
        bal_layout_get(layout, cell.x - (shade != BAL_SHADE_TOP_RIGHT), cell.y - (shade != BAL_SHADE_BOTTOM_LEFT));
    return tile && !is_solid(tile) && is_solid(bal_tileset_get_tile(tileset, caster));
}
