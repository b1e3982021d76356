/* map.asm: the whole world as one matrix, for games that scroll. */
#include "bal-error.h"
#include "bal-plan-private.h"
#include "bal-scroll.h"

#include <glib/gi18n.h>

static void note_what_is_lost(BalPlan *plan)
{
    const BalProject *project = plan->project;
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        if (bal_project_get_room(project, number)->tileset != bal_scroll_get_tileset(project)->value.id) {
            bal_add_note(plan->notes,
                         _("The scrolling map is drawn in the start room’s tileset, which room %d does not use."),
                         number);
            return;
        }
}

/* Returns whether any cell is empty. */
static gboolean fill_map(const BalPlan *plan, const BalWorld *world, BalPoint size, BalPoint step, guint8 *map)
{
    BalRect bounds = bal_world_get_bounds(world);
    int tile_count = bal_list_length(bal_scroll_get_tileset(plan->project)->tiles);
    gboolean has_gaps = FALSE;
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            BalCell cell = bal_scroll_get_cell(plan->project, world, bounds, (BalPoint){x, y});
            gboolean is_gap = cell == BAL_CELL_EMPTY || cell >= tile_count;
            map[x * step.x + y * step.y] = is_gap ? plan->empty : cell;
            has_gaps |= is_gap;
        }
    return has_gaps;
}

gboolean bal_plan_add_map(BalPlan *plan, BalUnit *unit, GError **error)
{
    const BalProject *project = plan->project;
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalPoint size = bal_scroll_get_size(project, world);
    if ((gint64)size.x * size.y > G_MAXUINT16)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the scrolling map is %d × %d tiles, and a Z80 can reach only 65,535"), size.x, size.y);

    gboolean by_columns = project->techniques.scrolling == BAL_SCROLLING_BY_COLUMNS;
    BalPoint step = by_columns ? (BalPoint){size.y, 1} : (BalPoint){1, size.x};
    g_autofree guint8 *map = g_malloc_n(size.x, size.y);
    gboolean has_gaps = fill_map(plan, world, size, step, map);
    if (has_gaps && plan->places_every_tile)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the scrolling map has gaps, but all 256 tiles are placed, which leaves no number for them"));
    note_what_is_lost(plan);
    bal_symbols_set(plan->symbols, "BAL_MAP_HAS_GAPS", has_gaps);
    bal_symbols_set(plan->symbols, "BAL_MAP_BY_COLUMNS", by_columns);

    BalPoint start = bal_scroll_locate_room(project, bal_world_get_bounds(world),
                                            bal_project_find_room(project, project->start_room));
    bal_unit_comment(unit,
                     "The whole map by %s: its size in tiles, the bytes from a tile to the next, and the start room.",
                     by_columns ? "columns" : "rows");
    bal_unit_constant(unit, "BAL_MAP_WIDTH", size.x);
    bal_unit_constant(unit, "BAL_MAP_HEIGHT", size.y);
    bal_plan_define(plan, unit, "BAL_MAP_STEP_X", step.x);
    bal_plan_define(plan, unit, "BAL_MAP_STEP_Y", step.y);
    bal_unit_constant(unit, "BAL_MAP_START_X", start.x);
    bal_unit_constant(unit, "BAL_MAP_START_Y", start.y);
    bal_unit_label(unit, "bal_map");
    bal_unit_bytes(unit, map, (gsize)size.x * size.y, BAL_BYTES_PER_LINE);
    return TRUE;
}
