#include "bal-asset-commands.h"

#include "bal-picture-edits.h"
#include "bal-sprite-commands.h"
#include "bal-subject.h"

#include <glib/gi18n.h>

static BalId get_sprite(BalEditor *editor)
{
    return bal_editor_get_sprite_choice(editor).sprite;
}

static BalId get_tileset(BalEditor *editor)
{
    return bal_subject_get(editor).tileset->value.id;
}

static void choose_tileset(BalEditor *editor, BalId id)
{
    bal_subject_choose_tile(editor, id, 0);
}

static BalId get_layout(BalEditor *editor)
{
    return bal_editor_get_room(editor)->layout;
}

static void choose_layout(BalEditor *editor, BalId id)
{
    g_autoptr(GArray) rooms = bal_project_find_users(bal_editor_get_project(editor), id);
    if (rooms->len > 0 && get_layout(editor) != id)
        bal_editor_set_room(editor, g_array_index(rooms, BalAsset, 0).value->id);
}

static BalId get_room(BalEditor *editor)
{
    return bal_editor_get_room(editor)->value.id;
}

typedef struct {
    const BalKind *kind;
    BalId (*get)(BalEditor *editor);
    void (*choose)(BalEditor *editor, BalId id);
} Chooser;

/* The kinds whose choice is tied to other state, such as the frame or the stamp. The editor remembers the others'. */
static const Chooser *find_chooser(const BalKind *kind)
{
    static const Chooser choosers[] = {
        {&bal_sprite_kind, get_sprite, bal_choose_sprite},
        {&bal_tileset_kind, get_tileset, choose_tileset},
        {&bal_backdrop_kind, bal_editor_get_subject, bal_editor_set_subject},
        {&bal_layout_kind, get_layout, choose_layout},
        {&bal_room_kind, get_room, bal_editor_set_room},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(choosers); i++)
        if (choosers[i].kind == kind)
            return &choosers[i];
    return NULL;
}

BalAsset bal_get_chosen_asset(BalEditor *editor, const BalKind *kind)
{
    const Chooser *chooser = find_chooser(kind);
    if (!chooser)
        return bal_editor_get_remembered(editor, kind);
    const BalProject *project = bal_editor_get_project(editor);
    return bal_project_get_asset(project, kind, bal_list_index(bal_kind_get_list(kind, project), chooser->get(editor)));
}

void bal_choose_asset(BalEditor *editor, BalId id)
{
    const BalKind *kind = bal_project_find_asset(bal_editor_get_project(editor), id).kind;
    const Chooser *chooser = find_chooser(kind);
    if (chooser)
        chooser->choose(editor, id);
    else if (kind)
        bal_editor_remember(editor, kind, id);
}

void bal_open_asset(BalEditor *editor, BalId id)
{
    const BalKind *kind = bal_project_find_asset(bal_editor_get_project(editor), id).kind;
    bal_choose_asset(editor, id);
    if (kind)
        bal_editor_show_page(editor, kind->page);
}

/* `asset` is NULL where `error` says why it could not be added. */
static void apply_new(BalEditor *editor, const BalKind *kind, const BalProject *draft, const BalValue *asset,
                      const GError *error)
{
    if (!asset) {
        bal_editor_tell(editor, _("Cannot add another: %s"), error->message);
        return;
    }
    bal_editor_apply(editor, draft, _(kind->simple->words.adding));
    bal_choose_asset(editor, asset->id);
}

void bal_add_asset(BalEditor *editor, const BalKind *kind)
{
    g_return_if_fail(kind->simple);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    const BalValue *asset = kind->simple->add(draft, bal_picture_new_blank, &error);
    apply_new(editor, kind, draft, asset, error);
}

void bal_duplicate_asset(BalEditor *editor, const BalKind *kind)
{
    g_return_if_fail(kind->simple);
    BalAsset chosen = bal_get_chosen_asset(editor, kind);
    if (!chosen.value)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    BalValue *copy = bal_project_copy_asset(draft, chosen, NULL, &error);
    const char **name = copy && kind->name_at ? G_STRUCT_MEMBER_P(copy, kind->name_at) : NULL;
    if (name && **name) {
        g_autofree char *new_name = g_strdup_printf(_("%s copy"), *name);
        bal_text_set(name, new_name);
    }
    apply_new(editor, kind, draft, copy, error);
}

void bal_delete_asset(BalEditor *editor, const BalKind *kind)
{
    g_return_if_fail(kind->simple);
    BalAsset chosen = bal_get_chosen_asset(editor, kind);
    if (!chosen.value)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autofree char *name = bal_asset_get_name(chosen);
    gboolean was_in_use = bal_project_uses(draft, chosen.value->id);
    kind->simple->remove(draft, chosen.value->id);
    bal_editor_apply(editor, draft, _(kind->simple->words.removing));
    if (was_in_use)
        bal_editor_tell(editor, _(kind->simple->words.was_in_use), name);

    const BalList *list = bal_kind_get_list(kind, draft);
    const BalValue *next = bal_list_get(list, MIN(chosen.number, bal_list_length(list) - 1));
    if (next)
        bal_choose_asset(editor, next->id);
}

void bal_move_asset(BalEditor *editor, const BalKind *kind, int by)
{
    g_return_if_fail(kind->simple);
    BalAsset chosen = bal_get_chosen_asset(editor, kind);
    if (!chosen.value)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    /* One that is on show only for being first would otherwise give way to the new first. */
    bal_choose_asset(editor, chosen.value->id);
    bal_project_move_asset(draft, chosen.value->id, chosen.number + by);
    bal_editor_apply(editor, draft, _(kind->simple->words.moving));
}
