#include "bal-room-commands.h"

#include "bal-names.h"
#include "bal-room-edits.h"

#include <glib/gi18n.h>

static void finish_adding(BalEditor *editor, const BalProject *draft, const BalRoom *added, const char *label,
                          const GError *error)
{
    if (!added) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    bal_editor_apply(editor, draft, label);
    bal_editor_set_room(editor, added->value.id);
}

void bal_add_room_at(BalEditor *editor, BalPoint place)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    BalRoom *room = bal_project_add_room(draft, place, &error);
    if (room) {
        room->tileset = bal_editor_get_room(editor)->tileset;
        room->background = bal_editor_get_room(editor)->background;
    }
    finish_adding(editor, draft, room, _("Add Room"), error);
}

void bal_add_room(BalEditor *editor)
{
    bal_add_room_at(editor,
                    bal_world_find_free_place(bal_editor_get_project(editor), bal_editor_get_room(editor)->place));
}

void bal_duplicate_room(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    const BalRoom *room = bal_project_duplicate_room(draft, bal_editor_get_room(editor)->value.id, &error);
    finish_adding(editor, draft, room, _("Duplicate Room"), error);
}

void bal_delete_room(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    int number = bal_editor_get_room_number(editor);
    g_autofree char *name = bal_room_get_name(bal_editor_get_room(editor), number);
    if (!bal_project_remove_room(draft, bal_editor_get_room(editor)->value.id, &error)) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    bal_editor_apply(editor, draft, _("Delete Room"));
    if (number < bal_project_count_rooms(draft))
        bal_editor_tell(editor, _("Deleted “%s”; the rooms after it have new numbers"), name);
    else
        bal_editor_tell(editor, _("Deleted “%s”"), name);
}

void bal_make_start_room(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    draft->start_room = bal_editor_get_room(editor)->value.id;
    bal_editor_apply(editor, draft, _("Set Start Room"));
}
