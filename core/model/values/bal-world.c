#include "bal-world.h"

struct BalWorld {
    const BalList *rooms;
    /* Both hold room numbers plus one, so that a failed lookup comes out as BAL_NO_ROOM. */
    GHashTable *by_place;
    GHashTable *by_id;
};

static gboolean is_on_grid(BalPoint place)
{
    return ABS(place.x) <= BAL_MAX_WORLD_PLACE && ABS(place.y) <= BAL_MAX_WORLD_PLACE;
}

static gpointer place_key(BalPoint place)
{
    return GUINT_TO_POINTER((guint)(place.y + BAL_MAX_WORLD_PLACE) << 16 | (guint)(place.x + BAL_MAX_WORLD_PLACE));
}

BalWorld *bal_world_new(const BalProject *project)
{
    BalWorld *world = g_new(BalWorld, 1);
    world->rooms = bal_value_ref(project->rooms);
    world->by_place = g_hash_table_new(NULL, NULL);
    world->by_id = g_hash_table_new(NULL, NULL);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        g_hash_table_insert(world->by_place, place_key(room->place), GINT_TO_POINTER(number + 1));
        g_hash_table_insert(world->by_id, GUINT_TO_POINTER(room->value.id), GINT_TO_POINTER(number + 1));
    }
    return world;
}

void bal_world_free(BalWorld *world)
{
    bal_value_unref(world->rooms);
    g_hash_table_unref(world->by_place);
    g_hash_table_unref(world->by_id);
    g_free(world);
}

int bal_world_room_at(const BalWorld *world, BalPoint place)
{
    if (!is_on_grid(place))
        return BAL_NO_ROOM;
    return GPOINTER_TO_INT(g_hash_table_lookup(world->by_place, place_key(place))) - 1;
}

int bal_world_room_with_id(const BalWorld *world, BalId id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(world->by_id, GUINT_TO_POINTER(id))) - 1;
}

int bal_world_neighbour(const BalWorld *world, int number, BalDirection direction)
{
    const BalRoom *room = bal_list_at(BalRoom, world->rooms, number);
    return bal_world_room_at(world, bal_point_step(room->place, direction));
}

int bal_world_exit(const BalWorld *world, int number, BalDirection direction)
{
    const BalRoom *room = bal_list_at(BalRoom, world->rooms, number);
    if (room->exits[direction] == BAL_EXIT_FOLLOWS_GRID)
        return bal_world_neighbour(world, number, direction);
    return bal_world_room_with_id(world, room->exits[direction]);
}

BalRect bal_world_get_bounds(const BalWorld *world)
{
    BalPoint least = {G_MAXINT, G_MAXINT};
    BalPoint most = {G_MININT, G_MININT};
    bal_for_each (BalRoom, room, world->rooms) {
        least = (BalPoint){MIN(least.x, room->place.x), MIN(least.y, room->place.y)};
        most = (BalPoint){MAX(most.x, room->place.x), MAX(most.y, room->place.y)};
    }
    return (BalRect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

BalPoint bal_world_find_free_place(const BalProject *project, BalPoint near)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    for (int steps = 0;; steps++)
        for (int aside = 0; aside <= steps; aside++) {
            int ahead = steps - aside;
            const BalPoint offsets[] = {{ahead, aside}, {-aside, ahead}, {-ahead, -aside}, {aside, -ahead}};
            for (gsize i = 0; i < G_N_ELEMENTS(offsets); i++) {
                BalPoint place = {near.x + offsets[i].x, near.y + offsets[i].y};
                if (is_on_grid(place) && bal_world_room_at(world, place) == BAL_NO_ROOM)
                    return place;
            }
        }
}

BalPoint bal_point_step(BalPoint point, BalDirection direction)
{
    static const BalPoint steps[] = {
        [BAL_LEFT] = {-1, 0}, [BAL_RIGHT] = {1, 0}, [BAL_UP] = {0, -1}, [BAL_DOWN] = {0, 1}};
    return (BalPoint){point.x + steps[direction].x, point.y + steps[direction].y};
}
