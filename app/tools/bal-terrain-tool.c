/* Paints a terrain, and gives the cells around the pieces that join it. */
#include "bal-tool.h"

#include <glib/gi18n.h>

/* Where there is no room the terrain is taken to go on, so that a wall at the side of the screen has no edge there. */
static gboolean belongs(const BalStroke *stroke, const BalBrush *terrain, BalPoint cell)
{
    BalPoint inside = cell;
    return !bal_surroundings_locate(&stroke->surroundings, stroke->draft, &inside) ||
           bal_brush_holds(terrain, bal_surroundings_get(&stroke->surroundings, stroke->draft, cell));
}

/* Cell `index`, by rows, of the nine that have `cell` in their middle. */
static BalPoint around(BalPoint cell, int index)
{
    return (BalPoint){cell.x + index % 3 - 1, cell.y + index / 3 - 1};
}

static void put_piece(const BalStroke *stroke, const BalBrush *terrain, BalPoint cell)
{
    BalJoins joins;
    for (int i = 0; i < 9; i++)
        joins.at[i / 3][i % 3] = belongs(stroke, terrain, around(cell, i));
    joins.at[1][1] = TRUE;
    bal_stroke_put(stroke, cell, bal_terrain_choose(terrain, &joins));
}

static void dab(const BalStroke *stroke, BalPoint cell)
{
    const BalBrush *terrain = bal_editor_get_terrain(stroke->editor);
    if (!stroke->control)
        put_piece(stroke, terrain, cell);
    else if (belongs(stroke, terrain, cell))
        bal_stroke_put(stroke, cell, BAL_CELL_EMPTY);
    for (int i = 0; i < 9; i++)
        if (belongs(stroke, terrain, around(cell, i)))
            put_piece(stroke, terrain, around(cell, i));
}

static gboolean is_ready(const BalStroke *stroke)
{
    const BalBrush *terrain = bal_editor_get_terrain(stroke->editor);
    return terrain && bal_layout_get_bounds(terrain->cells).width > 0;
}

static void terrain_paint(const BalStroke *stroke)
{
    if (is_ready(stroke))
        bal_stroke_trace(stroke, dab);
}

static void terrain_press(BalStroke *stroke)
{
    if (!is_ready(stroke))
        bal_editor_tell(stroke->editor, _("First choose a tile, and click its place in the Terrain tab"));
}

const BalTool bal_terrain_tool = {
    .name = "terrain",
    .title = N_("Terrain"),
    .hint = N_("Edges and corners follow. Ctrl digs."),
    .icon = "bal-terrain-symbolic",
    .key = "t",
    .freehand = TRUE,
    .paint = terrain_paint,
    .press = terrain_press,
};
