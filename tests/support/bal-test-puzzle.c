#include "bal-test-puzzle.h"

#include "bal-cast-edits.h"
#include "bal-fields.h"
#include "bal-test-projects.h"

static BalId id_at(const BalList *list, int index)
{
    return ((const BalValue *)bal_list_get(list, index))->id;
}

static BalId add_type(BalProject *draft, const char *name, BalRole role, BalId tile)
{
    BalObjectType *type = bal_project_add_object_type(draft, name, NULL);
    type->role = role;
    type->tile = tile;
    return type->value.id;
}

static void add_field(BalProject *draft, BalId type, const char *name, BalFieldKind kind, BalId value)
{
    BalId field = bal_project_add_field(draft, type, name, NULL)->value.id;
    bal_project_set_field_kind(draft, type, field, kind);
    if (kind == BAL_FIELD_CHOICE)
        bal_project_set_choices(draft, type, field, (const char *[]){"calm", "cross", "shy", NULL});
    const BalList **objects = &bal_list_edit_at(BalRoom, &draft->rooms, 0)->objects;
    bal_list_replace(objects, 0, bal_object_with_value(bal_list_get(*objects, 0), field, &(int){(int)value}));
}

BalProject *bal_test_puzzle(void)
{
    BalProject *draft = bal_test_plain_project((BalPlayArea){16, 6, 4, 0, 0}, 8, 3);
    g_autoptr(BalList) tiles = bal_value_ref(bal_list_at(BalTileset, draft->tilesets, 0)->tiles);
    draft->play.lives = 5;
    bal_project_edit_tile(draft, id_at(draft->tilesets, 0), 4)->animation =
        bal_animation_new(3, (BalId[]){id_at(tiles, 5), id_at(tiles, 6)}, 2);
    BalId lock = add_type(draft, "lock", BAL_ROLE_LOCK, id_at(tiles, 1));
    add_type(draft, "iron key", BAL_ROLE_KEY, BAL_NO_ID);
    BalId gold = add_type(draft, "gold key", BAL_ROLE_KEY, id_at(tiles, 2));
    BalId door = add_type(draft, "hatch", BAL_ROLE_DOOR, BAL_NO_ID);
    bal_project_edit_object_type(draft, lock)->key = gold;

    BalObject *hatch = bal_project_add_object(draft, id_at(draft->rooms, 0), door, (BalPoint){0, 0}, NULL);
    hatch->leads_to = id_at(draft->rooms, 2);
    hatch->arrival = (BalPoint){16, 32};
    BalId key = bal_project_add_object(draft, id_at(draft->rooms, 0), gold, (BalPoint){32, 16}, NULL)->value.id;
    for (int i = 0; i < 3; i++)
        bal_project_add_object(draft, id_at(draft->rooms, 1), lock, (BalPoint){16 + i / 2 * 16, 16 + i * 16}, NULL);
    add_field(draft, door, "mood", BAL_FIELD_CHOICE, 1);
    add_field(draft, door, "home", BAL_FIELD_ROOM, id_at(draft->rooms, 1));
    add_field(draft, door, "opens", BAL_FIELD_OBJECT, key);
    add_field(draft, door, "becomes", BAL_FIELD_TILE, id_at(tiles, 3));
    return draft;
}

static int get_value(const BalObject *object, const BalList *fields, const char *name)
{
    return bal_object_get_value(object, bal_list_get(fields, bal_fields_find(fields, name)));
}

char *bal_test_describe_puzzle(const BalProject *project, int first_room)
{
    const BalRoom *room = bal_project_get_room(project, first_room);
    const BalList *tiles = bal_project_get_tileset(project, room)->tiles;
    const BalObject *door = bal_list_get(room->objects, 0);
    const BalObject *key =
        bal_list_find(room->objects, get_value(door, bal_project_get_object_type(project, door)->fields, "opens"));
    const BalList *fields = bal_project_get_object_type(project, door)->fields;
    const BalObjectType *key_type = bal_project_get_object_type(project, key);
    const BalObjectType *lock =
        bal_project_get_object_type(project, bal_list_get(bal_project_get_room(project, first_room + 1)->objects, 0));
    const BalAnimation *animation = bal_list_at(BalTile, tiles, 4)->animation;
    g_auto(GStrv) moods = bal_field_list_choices(bal_list_get(fields, bal_fields_find(fields, "mood")));
    return g_strdup_printf("%s to %d at %d,%d: %s, room %d, the %s, tile %d; %s of tile %d; %s of tile %d opens to %s; "
                           "tile 4 shows %d %d by %d",
                           bal_role_names[bal_project_get_object_type(project, door)->role],
                           bal_list_index(project->rooms, door->leads_to) - first_room, door->arrival.x,
                           door->arrival.y, moods[get_value(door, fields, "mood")],
                           bal_list_index(project->rooms, get_value(door, fields, "home")) - first_room, key_type->name,
                           bal_list_index(tiles, get_value(door, fields, "becomes")), bal_role_names[key_type->role],
                           bal_list_index(tiles, key_type->tile), bal_role_names[lock->role],
                           bal_list_index(tiles, lock->tile), bal_project_get_key_type(project, lock)->name,
                           bal_list_index(tiles, animation->frames[0]), bal_list_index(tiles, animation->frames[1]),
                           animation->pace);
}
