/* The exits where everything is packed: bal_find_exit, and a grid of the rooms where that is smaller than a table. */
#include "bal-export-z80.h"
#include "bal-plan-private.h"

#include <string.h>

enum { NO_ROOM = 255, BYTE_VALUES = 256 };

/* Rooms by rows, from the first to the last. A step past a row's end leads to the next row, as in many engines. */
typedef struct {
    guint8 cells[BYTE_VALUES];
    int size;
    int steps[BAL_DIRECTION_COUNT];
} Grid;

static int count_exits(const BalPlan *plan)
{
    return bal_techniques_count_exits(&plan->project->techniques);
}

static gboolean has_exits(const BalPlan *plan, const BalWorld *world, int room)
{
    for (int direction = 0; direction < count_exits(plan); direction++)
        if (bal_world_exit(world, room, direction) >= 0)
            return TRUE;
    return FALSE;
}

/* As bal_find_exit does it. */
static int follow_grid(const Grid *grid, int room, int direction)
{
    const guint8 *cell = memchr(grid->cells, room, grid->size);
    int next = cell ? (guint8)(cell - grid->cells + grid->steps[direction]) : grid->size;
    return next < grid->size && grid->cells[next] != NO_ROOM ? grid->cells[next] : -1;
}

/* FALSE unless a grid of that width has room for the rooms with exits, and gives each just the exits that it has. */
static gboolean fill_grid(const BalPlan *plan, const BalWorld *world, int width, Grid *grid)
{
    int count = bal_project_count_rooms(plan->project);
    *grid = (Grid){.steps = {[BAL_LEFT] = -1, [BAL_RIGHT] = 1, [BAL_UP] = -width, [BAL_DOWN] = width}};
    memset(grid->cells, NO_ROOM, sizeof grid->cells);
    gint64 places[NO_ROOM] = {0};
    gint64 first = G_MAXINT64;
    for (int room = 0; room < count; room++) {
        BalPoint place = bal_project_get_room(plan->project, room)->place;
        places[room] = (gint64)place.y * width + place.x;
        first = has_exits(plan, world, room) ? MIN(first, places[room]) : first;
    }
    for (int room = 0; room < count; room++) {
        if (!has_exits(plan, world, room))
            continue;
        if (places[room] - first >= NO_ROOM)
            return FALSE;
        grid->cells[places[room] - first] = room;
        grid->size = MAX(grid->size, (int)(places[room] - first) + 1);
    }
    for (int room = 0; room < count; room++)
        for (int direction = 0; direction < count_exits(plan); direction++)
            if (follow_grid(grid, room, direction) != MAX(bal_world_exit(world, room, direction), -1))
                return FALSE;
    return grid->size > 0;
}

/* The narrowest is the smallest. */
static gboolean find_grid(const BalPlan *plan, const BalWorld *world, Grid *grid)
{
    int widest = MIN(bal_world_get_bounds(world).width + 1, NO_ROOM);
    for (int width = 1; width <= widest && bal_project_count_rooms(plan->project) <= NO_ROOM; width++)
        if (fill_grid(plan, world, width, grid))
            return TRUE;
    return FALSE;
}

static int count_routine_bytes(BalPlan *plan, int grid_cells)
{
    bal_symbols_set(plan->symbols, "BAL_GRID_CELLS", grid_cells);
    return bal_routine_expand(&bal_z80_find_exit, plan->symbols, "", NULL);
}

gboolean bal_plan_add_exit_finder(BalPlan *plan, BalUnit *unit, const BalWorld *world)
{
    Grid grid = {0};
    int table_bytes = bal_project_count_rooms(plan->project) * count_exits(plan) + count_routine_bytes(plan, 0);
    gboolean has_grid = find_grid(plan, world, &grid) &&
                        grid.size + count_exits(plan) + count_routine_bytes(plan, grid.size) < table_bytes;
    bal_symbols_set(plan->symbols, "BAL_GRID_CELLS", has_grid ? grid.size : 0);
    bal_unit_routine(unit, &bal_z80_find_exit, plan->symbols);
    if (!has_grid)
        return FALSE;
    bal_unit_comment(unit, "The rooms that have exits, by rows, with 255 for a gap; and the step for each direction.");
    bal_unit_label(unit, "bal_room_grid");
    bal_unit_bytes(unit, grid.cells, grid.size, BAL_BYTES_PER_LINE);
    bal_unit_label(unit, "bal_grid_steps");
    bal_unit_numbers(unit, grid.steps, count_exits(plan), FALSE, BAL_DIRECTION_COUNT);
    return TRUE;
}
