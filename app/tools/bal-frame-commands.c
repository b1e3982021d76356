#include "bal-frame-commands.h"

#include "bal-subject.h"

#include <glib/gi18n.h>

enum { USUAL_PACE = 5 };

int bal_tile_find_frame(const BalTile *tile, BalId frame)
{
    if (tile->value.id == frame)
        return 0;
    for (int i = 0; tile->animation && i < tile->animation->count; i++)
        if (tile->animation->frames[i] == frame)
            return i + 1;
    return -1;
}

const BalTile *bal_tileset_find_animated(const BalTileset *tileset, const BalTile *tile, BalId preferred)
{
    const BalTile *first = bal_list_find(tileset->tiles, preferred);
    if (first && first->animation && bal_tile_find_frame(first, tile->value.id) >= 0)
        return first;
    bal_for_each (BalTile, other, tileset->tiles)
        if (!tile->animation && bal_tile_find_frame(other, tile->value.id) > 0)
            return other;
    return tile;
}

static BalTile *edit_tile(BalProject *draft, BalId tile)
{
    const BalTileset *tileset = bal_project_find_tileset_of(draft, tile);
    return tileset ? bal_project_edit_tile(draft, tileset->value.id, bal_list_index(tileset->tiles, tile)) : NULL;
}

static gboolean append_frame(BalTile *tile, BalId frame)
{
    const BalAnimation *old = tile->animation;
    BalId frames[BAL_MAX_TILE_FRAMES];
    int count = 0;
    for (; old && count < old->count; count++)
        frames[count] = old->frames[count];
    frames[count++] = frame;
    if (count < BAL_MAX_TILE_FRAMES)
        bal_value_take(&tile->animation, bal_animation_new(old ? old->pace : USUAL_PACE, frames, count));
    return count < BAL_MAX_TILE_FRAMES;
}

void bal_add_tile_frame(BalEditor *editor, BalId tile, BalId frame)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    const BalTileset *tileset = bal_project_find_tileset_of(draft, tile);
    if (tileset && bal_list_find(tileset->tiles, frame) && append_frame(edit_tile(draft, tile), frame))
        bal_editor_apply(editor, draft, _("Add Frame"));
}

void bal_add_copied_tile_frame(BalEditor *editor, BalId tile)
{
    const BalTileset *tileset = bal_project_find_tileset_of(bal_editor_get_project(editor), tile);
    if (!tileset)
        return;
    BalId set = tileset->value.id;
    const BalTile *first = bal_list_find(tileset->tiles, tile);
    const BalTile *last =
        first->animation ? bal_list_find(tileset->tiles, first->animation->frames[first->animation->count - 1]) : first;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    BalTile *copy = bal_project_add_tile(draft, set, last->picture, &error);
    if (!copy) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    copy->properties = first->properties;
    BalId frame = copy->value.id;
    if (!append_frame(edit_tile(draft, tile), frame))
        return;
    bal_editor_apply(editor, draft, _("Add Frame"));
    bal_subject_choose_tile(editor, set, BAL_MAX_TILES);
}

void bal_remove_tile_frame(BalEditor *editor, BalId tile, BalId frame)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalTile *changed = edit_tile(draft, tile);
    const BalAnimation *old = changed ? changed->animation : NULL;
    int gone = old ? old->count - 1 : -1;
    while (gone >= 0 && old->frames[gone] != frame)
        gone--;
    if (gone < 0)
        return;
    BalId frames[BAL_MAX_TILE_FRAMES];
    for (int i = 0; i < old->count - 1; i++)
        frames[i] = old->frames[i + (i >= gone)];
    bal_value_take(&changed->animation, bal_animation_new(old->pace, frames, old->count - 1));
    bal_editor_apply(editor, draft, _("Remove Frame"));
    const BalTileset *tileset = bal_project_find_tileset_of(draft, tile);
    bal_subject_choose_tile(editor, tileset->value.id, bal_list_index(tileset->tiles, tile));
}

void bal_set_tile_pace(BalEditor *editor, BalId tile, int pace, guint gesture)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalTile *changed = edit_tile(draft, tile);
    if (!changed || !changed->animation)
        return;
    bal_value_take(&changed->animation, bal_animation_new(pace, changed->animation->frames, changed->animation->count));
    bal_editor_apply_in_gesture(editor, draft, _("Change Pace"), gesture);
}
