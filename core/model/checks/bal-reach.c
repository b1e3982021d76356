/* A flood fill over the cells of all the rooms at once. */
#include "bal-reach.h"

#include "bal-cast-edits.h"
#include "bal-scenery.h"
#include "bal-touch.h"

typedef struct {
    int room;
    BalPoint cell;
} Place;

typedef struct {
    BalReach *reach;
    Place *pending; /* with room for every cell, since none comes twice */
    int pending_count;
    int rooms_reached;
    gboolean has_teleported;
} Walk;

static guint8 *ground_at(const BalReach *reach, int room, BalPoint cell)
{
    const BalPlayArea *area = &reach->project->area;
    return &reach->ground[(room * area->height + cell.y) * area->width + cell.x];
}

guint bal_reach_get_ground(const BalReach *reach, int room, BalPoint cell)
{
    g_return_val_if_fail(room >= 0 && room < bal_project_count_rooms(reach->project), 0);
    return *ground_at(reach, room, cell);
}

static guint8 find_ground(guint8 properties)
{
    enum { FOOTINGS = 1 << BAL_PROPERTY_SOLID | 1 << BAL_PROPERTY_PLATFORM | 1 << BAL_PROPERTY_LADDER };
    gboolean is_solid = bal_properties_have(properties, BAL_PROPERTY_SOLID);
    return (is_solid && !bal_properties_have(properties, BAL_PROPERTY_CRUMBLES) ? BAL_GROUND_WALL : 0) |
           (is_solid ? BAL_GROUND_SOLID : 0) | (properties & FOOTINGS ? BAL_GROUND_FOOTING : 0) |
           (bal_properties_have(properties, BAL_PROPERTY_DEADLY) ? BAL_GROUND_DEADLY : 0) |
           (bal_properties_have(properties, BAL_PROPERTY_TELEPORT) ? BAL_GROUND_TELEPORT : 0);
}

static void survey_rooms(BalReach *reach)
{
    const BalProject *project = reach->project;
    guint8 grounds[G_MAXUINT8 + 1];
    guint8 ruled = bal_project_get_ruled_properties(project);
    for (int properties = 0; properties <= G_MAXUINT8; properties++)
        grounds[properties] = find_ground(properties & ruled);

    guint8 *ground = reach->ground;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        const BalLayout *layout = bal_project_get_layout(project, room);
        const BalTileset *tileset = bal_project_get_tileset(project, room);
        for (int i = 0; i < layout->width * layout->height; i++, ground++) {
            const BalTile *tile = bal_tileset_get_tile(tileset, layout->cells[i]);
            *ground = grounds[bal_room_get_properties(room, tile, i % layout->width, i / layout->width)];
            reach->rooms[number].has_walls |= (*ground & BAL_GROUND_WALL) != 0;
        }
    }
}

static void enter_room(Walk *walk, int room)
{
    walk->rooms_reached += !walk->reach->rooms[room].reached;
    walk->reach->rooms[room].reached = TRUE;
}

static void visit(Walk *walk, Place place)
{
    guint8 *ground = ground_at(walk->reach, place.room, place.cell);
    if (*ground & BAL_GROUND_REACHED || (*ground & BAL_GROUND_WALL && !(*ground & BAL_GROUND_TELEPORT)))
        return;
    *ground |= BAL_GROUND_REACHED;
    enter_room(walk, place.room);
    walk->pending[walk->pending_count++] = place;
}

/* Visits the room's cells that have all the `wanted` flags. */
static void visit_all(Walk *walk, int room, guint wanted)
{
    const BalPlayArea *area = &walk->reach->project->area;
    for (int y = 0; y < area->height; y++)
        for (int x = 0; x < area->width; x++)
            if ((*ground_at(walk->reach, room, (BalPoint){x, y}) & wanted) == wanted)
                visit(walk, (Place){room, {x, y}});
}

