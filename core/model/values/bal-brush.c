#include "bal-brush.h"

#include "bal-region.h"

BAL_DEFINE_VALUE(BalBrush, offsetof(BalBrush, key), offsetof(BalBrush, key))

BalBrush *bal_brush_new(BalId id, int key, const BalLayout *cells)
{
    BalBrush *brush = bal_value_new(BAL_SHAPE(BalBrush), sizeof *brush);
    brush->value.id = id;
    brush->key = key;
    brush->cells = bal_value_ref(cells);
    return brush;
}

static const BalBrush *find_brush(const BalTileset *tileset, int key, int skipped)
{
    bal_for_each (BalBrush, brush, tileset->brushes)
        if (brush->key == key && skipped-- == 0)
            return brush;
    return NULL;
}

const BalBrush *bal_tileset_get_stamp(const BalTileset *tileset, int key)
{
    return key > 0 ? find_brush(tileset, key, 0) : NULL;
}

const BalBrush *bal_tileset_get_terrain(const BalTileset *tileset, int index)
{
    return find_brush(tileset, 0, index);
}

void bal_tileset_put_brush(BalTileset *draft, const BalBrush *brush)
{
    int index = bal_list_index(draft->brushes, brush->value.id);
    if (index >= 0)
        bal_list_replace(&draft->brushes, index, bal_value_ref(brush));
    else
        bal_list_append(&draft->brushes, bal_value_ref(brush));
}

void bal_project_copy_brushes(BalProject *draft, BalTileset *to, const BalTileset *from)
{
    for (int i = 0; i < bal_list_length(from->brushes); i++) {
        const BalBrush *brush = bal_list_at(BalBrush, from->brushes, i);
        bal_list_append(&to->brushes, bal_brush_new(bal_project_new_id(draft), brush->key, brush->cells));
    }
}

void bal_tileset_renumber_brushes(BalTileset *draft, const BalCell *numbers)
{
    for (int index = bal_list_length(draft->brushes) - 1; index >= 0; index--) {
        BalBrush *brush = bal_list_edit(&draft->brushes, index);
        BalLayout *cells = bal_value_edit(&brush->cells);
        for (int i = 0; i < cells->width * cells->height; i++)
            if (cells->cells[i] != BAL_CELL_EMPTY)
                cells->cells[i] = numbers[cells->cells[i]];
        if (brush->key > 0 && bal_layout_get_bounds(cells).width == 0)
            bal_list_remove(&draft->brushes, index);
    }
}

gboolean bal_brush_holds(const BalBrush *brush, BalCell tile)
{
    for (int i = 0; i < brush->cells->width * brush->cells->height; i++)
        if (tile != BAL_CELL_EMPTY && brush->cells->cells[i] == tile)
            return TRUE;
    return FALSE;
}

gboolean bal_tileset_brushes_hold(const BalTileset *tileset, BalCell tile)
{
    bal_for_each (BalBrush, brush, tileset->brushes)
        if (bal_brush_holds(brush, tile))
            return TRUE;
    return FALSE;
}

gboolean bal_terrain_get_joins(BalPoint piece, BalJoins *joins)
{
    gboolean is_corner = piece.x >= BAL_TERRAIN_CORNERS_AT;
    const gboolean across[3] = {is_corner || piece.x == 1 || piece.x == 2, TRUE, is_corner || piece.x < 2};
    const gboolean down[3] = {is_corner || piece.y == 1 || piece.y == 2, TRUE, is_corner || piece.y < 2};
    for (int i = 0; i < 9; i++)
        joins->at[i / 3][i % 3] = down[i / 3] && across[i % 3];
    if (is_corner && piece.y < 2)
        joins->at[piece.y == 0 ? 2 : 0][piece.x == BAL_TERRAIN_CORNERS_AT ? 2 : 0] = FALSE;
    return !is_corner || piece.y < 2;
}

/* An edge where none belongs shows more than a missing one; and of missing ones, the top that the hero walks on. */
enum { EXTRA_EDGE = 64, MISSING_TOP = 24, MISSING_EDGE = 16, EXTRA_CORNER = 2, MISSING_CORNER = 1 };

static int count_faults(const BalJoins *piece, const BalJoins *wanted)
{
    int faults = 0;
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++) {
            gboolean is_side = x == 1 || y == 1;
            gboolean is_inner_corner = wanted->at[1][x] && wanted->at[y][1];
            if (!piece->at[y][x] && wanted->at[y][x] && (is_side || is_inner_corner))
                faults += is_side ? EXTRA_EDGE : EXTRA_CORNER;
            else if (piece->at[y][x] && !wanted->at[y][x] && (is_side || is_inner_corner))
                faults += !is_side ? MISSING_CORNER : y == 0 ? MISSING_TOP : MISSING_EDGE;
            /* An inner corner is only for a cell that is joined on every side. */
            if (!is_side && !piece->at[y][x] && piece->at[1][x] && piece->at[y][1] && !is_inner_corner)
                faults += EXTRA_CORNER;
        }
    return faults;
}

BalCell bal_terrain_choose(const BalBrush *terrain, const BalJoins *joins)
{
    BalCell best = BAL_CELL_EMPTY;
    int fewest = G_MAXINT;
    for (int i = 0; i < BAL_TERRAIN_WIDTH * BAL_TERRAIN_HEIGHT; i++) {
        BalJoins piece;
        BalCell tile = terrain->cells->cells[i];
        if (tile != BAL_CELL_EMPTY &&
            bal_terrain_get_joins((BalPoint){i % BAL_TERRAIN_WIDTH, i / BAL_TERRAIN_WIDTH}, &piece) &&
            count_faults(&piece, joins) < fewest) {
            fewest = count_faults(&piece, joins);
            best = tile;
        }
    }
    return best;
}
