/* Moving the Spectrum's play area by a tile, for slides and for scrolling. One routine serves the four directions, and
 * a table holds what differs between them. */
#include "bal-export-z80.h"
#include "bal-scroll.h"
#include "zx/bal-zx-target.h"
#include "zx/bal-zx-video.h"

enum { SHIFT_BYTES = 8, SCROLL_BYTES = 4, SLIDE_BYTES = 7, TILESET_ENTRY_BYTES = 6 };

static int offset_of(BalPoint cell)
{
    return cell.y * BAL_ZX_COLUMNS + cell.x;
}

static void add_pair(BalUnit *unit, int first, int second)
{
    bal_unit_numbers(unit, (const int[]){first, second}, 2, FALSE, 2);
}

/* The row or column at one side of a rectangle of `size`, `depth` thick. */
static BalRect get_edge(BalPoint size, BalDirection side, int depth)
{
    if (side == BAL_LEFT || side == BAL_RIGHT)
        return (BalRect){side == BAL_RIGHT ? size.x - depth : 0, 0, depth, size.y};
    return (BalRect){0, side == BAL_DOWN ? size.y - depth : 0, size.x, depth};
}

static void add_scroll_part(BalPlan *plan, BalUnit *unit, BalDirection direction)
{
    BalRect edge = get_edge((BalPoint){plan->project->area.width, plan->project->area.height}, direction, 1);
    bal_unit_word(unit, NULL,
                  edge.x * bal_symbols_get(plan->symbols, "BAL_MAP_STEP_X") +
                      edge.y * bal_symbols_get(plan->symbols, "BAL_MAP_STEP_Y"));
    add_pair(unit, edge.width, edge.height);
}

static void add_move(BalPlan *plan, BalUnit *unit, BalDirection direction)
{
    const BalProject *project = plan->project;
    int chars = project->area.tile_size / BAL_CHAR_SIZE;
    BalPoint size = {project->area.width * chars, project->area.height * chars};
    BalPoint way = bal_point_step((BalPoint){0, 0}, direction);
    BalPoint kept = {size.x - ABS(way.x) * chars, size.y - ABS(way.y) * chars};
    int step = offset_of(way) * chars;

    if (project->techniques.scrolling)
        add_scroll_part(plan, unit, direction);

    /* What moves right or down is copied from its last cell back, lest it cover itself. */
    int to = step > 0 ? 0 : offset_of((BalPoint){size.x - 1, size.y - 1});
    bal_unit_word(unit, "BAL_AREA_ATTRIBUTES", MAX(to + step, 0));
    bal_unit_word(unit, "BAL_AREA_ATTRIBUTES", to);
    add_pair(unit, kept.x, kept.x ? kept.y : 0);
    BalRect edge = get_edge(size, direction, chars);
    bal_unit_word(unit, "BAL_AREA_ATTRIBUTES", offset_of((BalPoint){edge.x, edge.y}));

    if (project->techniques.slides) {
        BalRect first = get_edge(size, bal_direction_opposite(direction), chars);
        add_pair(unit, edge.width, edge.height);
        bal_unit_word(unit, "BAL_STAGE_ATTRIBUTES", offset_of((BalPoint){first.x, first.y}));
        bal_unit_word(unit, NULL, (guint16)step);
        bal_unit_numbers(unit, (const int[]){way.x ? project->area.width : project->area.height}, 1, FALSE, 1);
    }
}

void bal_zx_add_moves(BalPlan *plan, BalUnit *draw)
{
    const BalProject *project = plan->project;
    int after = SHIFT_BYTES + (project->techniques.slides ? SLIDE_BYTES : 0);
    bal_symbols_set(plan->symbols, "BAL_MOVE_BACK", after);
    bal_symbols_set(plan->symbols, "BAL_MOVE_BYTES", after + (project->techniques.scrolling ? SCROLL_BYTES : 0));
    bal_symbols_set(plan->symbols, "BAL_AREA_IS_THIN", project->area.width == 1 || project->area.height == 1);
    bal_unit_routine(draw, &bal_z80_zx_shift, plan->symbols);

    bal_unit_comment(draw, "For left, right, up and down:");
    if (project->techniques.scrolling)
        bal_unit_comment(draw, "the entering tiles' offset in the map, their columns and rows, which lie before IX;");
    bal_unit_comment(draw, "from, to, columns and rows of what stays on the screen; the edge that is left free;");
    if (project->techniques.slides)
        bal_unit_comment(draw, "its columns and rows, what first fills it, the step to the next, and the steps.");
    bal_unit_label(draw, "bal_moves");
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        add_move(plan, draw, direction);
}

void bal_zx_add_scrolling(BalPlan *plan, BalUnit *unit)
{
    const BalProject *project = plan->project;
    BalBackground background = bal_scroll_get_background(project);
    int tileset = bal_list_index(project->tilesets, bal_scroll_get_tileset(project)->value.id);
    bal_symbols_set(plan->symbols, "BAL_MAP_ATTRIBUTE", bal_zx_attribute(background.ink, background.paper));
    bal_symbols_set(plan->symbols, "BAL_MAP_TILESET_AT", tileset * TILESET_ENTRY_BYTES);

    gboolean needs_own = bal_zx_needs_shown_tile(project);
    const char *form = needs_own ? "shown_tile" : "tile";
    bal_unit_routine_as(unit, &bal_z80_zx_scroll, plan->symbols, form);
    if (needs_own)
        bal_zx_add_tile_routine(plan, unit, form, FALSE);
}
