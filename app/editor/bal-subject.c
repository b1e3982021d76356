#include "bal-subject.h"

#include "bal-tile-edits.h"

#define BLOCK_KEY "bal-block"

/* Tiles that were chosen in another tileset than the room's, which is kept as it was to follow their numbers. */
typedef struct {
    const BalTileset *tileset;
    const BalLayout *cells;
    BalId first;
} Block;

static void free_block(gpointer block)
{
    bal_value_unref(((Block *)block)->tileset);
    bal_value_unref(((Block *)block)->cells);
    g_free(block);
}

BalSubject bal_subject_get(BalEditor *editor)
{
    const BalProject *project = bal_editor_get_project(editor);
    BalId id = bal_editor_get_subject(editor);
    const BalBackdrop *backdrop = bal_list_find(project->backdrops, id);
    if (backdrop)
        return (BalSubject){id, backdrop->name, backdrop->picture, NULL, bal_editor_get_tileset(editor), -1};

    const BalTileset *tileset = bal_project_find_tileset_of(project, id);
    int number = bal_list_index(tileset->tiles, id);
    const BalTile *tile = bal_tileset_get_tile(tileset, number);
    return (BalSubject){id, tile->name, tile->picture, tile, tileset, number};
}

void bal_subject_choose_tile(BalEditor *editor, BalId tileset, int number)
{
    const BalTileset *set = bal_list_find(bal_editor_get_project(editor)->tilesets, tileset);
    g_object_set_data(G_OBJECT(editor), BLOCK_KEY, NULL);
    bal_editor_set_subject(editor,
                           bal_tileset_get_tile(set, CLAMP(number, 0, bal_list_length(set->tiles) - 1))->value.id);
}

static BalLayout *renumber_block(const BalLayout *cells, const BalTileset *old, const BalTileset *now)
{
    BalLayout *block = bal_value_copy(cells);
    for (int i = 0; i < block->width * block->height; i++) {
        const BalTile *tile = bal_tileset_get_tile(old, cells->cells[i]);
        int number = tile && old != now ? bal_list_index(now->tiles, tile->value.id) : cells->cells[i];
        block->cells[i] = (BalCell)(tile && number >= 0 ? number : BAL_CELL_EMPTY);
    }
    return block;
}

BalLayout *bal_subject_get_block(BalEditor *editor)
{
    BalSubject subject = bal_subject_get(editor);
    const Block *kept = g_object_get_data(G_OBJECT(editor), BLOCK_KEY);
    if (!subject.tile)
        return NULL;
    if (subject.tileset == bal_editor_get_tileset(editor) && subject.number == bal_editor_get_tile_number(editor))
        return renumber_block(bal_editor_get_stamp(editor), subject.tileset, subject.tileset);
    if (kept && kept->first == subject.id)
        return renumber_block(kept->cells, kept->tileset, subject.tileset);
    BalLayout *alone = bal_layout_new(BAL_NO_ID, 1, 1);
    alone->cells[0] = (BalCell)subject.number;
    return alone;
}

void bal_subject_choose_block(BalEditor *editor, BalId tileset, const BalLayout *block)
{
    const BalTileset *set = bal_list_find(bal_editor_get_project(editor)->tilesets, tileset);
    if (set == bal_editor_get_tileset(editor)) {
        bal_editor_set_stamp(editor, block);
        return;
    }
    const BalCell *first = block->cells;
    while (*first == BAL_CELL_EMPTY)
        first++;
    Block kept = {bal_value_ref(set), bal_value_ref(block), bal_tileset_get_tile(set, *first)->value.id};
    g_object_set_data_full(G_OBJECT(editor), BLOCK_KEY, g_memdup2(&kept, sizeof kept), free_block);
    bal_editor_set_subject(editor, kept.first);
}

BalTile *bal_subject_edit_tile(const BalSubject *subject, BalProject *draft)
{
    return bal_project_edit_tile(draft, subject->tileset->value.id, subject->number);
}

static BalBackdrop *edit_backdrop(const BalSubject *subject, BalProject *draft)
{
    return bal_list_edit(&draft->backdrops, bal_list_index(draft->backdrops, subject->id));
}

const BalPicture **bal_subject_edit_picture(const BalSubject *subject, BalProject *draft)
{
    return subject->tile ? &bal_subject_edit_tile(subject, draft)->picture : &edit_backdrop(subject, draft)->picture;
}

const char **bal_subject_edit_name(const BalSubject *subject, BalProject *draft)
{
    return subject->tile ? &bal_subject_edit_tile(subject, draft)->name : &edit_backdrop(subject, draft)->name;
}
