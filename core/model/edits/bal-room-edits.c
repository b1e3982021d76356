#include "bal-room-edits.h"

#include "bal-error.h"
#include "bal-fields.h"
#include "bal-scenery.h"
#include "bal-world.h"

#include <glib/gi18n.h>
#include <string.h>

BalRoom *bal_project_add_room(BalProject *draft, BalPoint place, GError **error)
{
    g_return_val_if_fail(bal_list_length(draft->tilesets) > 0, NULL);
    if (bal_project_count_rooms(draft) >= BAL_MAX_ROOMS) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a project holds at most %d rooms"), BAL_MAX_ROOMS);
        return NULL;
    }

    const BalTileset *tileset = bal_list_get(draft->tilesets, 0);
    BalRoom *room = bal_room_new(bal_project_new_id(draft));
    room->layout = bal_project_new_id(draft);
    room->tileset = tileset->value.id;
    room->place = place;
    room->background = bal_background_default(draft->machine);
    bal_list_append(&draft->layouts, bal_layout_new(room->layout, draft->area.width, draft->area.height));
    bal_list_append(&draft->rooms, room);
    if (draft->start_room == BAL_NO_ID)
        draft->start_room = room->value.id;
    return room;
}

static void copy_with_new_ids(BalProject *draft, const BalList **to, const BalList *from)
{
    for (int i = 0; i < bal_list_length(from); i++) {
        BalValue *item = bal_value_copy(bal_list_get(from, i));
        item->id = bal_project_new_id(draft);
        bal_list_append(to, item);
    }
}

/* What refers to an object of its own room refers, in the copy, to that object's copy. */
static BalId follow_to_copy(BalFieldKind kind, BalId id, gpointer data)
{
    const BalList *const *lists = data;
    const BalValue *copy = bal_list_get(lists[1], bal_list_index(lists[0], id));
    return copy ? copy->id : id;
}

BalRoom *bal_project_duplicate_room(BalProject *draft, BalId room, GError **error)
{
    g_return_val_if_fail(bal_project_find_room(draft, room), NULL);
    const BalRoom *original = bal_project_find_room(draft, room);
    BalRoom *copy = bal_project_add_room(draft, bal_world_find_free_place(draft, original->place), error);
    if (!copy)
        return NULL;

    bal_text_set(&copy->title, original->title);
    bal_text_set(&copy->encoding, original->encoding);
    copy->tileset = original->tileset;
    copy->background = original->background;
    copy->bank = original->bank;
    bal_value_set(&copy->overrides, original->overrides);
    copy_with_new_ids(draft, &copy->objects, original->objects);
    g_autoptr(BalList) copies = bal_value_ref(copy->objects);
    bal_project_map_references(draft, bal_project_count_rooms(draft) - 1, follow_to_copy,
                               (const BalList *[]){original->objects, copies});
    copy_with_new_ids(draft, &copy->graphics, original->graphics);
    const BalLayout *from = bal_project_get_layout(draft, original);
    BalLayout *to = bal_project_edit_layout(draft, copy->layout);
    memcpy(to->cells, from->cells, sizeof(BalCell) * from->width * from->height);
    return copy;
}

static void drop_layout_if_unused(BalProject *draft, BalId layout)
{
    if (bal_project_count_layout_users(draft, layout) == 0)
        bal_list_remove(&draft->layouts, bal_list_index(draft->layouts, layout));
}

static void close_exits_to(BalProject *draft, BalId target)
{
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
            if (bal_project_get_room(draft, number)->exits[direction] == target) {
                BalRoom *room = bal_list_edit(&draft->rooms, number);
                room->exits[direction] = BAL_EXIT_CLOSED;
            }
}

gboolean bal_project_remove_room(BalProject *draft, BalId room, GError **error)
{
    g_return_val_if_fail(bal_project_find_room(draft, room), FALSE);
    if (bal_project_count_rooms(draft) == 1)
        return bal_fail(error, BAL_ERROR_LIMIT, _("a project needs at least one room"));

    BalId layout = bal_project_find_room(draft, room)->layout;
    bal_list_remove(&draft->rooms, bal_list_index(draft->rooms, room));
    drop_layout_if_unused(draft, layout);
    close_exits_to(draft, room);
    if (draft->start_room == room)
        draft->start_room = bal_project_get_room(draft, 0)->value.id;
    return TRUE;
}

