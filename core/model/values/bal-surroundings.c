#include "bal-surroundings.h"

BalSurroundings bal_surroundings_alone(int number)
{
    return (BalSurroundings){{
        {BAL_NO_ROOM, BAL_NO_ROOM, BAL_NO_ROOM},
        {BAL_NO_ROOM, number, BAL_NO_ROOM},
        {BAL_NO_ROOM, BAL_NO_ROOM, BAL_NO_ROOM},
    }};
}

BalSurroundings bal_surroundings_new(const BalProject *project, const BalWorld *world, int number)
{
    BalSurroundings surroundings;
    BalPoint place = bal_project_get_room(project, number)->place;
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            surroundings.rooms[y][x] = bal_world_room_at(world, (BalPoint){place.x + x - 1, place.y + y - 1});

    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalPoint side = bal_point_step((BalPoint){1, 1}, direction);
        int target = bal_world_exit(world, number, direction);
        if (target != BAL_NO_ROOM)
            surroundings.rooms[side.y][side.x] = target;
    }
    return surroundings;
}

const BalRoom *bal_surroundings_locate(const BalSurroundings *surroundings, const BalProject *project, BalPoint *cell)
{
    const BalPlayArea *area = &project->area;
    BalPoint step = {bal_floor_divide(cell->x, area->width), bal_floor_divide(cell->y, area->height)};
    if (ABS(step.x) > 1 || ABS(step.y) > 1)
        return NULL;
    *cell = (BalPoint){cell->x - step.x * area->width, cell->y - step.y * area->height};
    return bal_project_get_room(project, surroundings->rooms[step.y + 1][step.x + 1]);
}

BalCell bal_surroundings_get(const BalSurroundings *surroundings, const BalProject *project, BalPoint cell)
{
    const BalRoom *room = bal_surroundings_locate(surroundings, project, &cell);
    return room ? bal_layout_get(bal_project_get_layout(project, room), cell.x, cell.y) : BAL_CELL_EMPTY;
}

void bal_surroundings_set(const BalSurroundings *surroundings, BalProject *draft, BalPoint cell, BalCell tile)
{
    const BalRoom *room = bal_surroundings_locate(surroundings, draft, &cell);
    if (!room || bal_layout_get(bal_project_get_layout(draft, room), cell.x, cell.y) == tile)
        return;
    if (tile == BAL_CELL_EMPTY || bal_tileset_get_tile(bal_project_get_tileset(draft, room), tile))
        bal_layout_set(bal_project_edit_layout(draft, room->layout), cell.x, cell.y, tile);
}
