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

void bal_move_room(BalEditor *editor, BalPoint place)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_move_room(draft, bal_editor_get_room(editor)->value.id, place);
    bal_editor_apply(editor, draft, _("Move Room"));
}

void bal_copy_room(BalEditor *editor, const BalPoint *place, gboolean shares_layout)
{
    if (place && bal_world_room_at(bal_editor_get_world(editor), *place) != BAL_NO_ROOM) {
        bal_editor_tell(editor, _("A copy needs a free place"));
        return;
    }
    const BalRoom *original = bal_editor_get_room(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    BalRoom *room = bal_project_duplicate_room(draft, original->value.id, &error);
    if (room && place)
        room->place = *place;
    if (room && shares_layout)
        bal_project_set_room_layout(draft, room->value.id, original->layout);
    finish_adding(editor, draft, room, _("Duplicate Room"), error);
}

void bal_take_layout_of(BalEditor *editor, int number)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_set_room_layout(draft, bal_editor_get_room(editor)->value.id,
                                bal_project_get_room(draft, number)->layout);
    bal_editor_apply(editor, draft, _("Share Layout"));
}

void bal_unshare_layout(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_unshare_layout(draft, bal_editor_get_room(editor)->value.id);
    bal_editor_apply(editor, draft, _("Unshare Layout"));
}

static void lead(BalProject *draft, const BalWorld *world, int number, BalDirection direction, int target)
{
    BalId exit = target == BAL_NO_ROOM ? BAL_EXIT_CLOSED : bal_project_get_room(draft, target)->value.id;
    bal_project_set_exit(draft, bal_project_get_room(draft, number)->value.id, direction,
                         target == bal_world_neighbour(world, number, direction) ? BAL_EXIT_FOLLOWS_GRID : exit);
}

void bal_lead_exit(BalEditor *editor, BalDirection direction, int target, gboolean both_ways)
{
    const BalWorld *world = bal_editor_get_world(editor);
    int number = bal_editor_get_room_number(editor);
    int other = target != BAL_NO_ROOM ? target : bal_world_exit(world, number, direction);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    lead(draft, world, number, direction, target);
    if (both_ways && other != BAL_NO_ROOM)
        lead(draft, world, other, bal_direction_opposite(direction), target == BAL_NO_ROOM ? BAL_NO_ROOM : number);
    bal_editor_apply(editor, draft, _("Change Exit"));
}

void bal_number_rooms_by_rows(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_number_rooms_by_rows(draft);
    bal_editor_apply(editor, draft, _("Renumber Rooms"));
}
