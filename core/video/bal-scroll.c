#include "bal-scroll.h"

#include "bal-render.h"
#include "bal-room-edits.h"

BalPoint bal_scroll_get_size(const BalProject *project, const BalWorld *world)
{
    BalRect bounds = bal_world_get_bounds(world);
    return (BalPoint){bounds.width * project->area.width, bounds.height * project->area.height};
}

BalCell bal_scroll_get_cell(const BalProject *project, const BalWorld *world, BalRect bounds, BalPoint cell)
{
    const BalPlayArea *area = &project->area;
    BalPoint place = {bounds.x + cell.x / area->width, bounds.y + cell.y / area->height};
    const BalRoom *room = bal_project_get_room(project, bal_world_room_at(world, place));
    if (!room)
        return BAL_CELL_EMPTY;
    return bal_layout_get(bal_project_get_layout(project, room), cell.x % area->width, cell.y % area->height);
}

BalPoint bal_scroll_locate_room(const BalProject *project, BalRect bounds, const BalRoom *room)
{
    return (BalPoint){(room->place.x - bounds.x) * project->area.width,
                      (room->place.y - bounds.y) * project->area.height};
}

const BalTileset *bal_scroll_get_tileset(const BalProject *project)
{
    return bal_project_get_tileset(project, bal_project_find_room(project, project->start_room));
}

BalBackground bal_scroll_get_background(const BalProject *project)
{
    BalBackground background = bal_project_find_room(project, project->start_room)->background;
    return background.kind == BAL_BACKGROUND_PLAIN ? background : bal_background_default(project->machine);
}

BalProject *bal_scroll_dress_rooms(const BalProject *project)
{
    BalProject *dressed = bal_value_copy(project);
    BalId tileset = bal_scroll_get_tileset(project)->value.id;
    BalBackground background = bal_scroll_get_background(project);
    dressed->techniques.casts_shadows = FALSE;
    for (int number = 0; number < bal_project_count_rooms(dressed); number++) {
        BalRoom *room = bal_list_edit(&dressed->rooms, number);
        room->tileset = tileset;
        room->background = background;
        bal_value_take(&room->graphics, bal_list_new());
    }
    return dressed;
}

void bal_draw_window(BalScreen *screen, const BalProject *project, const BalWorld *world, BalPoint offset)
{
    const BalPlayArea *area = &project->area;
    BalRect bounds = bal_world_get_bounds(world);
    g_autoptr(BalLayout) seen = bal_layout_new(BAL_NO_ID, area->width, area->height);
    for (int y = 0; y < area->height; y++)
        for (int x = 0; x < area->width; x++)
            bal_layout_set(seen, x, y,
                           bal_scroll_get_cell(project, world, bounds, (BalPoint){offset.x + x, offset.y + y}));

    BalBackground background = bal_scroll_get_background(project);
    g_autoptr(BalPicture) blank = bal_background_get_picture(project, &background);
    bal_screen_fill(screen, blank, bal_play_area_get_rect(area));
    bal_draw_layout(screen, seen, bal_scroll_get_tileset(project), area->column, area->row);
}

static gboolean map_has_gaps(const BalProject *project)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    const BalTileset *tileset = bal_scroll_get_tileset(project);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalLayout *layout = bal_project_get_layout(project, bal_project_get_room(project, number));
        for (int i = 0; i < layout->width * layout->height; i++)
            if (!bal_tileset_get_tile(tileset, layout->cells[i]))
                return TRUE;
    }
    return (gint64)bounds.width * bounds.height > bal_project_count_rooms(project);
}

BalPicture *bal_scroll_get_gap(const BalProject *project)
{
    if (!project->techniques.scrolling || !map_has_gaps(project))
        return NULL;
    int chars = project->area.tile_size / BAL_CHAR_SIZE;
    BalBackground background = bal_scroll_get_background(project);
    BalPicture *gap = bal_picture_new(project->machine, chars, chars);
    bal_video_for(project->machine)->set_colours(gap, background.ink, background.paper);
    return gap;
}
