#include "bal-world-edits.h"

#include "bal-error.h"
#include "bal-fields.h"
#include "bal-room-edits.h"
#include "bal-world.h"

#include <glib/gi18n.h>

static const BalRoom *get_member(const BalProject *project, const GArray *rooms, guint index)
{
    return bal_project_find_room(project, g_array_index(rooms, BalId, index));
}

static BalPoint shifted(BalPoint place, BalPoint offset)
{
    return (BalPoint){place.x + offset.x, place.y + offset.y};
}

static gboolean check_place(BalPoint place, GError **error)
{
    return MAX(ABS(place.x), ABS(place.y)) <= BAL_MAX_WORLD_PLACE ||
           bal_fail(error, BAL_ERROR_LIMIT, _("a room would fall off the edge of the world"));
}

gboolean bal_project_shift_rooms(BalProject *draft, const GArray *rooms, BalPoint offset, GError **error)
{
    g_autoptr(BalProject) before = bal_value_copy(draft);
    g_autoptr(BalWorld) world = bal_world_new(before);
    g_autofree gboolean *moves = g_new0(gboolean, bal_project_count_rooms(draft));
    for (guint i = 0; i < rooms->len; i++) {
        if (!check_place(shifted(get_member(before, rooms, i)->place, offset), error))
            return FALSE;
        moves[bal_world_room_with_id(world, g_array_index(rooms, BalId, i))] = TRUE;
    }

    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        BalPoint old = bal_project_get_room(before, number)->place;
        BalPoint place = moves[number] ? shifted(old, offset) : old;
        /* It goes back along the line of movers, to the place that the last of them leaves. */
        while (!moves[number]) {
            BalPoint behind = {place.x - offset.x, place.y - offset.y};
            int mover = bal_world_room_at(world, behind);
            if (mover == BAL_NO_ROOM || !moves[mover])
                break;
            place = behind;
        }
        if (!bal_point_equal(place, old))
            bal_list_edit_at(BalRoom, &draft->rooms, number)->place = place;
    }
    return TRUE;
}

static gboolean are_free(const BalProject *project, const BalWorld *world, const GArray *rooms, BalPoint offset)
{
    for (guint i = 0; i < rooms->len; i++) {
        const BalRoom *room =
            bal_project_get_room(project, bal_world_room_with_id(world, g_array_index(rooms, BalId, i)));
        if (bal_world_room_at(world, shifted(room->place, offset)) != BAL_NO_ROOM)
            return FALSE;
    }
    return TRUE;
}

BalPoint bal_project_find_offset_for_copy(const BalProject *project, const GArray *rooms)
{
    if (rooms->len == 1) {
        BalPoint from = get_member(project, rooms, 0)->place;
        BalPoint to = bal_world_find_free_place(project, from);
        return (BalPoint){to.x - from.x, to.y - from.y};
    }
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalPoint offset = {1, 0};
    while (!are_free(project, world, rooms, offset))
        offset.x++;
    return offset;
}

/* From the ids of the originals' rooms, layouts and objects to those of their copies. */
typedef GHashTable Heirs;

static void note_heir(Heirs *heirs, BalId original, BalId copy)
{
    g_hash_table_insert(heirs, GUINT_TO_POINTER(original), GUINT_TO_POINTER(copy));
}

static BalId find_heir(Heirs *heirs, BalId id)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(heirs, GUINT_TO_POINTER(id)));
}

static BalId follow_to_heir(BalFieldKind kind, BalId id, gpointer heirs)
{
    return find_heir(heirs, id) ? find_heir(heirs, id) : id;
}

static BalId copy_member(BalProject *draft, const BalRoom *original, BalPoint offset, gboolean shares_layout,
                         Heirs *heirs)
{
    BalRoom *copy = bal_project_duplicate_room(draft, original->value.id, NULL);
    BalId id = copy->value.id;
    copy->place = shifted(original->place, offset);
    note_heir(heirs, original->value.id, id);
    for (int i = 0; i < bal_list_length(original->objects); i++)
        note_heir(heirs, bal_list_at(BalObject, original->objects, i)->value.id,
                  bal_list_at(BalObject, copy->objects, i)->value.id);

    BalId layout = shares_layout ? original->layout : find_heir(heirs, original->layout);
    if (layout)
        bal_project_set_room_layout(draft, id, layout);
    else
        note_heir(heirs, original->layout, copy->layout);
    return id;
}