void bal_project_set_room_layout(BalProject *draft, BalId room, BalId layout)
{
    g_return_if_fail(bal_project_find_room(draft, room) && bal_list_find(draft->layouts, layout));
    BalRoom *changed = bal_project_edit_room(draft, room);
    BalId old = changed->layout;
    changed->layout = layout;
    drop_layout_if_unused(draft, old);
}

gboolean bal_project_set_exit(BalProject *draft, BalId room, BalDirection direction, BalId exit)
{
    gboolean leads_to_room = exit != BAL_EXIT_FOLLOWS_GRID && exit != BAL_EXIT_CLOSED;
    if (!bal_project_find_room(draft, room) || (leads_to_room && !bal_project_find_room(draft, exit)))
        return FALSE;
    bal_project_edit_room(draft, room)->exits[direction] = exit;
    return TRUE;
}

BalBackground bal_background_default(const BalMachine *machine)
{
    return (BalBackground){.kind = BAL_BACKGROUND_PLAIN, .paper = machine->default_paper, .ink = machine->default_ink};
}

void bal_project_remove_backdrop(BalProject *draft, BalId backdrop)
{
    g_return_if_fail(bal_list_find(draft->backdrops, backdrop));
    bal_list_remove(&draft->backdrops, bal_list_index(draft->backdrops, backdrop));
    bal_project_replace_graphics(draft, backdrop, BAL_NO_ID);
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        if (bal_project_get_room(draft, number)->background.source == backdrop) {
            BalRoom *room = bal_list_edit(&draft->rooms, number);
            room->background = bal_background_default(draft->machine);
        }
}

void bal_project_set_cells(BalProject *draft, BalId layout, const BalLayout *cells)
{
    g_return_if_fail(cells->width == draft->area.width && cells->height == draft->area.height);
    BalLayout *copy = bal_value_copy(cells);
    copy->value.id = layout;
    bal_list_replace(&draft->layouts, bal_list_index(draft->layouts, layout), copy);
}

void bal_project_move_room(BalProject *draft, BalId room, BalPoint place)
{
    g_return_if_fail(bal_project_find_room(draft, room));
    BalPoint left = bal_project_find_room(draft, room)->place;
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        if (bal_point_equal(bal_project_get_room(draft, number)->place, place))
            bal_list_edit_at(BalRoom, &draft->rooms, number)->place = left;
    bal_project_edit_room(draft, room)->place = place;
}

void bal_project_renumber_room(BalProject *draft, BalId room, int number)
{
    g_return_if_fail(bal_project_find_room(draft, room) && number >= 0 && number < bal_project_count_rooms(draft));
    const BalRoom *moved = bal_value_ref(bal_project_find_room(draft, room));
    bal_list_remove(&draft->rooms, bal_list_index(draft->rooms, room));
    bal_list_insert(&draft->rooms, number, moved);
}

static int compare_places(const void *one, const void *other)
{
    BalPoint a = (*(const BalRoom *const *)one)->place;
    BalPoint b = (*(const BalRoom *const *)other)->place;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

void bal_project_number_rooms_by_rows(BalProject *draft)
{
    BalList *rooms = bal_value_edit(&draft->rooms);
    qsort(rooms->items, bal_list_length(rooms), sizeof *rooms->items, compare_places);
}

int bal_project_count_layout_users(const BalProject *project, BalId layout)
{
    int count = 0;
    bal_for_each (BalRoom, room, project->rooms)
        count += room->layout == layout;
    return count;
}

void bal_project_unshare_layout(BalProject *draft, BalId room)
{
    g_return_if_fail(bal_project_find_room(draft, room));
    const BalLayout *shared = bal_project_get_layout(draft, bal_project_find_room(draft, room));
    if (bal_project_count_layout_users(draft, shared->value.id) == 1)
        return;
    BalLayout *copy = bal_value_copy(shared);
    copy->value.id = bal_project_new_id(draft);
    bal_list_append(&draft->layouts, copy);
    bal_project_edit_room(draft, room)->layout = copy->value.id;
}
