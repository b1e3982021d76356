#include "bal-room-commands.h"

#include "bal-names.h"
#include "bal-room-edits.h"

#include <glib/gi18n.h>

void bal_add_room_at(BalEditor *editor, BalPoint place)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    BalRoom *room = bal_project_add_room(draft, place, &error);
    if (!room) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    room->tileset = bal_editor_get_room(editor)->tileset;
    room->background = bal_editor_get_room(editor)->background;
    bal_editor_apply(editor, draft, _("Add Room"));
    bal_editor_set_room(editor, room->value.id);
}

void bal_add_room(BalEditor *editor)
{
    bal_add_room_at(editor,
                    bal_world_find_free_place(bal_editor_get_project(editor), bal_editor_get_room(editor)->place));
}

static void tell_deleted(BalEditor *editor, int count)
{
    bal_editor_tell(editor,
                    ngettext("Deleted %d room; any after it have new numbers",
                             "Deleted %d rooms; any after them have new numbers", count),
                    count);
}

void bal_delete_room(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    g_autoptr(GError) error = NULL;
    int number = bal_editor_get_room_number(editor);
    g_autofree char *name = bal_room_get_name(bal_editor_get_room(editor), number);
    if (!bal_project_remove_rooms(draft, rooms, &error)) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    bal_editor_apply(editor, draft, rooms->len > 1 ? _("Delete Rooms") : _("Delete Room"));
    if (rooms->len > 1)
        tell_deleted(editor, (int)rooms->len);
    else if (number < bal_project_count_rooms(draft))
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

static BalPoint get_offset_to(BalEditor *editor, BalPoint place)
{
    BalPoint from = bal_editor_get_room(editor)->place;
    return (BalPoint){place.x - from.x, place.y - from.y};
}

void bal_move_room(BalEditor *editor, BalPoint place)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    g_autoptr(GError) error = NULL;
    if (bal_project_shift_rooms(draft, rooms, get_offset_to(editor, place), &error))
        bal_editor_apply(editor, draft, rooms->len > 1 ? _("Move Rooms") : _("Move Room"));
    else
        bal_editor_tell(editor, "%s", error->message);
}

void bal_copy_room(BalEditor *editor, const BalPoint *place, gboolean shares_layout)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    g_autoptr(GError) error = NULL;
    BalPoint offset = place ? get_offset_to(editor, *place) : bal_project_find_offset_for_copy(draft, rooms);
    g_autoptr(GArray) copies = bal_project_copy_rooms(draft, rooms, offset, shares_layout, &error);
    if (!copies) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    bal_editor_apply(editor, draft, rooms->len > 1 ? _("Duplicate Rooms") : _("Duplicate Room"));
    bal_editor_select_rooms(editor, copies);
}

void bal_set_room_tileset(BalEditor *editor, BalId tileset)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    for (guint i = 0; i < rooms->len; i++)
        bal_project_edit_room(draft, g_array_index(rooms, BalId, i))->tileset = tileset;
    bal_editor_apply(editor, draft, _("Set Tileset"));
}

void bal_set_room_background(BalEditor *editor, BalProject *draft, BalBackground background)
{
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    for (guint i = 0; i < rooms->len; i++)
        bal_project_edit_room(draft, g_array_index(rooms, BalId, i))->background = background;
    bal_editor_apply(editor, draft, _("Change Background"));
}

void bal_select_rooms_in(BalEditor *editor, BalRect places, gboolean adds)
{
    g_autoptr(GArray) rooms = adds ? bal_editor_list_selected_rooms(editor) : g_array_new(FALSE, FALSE, sizeof(BalId));
    bal_for_each (BalRoom, room, bal_editor_get_project(editor)->rooms)
        if (bal_rect_contains(places, room->place))
            g_array_append_vals(rooms, &room->value.id, 1);
    bal_editor_select_rooms(editor, rooms);
}

void bal_toggle_room_selected(BalEditor *editor, BalId room)
{
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    guint index = 0;
    while (index < rooms->len && g_array_index(rooms, BalId, index) != room)
        index++;
    if (index < rooms->len)
        g_array_remove_index(rooms, index);
    else
        g_array_append_val(rooms, room);
    bal_editor_select_rooms(editor, rooms);
}

int bal_count_selected_rooms(BalEditor *editor)
{
    g_autoptr(GArray) rooms = bal_editor_list_selected_rooms(editor);
    return (int)rooms->len;
}

void bal_insert_world_line(BalEditor *editor, BalWorldLine line)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    BalRect bounds = bal_world_get_bounds(bal_editor_get_world(editor));
    int inside = line.at - (line.is_row ? bounds.y : bounds.x);
    if (inside <= 0 || inside >= (line.is_row ? bounds.height : bounds.width))
        bal_editor_tell(editor, _("The world is open on that side: click a gap to add a room"));
    else if (bal_project_insert_line(draft, line, &error))
        bal_editor_apply(editor, draft, line.is_row ? _("Insert Row") : _("Insert Column"));
    else
        bal_editor_tell(editor, "%s", error->message);
}

void bal_remove_world_line(BalEditor *editor, BalWorldLine line)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    int before = bal_project_count_rooms(draft);
    if (!bal_project_remove_line(draft, line, &error)) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    bal_editor_apply(editor, draft, line.is_row ? _("Remove Row") : _("Remove Column"));
    if (bal_project_count_rooms(draft) < before)
        tell_deleted(editor, before - bal_project_count_rooms(draft));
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