/* Beside another copy an exit stays as it was set, or the grid would open a way that the originals lack. */
static void copy_exits(BalRoom *copy, const BalProject *before, const BalWorld *world, int original, Heirs *heirs)
{
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalId exit = bal_project_get_room(before, original)->exits[direction];
        const BalRoom *neighbour = bal_project_get_room(before, bal_world_neighbour(world, original, direction));
        if (find_heir(heirs, exit))
            copy->exits[direction] = find_heir(heirs, exit);
        else if (neighbour && find_heir(heirs, neighbour->value.id))
            copy->exits[direction] = exit;
    }
}

static gboolean check_copies(const BalProject *project, const BalWorld *world, const GArray *rooms, BalPoint offset,
                             GError **error)
{
    if (bal_project_count_rooms(project) + (int)rooms->len > BAL_MAX_ROOMS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("a project holds at most %d rooms"), BAL_MAX_ROOMS);
    for (guint i = 0; i < rooms->len; i++)
        if (!check_place(shifted(get_member(project, rooms, i)->place, offset), error))
            return FALSE;
    return are_free(project, world, rooms, offset) ||
           bal_fail(error, BAL_ERROR_INVALID, _("A copy needs a free place"));
}

GArray *bal_project_copy_rooms(BalProject *draft, const GArray *rooms, BalPoint offset, gboolean shares_layouts,
                               GError **error)
{
    g_autoptr(BalProject) before = bal_value_copy(draft);
    g_autoptr(BalWorld) world = bal_world_new(before);
    if (!check_copies(before, world, rooms, offset, error))
        return NULL;

    g_autoptr(GHashTable) heirs = g_hash_table_new(NULL, NULL);
    GArray *copies = g_array_new(FALSE, FALSE, sizeof(BalId));
    for (guint i = 0; i < rooms->len; i++) {
        BalId copy = copy_member(draft, get_member(before, rooms, i), offset, shares_layouts, heirs);
        g_array_append_val(copies, copy);
    }
    for (guint i = 0; i < rooms->len; i++) {
        int number = bal_project_count_rooms(before) + (int)i;
        copy_exits(bal_list_edit_at(BalRoom, &draft->rooms, number), before, world,
                   bal_world_room_with_id(world, g_array_index(rooms, BalId, i)), heirs);
        bal_project_map_references(draft, number, follow_to_heir, heirs);
    }
    return copies;
}

gboolean bal_project_remove_rooms(BalProject *draft, const GArray *rooms, GError **error)
{
    if ((int)rooms->len == bal_project_count_rooms(draft))
        return bal_fail(error, BAL_ERROR_LIMIT, _("a project needs at least one room"));
    for (guint i = 0; i < rooms->len; i++)
        bal_project_remove_room(draft, g_array_index(rooms, BalId, i), NULL);
    return TRUE;
}

static GArray *list_between(const BalProject *project, gboolean by_rows, int first, int last)
{
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(BalId));
    bal_for_each (BalRoom, room, project->rooms) {
        int at = by_rows ? room->place.y : room->place.x;
        if (at >= first && at <= last)
            g_array_append_vals(rooms, &room->value.id, 1);
    }
    return rooms;
}

static gboolean shift_from(BalProject *draft, BalWorldLine line, int step, GError **error)
{
    g_autoptr(GArray) rooms = list_between(draft, line.is_row, line.at, G_MAXINT);
    return bal_project_shift_rooms(draft, rooms, line.is_row ? (BalPoint){0, step} : (BalPoint){step, 0}, error);
}

gboolean bal_project_insert_line(BalProject *draft, BalWorldLine line, GError **error)
{
    return shift_from(draft, line, 1, error);
}

gboolean bal_project_remove_line(BalProject *draft, BalWorldLine line, GError **error)
{
    g_autoptr(GArray) rooms = list_between(draft, line.is_row, line.at, line.at);
    return bal_project_remove_rooms(draft, rooms, error) && shift_from(draft, line, -1, error);
}
