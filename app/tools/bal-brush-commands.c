#include "bal-brush-commands.h"

#include <glib/gi18n.h>

static BalTileset *edit_tileset(BalEditor *editor, BalProject *draft)
{
    return bal_project_edit_tileset(draft, bal_editor_get_room(editor)->tileset);
}

void bal_store_stamp(BalEditor *editor, int key)
{
    const BalBrush *old = bal_tileset_get_stamp(bal_editor_get_tileset(editor), key);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(BalBrush) stamp =
        bal_brush_new(old ? old->value.id : bal_project_new_id(draft), key, bal_editor_get_stamp(editor));
    bal_tileset_put_brush(edit_tileset(editor, draft), stamp);
    bal_editor_apply(editor, draft, _("Store Stamp"));
    bal_editor_tell(editor, _("Stamp stored; press %d to take it up again"), key);
}

void bal_recall_stamp(BalEditor *editor, int key)
{
    const BalBrush *stamp = bal_tileset_get_stamp(bal_editor_get_tileset(editor), key);
    if (stamp)
        bal_editor_set_stamp(editor, stamp->cells);
    else
        bal_editor_tell(editor, _("No stamp is stored there; Ctrl+%d stores this one"), key);
}

static BalBrush *new_terrain(BalProject *draft)
{
    g_autoptr(BalLayout) cells = bal_layout_new(BAL_NO_ID, BAL_TERRAIN_WIDTH, BAL_TERRAIN_HEIGHT);
    return bal_brush_new(bal_project_new_id(draft), 0, cells);
}

static void apply_terrain(BalEditor *editor, BalProject *draft, const BalBrush *terrain, const char *label)
{
    bal_tileset_put_brush(edit_tileset(editor, draft), terrain);
    bal_editor_apply(editor, draft, label);
    bal_editor_set_terrain(editor, terrain->value.id);
}

void bal_add_terrain(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(BalBrush) terrain = new_terrain(draft);
    apply_terrain(editor, draft, terrain, _("Add Terrain"));
}

void bal_delete_terrain(BalEditor *editor)
{
    const BalBrush *terrain = bal_editor_get_terrain(editor);
    if (!terrain)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalTileset *tileset = edit_tileset(editor, draft);
    bal_list_remove(&tileset->brushes, bal_list_index(tileset->brushes, terrain->value.id));
    bal_editor_apply(editor, draft, _("Delete Terrain"));
}

void bal_choose_terrain_of_tile(BalEditor *editor)
{
    BalCell tile = (BalCell)bal_editor_get_tile_number(editor);
    const BalBrush *terrain = bal_editor_get_terrain(editor);
    for (int i = 0; terrain && !bal_brush_holds(terrain, tile); i++)
        terrain = bal_tileset_get_terrain(bal_editor_get_tileset(editor), i);
    if (terrain)
        bal_editor_set_terrain(editor, terrain->value.id);
}

void bal_mark_terrain(BalEditor *editor, BalPoint piece)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    const BalBrush *old = bal_editor_get_terrain(editor);
    g_autoptr(BalBrush) terrain = old ? bal_value_copy(old) : new_terrain(draft);
    g_autoptr(BalLayout) tiles = bal_layout_crop(bal_editor_get_stamp(editor),
                                                 (BalRect){-piece.x, -piece.y, BAL_TERRAIN_WIDTH, BAL_TERRAIN_HEIGHT});
    for (int i = 0; i < BAL_TERRAIN_WIDTH * BAL_TERRAIN_HEIGHT; i++)
        if (!bal_terrain_get_joins((BalPoint){i % BAL_TERRAIN_WIDTH, i / BAL_TERRAIN_WIDTH}, &(BalJoins){0}))
            tiles->cells[i] = BAL_CELL_EMPTY;

    g_autoptr(BalLayout) marked = bal_layout_cover(terrain->cells, tiles);
    bal_value_take(&terrain->cells,
                   bal_value_equal(marked, terrain->cells) ? bal_layout_without(marked, tiles) : bal_value_ref(marked));
    apply_terrain(editor, draft, terrain, _("Mark Terrain"));
}