static void step_from(Walk *walk, Place place, BalDirection direction)
{
    const BalPlayArea *area = &walk->reach->project->area;
    BalPoint cell = bal_point_step(place.cell, direction);
    if (!bal_rect_contains((BalRect){0, 0, area->width, area->height}, cell)) {
        place.room = bal_world_exit(walk->reach->world, place.room, direction);
        cell = (BalPoint){(cell.x + area->width) % area->width, (cell.y + area->height) % area->height};
    }
    if (place.room != BAL_NO_ROOM)
        visit(walk, (Place){place.room, cell});
}

static void go_through_doors(Walk *walk, Place place)
{
    const BalProject *project = walk->reach->project;
    bal_for_each (BalObject, door, bal_project_get_room(project, place.room)->objects) {
        int room = door->leads_to ? bal_world_room_with_id(walk->reach->world, door->leads_to) : BAL_NO_ROOM;
        if (room == BAL_NO_ROOM || bal_project_get_object_type(project, door)->role != BAL_ROLE_DOOR ||
            !bal_rect_contains(bal_project_get_object_cells(project, door), place.cell))
            continue;
        BalPoint cell = bal_point_to_cell(door->arrival, project->area.tile_size);
        enter_room(walk, room);
        visit(walk,
              (Place){room, {CLAMP(cell.x, 0, project->area.width - 1), CLAMP(cell.y, 0, project->area.height - 1)}});
    }
}

/* Starts from every open cell of the room, and returns the number of rooms that are newly reached. */
static int explore(Walk *walk, int room)
{
    walk->rooms_reached = 0;
    enter_room(walk, room);
    visit_all(walk, room, 0);
    while (walk->pending_count > 0) {
        Place place = walk->pending[--walk->pending_count];
        for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
            step_from(walk, place, direction);
        go_through_doors(walk, place);

        /* Only the game knows where a teleport leads, so any may lead to any other. */
        if (!walk->has_teleported && *ground_at(walk->reach, place.room, place.cell) & BAL_GROUND_TELEPORT) {
            walk->has_teleported = TRUE;
            for (int other = 0; other < bal_project_count_rooms(walk->reach->project); other++)
                visit_all(walk, other, BAL_GROUND_TELEPORT);
        }
    }
    return walk->rooms_reached;
}

/* Counts the room and those that its exits lead on to, as far as they have not been reached. */
static int gather(BalReach *reach, int room)
{
    g_autoptr(GArray) rooms = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(rooms, room);
    reach->rooms[room].reached = TRUE;
    for (guint i = 0; i < rooms->len; i++)
        for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
            int next = bal_world_exit(reach->world, g_array_index(rooms, int, i), direction);
            if (next != BAL_NO_ROOM && !reach->rooms[next].reached) {
                reach->rooms[next].reached = TRUE;
                g_array_append_val(rooms, next);
            }
        }
    return (int)rooms->len;
}

BalReach *bal_reach_new(const BalProject *project, const guint8 *reached)
{
    int count = bal_project_count_rooms(project);
    guint cells = count * project->area.width * project->area.height;
    BalReach *reach = g_new(BalReach, 1);
    reach->project = project;
    reach->world = bal_world_new(project);
    reach->rooms = g_new0(BalRoomReach, (guint)count);
    reach->ground = g_new0(guint8, cells);
    survey_rooms(reach);

    g_autofree Place *pending = g_new(Place, cells);
    Walk walk = {.reach = reach, .pending = pending};
    for (guint cell = 0; reached && cell < cells; cell++) {
        reach->ground[cell] |= reached[cell] ? BAL_GROUND_REACHED : 0;
        reach->rooms[cell / (cells / count)].reached |= reached[cell];
    }
    if (!reached)
        explore(&walk, bal_world_room_with_id(reach->world, project->start_room));
    for (int room = 0; room < count; room++)
        if (!reach->rooms[room].reached)
            reach->rooms[room].cut_off = reached ? gather(reach, room) : explore(&walk, room);
    return reach;
}

void bal_reach_free(BalReach *reach)
{
    bal_world_free(reach->world);
    g_free(reach->rooms);
    g_free(reach->ground);
    g_free(reach);
}
