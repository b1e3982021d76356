#include "bal-subject.h"

#include "bal-tile-edits.h"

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
    bal_editor_set_subject(editor,
                           bal_tileset_get_tile(set, CLAMP(number, 0, bal_list_length(set->tiles) - 1))->value.id);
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
