#include "bal-fate.h"

BalHero bal_hero_at(const BalMaze *maze, BalSpot spot)
{
    return (BalHero){.room = spot.room, .at = spot.at, .size = maze->hero_size, .facing = BAL_RIGHT};
}

/* A deadly tile that is solid cannot be entered, so it kills at a touch, though not of a corner. */
gboolean bal_hero_is_on_deadly_tile(const BalHero *hero, const BalMaze *maze)
{
    BalRect near = bal_rect_grow(bal_hero_get_box(hero), 1);
    if (!(bal_maze_sum(maze, hero->room, near) & BAL_MAZE_DEADLY))
        return FALSE;
    BalRect cells = bal_maze_find_cells(maze, near);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            guint8 properties = maze->cells[bal_maze_find_index(maze, hero->room, x, y)];
            gboolean is_wall = (properties & BAL_MAZE_SOLID) != 0;
            BalRect tile = bal_rect_scale((BalRect){x, y, 1, 1}, 1 << maze->shift);
            BalRect overlap = bal_rect_intersect(tile, is_wall ? near : bal_hero_get_body(hero));
            if (overlap.width * overlap.height > (is_wall ? 1 : 0) &&
                bal_maze_has(maze, hero->room, tile, BAL_MAZE_DEADLY))
                return TRUE;
        }
    return FALSE;
}

gboolean bal_hero_touches_thing(const BalHero *hero, const BalThing *thing)
{
    BalRect reach = thing->role == BAL_ROLE_LOCK ? bal_rect_grow(bal_hero_get_box(hero), 1) : bal_hero_get_body(hero);
    return bal_rect_intersect(reach, thing->box).width > 0;
}

BalRect bal_hero_find_footing(const BalHero *hero, const BalMaze *maze)
{
    BalRect box = bal_hero_get_box(hero);
    if (maze->project->play.style == BAL_STYLE_FROM_ABOVE)
        return bal_maze_find_cells(maze, bal_rect_grow(box, 1));
    gboolean stands = hero->rising == 0 && (box.y + box.height) % maze->project->area.tile_size == 0;
    return stands ? bal_maze_find_cells(maze, (BalRect){box.x, box.y + box.height, box.width, 1}) : (BalRect){0};
}

gboolean bal_maze_follow_door(const BalMaze *maze, const BalObject *door, BalSpot *arrival)
{
    int room = door->leads_to ? bal_world_room_with_id(maze->world, door->leads_to) : BAL_NO_ROOM;
    if (room != BAL_NO_ROOM)
        *arrival = bal_maze_settle(maze, (BalSpot){room, door->arrival});
    return room != BAL_NO_ROOM;
}

static BalSpot find_next_teleport(const BalMaze *maze, int room, BalPoint cell)
{
    const BalPlayArea *area = &maze->project->area;
    int total = bal_project_count_rooms(maze->project) * maze->room_cells;
    int here = bal_maze_find_index(maze, room, cell.x, cell.y);
    for (int next = (here + 1) % total; next != here; next = (next + 1) % total) {
        if (!(maze->bare[next] & BAL_MAZE_TELEPORT))
            continue;
        int there = next / maze->room_cells;
        BalPoint other = {next % area->width, next % maze->room_cells / area->width};
        BalPoint at = {other.x * area->tile_size + (area->tile_size - maze->hero_size.x) / 2,
                       (other.y + 1) * area->tile_size - maze->hero_size.y};
        if (there != room || bal_line_steps(cell, other) > 1)
            return bal_maze_settle(maze, (BalSpot){there, at});
    }
    return (BalSpot){.room = BAL_NO_ROOM};
}

gboolean bal_maze_follow_teleport(const BalMaze *maze, int room, BalPoint cell, BalSpot *arrival)
{
    gpointer key = GINT_TO_POINTER(bal_maze_find_index(maze, room, cell.x, cell.y));
    if (!g_hash_table_contains(maze->trips, key)) {
        BalSpot found = find_next_teleport(maze, room, cell);
        g_hash_table_insert(maze->trips, key, g_memdup2(&found, sizeof found));
    }
    *arrival = *(const BalSpot *)g_hash_table_lookup(maze->trips, key);
    return arrival->room != BAL_NO_ROOM;
}

/* The first that it touches and that leads somewhere, or NULL. */
static const BalObject *find_door(const BalHero *hero, const BalMaze *maze)
{
    bal_for_each_thing (thing, maze, hero->room)
        if (thing->role == BAL_ROLE_DOOR && bal_hero_touches_thing(hero, thing) && thing->object->leads_to &&
            bal_world_room_with_id(maze->world, thing->object->leads_to) != BAL_NO_ROOM)
            return thing->object;
    return NULL;
}

static BalRect get_middle(const BalHero *hero)
{
    return (BalRect){hero->at.x + hero->size.x / 2, hero->at.y + hero->size.y / 2, 1, 1};
}

static gboolean is_on_teleport(const BalHero *hero, const BalMaze *maze)
{
    return bal_maze_has(maze, hero->room, get_middle(hero), BAL_MAZE_TELEPORT);
}

gboolean bal_hero_departs(const BalHero *before, const BalHero *after, const BalMaze *maze, BalSpot *arrival)
{
    if (after->has_crossed)
        return FALSE;
    const BalObject *door = find_door(after, maze);
    if (door && !find_door(before, maze))
        return bal_maze_follow_door(maze, door, arrival);
    if (!is_on_teleport(after, maze) || is_on_teleport(before, maze))
        return FALSE;
    BalRect cell = bal_maze_find_cells(maze, get_middle(after));
    return bal_maze_follow_teleport(maze, after->room, (BalPoint){cell.x, cell.y}, arrival);
}
