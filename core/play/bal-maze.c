#include "bal-maze.h"

#include "bal-cast-edits.h"
#include "bal-scenery.h"

#include <string.h>

/* How far a jump falls in a number of steps from its top. Rising is the same, backwards. */
static int drop_after(const BalPlay *play, int steps)
{
    return play->jump_height * steps * steps / (play->jump_steps * play->jump_steps);
}

int bal_play_get_rise(const BalPlay *play, int rising)
{
    return drop_after(play, rising) - drop_after(play, rising - 1);
}

int bal_play_get_fall(const BalPlay *play, int falling)
{
    int pixels = play->jump_height > 0 ? bal_play_get_rise(play, falling) : falling;
    return CLAMP(pixels, 1, BAL_FASTEST_FALL);
}

static void survey_cells(BalMaze *maze, int number)
{
    const BalRoom *room = bal_project_get_room(maze->project, number);
    const BalLayout *layout = bal_project_get_layout(maze->project, room);
    const BalTileset *tileset = bal_project_get_tileset(maze->project, room);
    guint8 ruled = bal_project_get_ruled_properties(maze->project) & BAL_MAZE_PROPERTIES;
    for (int i = 0; i < maze->room_cells; i++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, layout->cells[i]);
        maze->bare[number * maze->room_cells + i] =
            bal_room_get_properties(room, tile, i % layout->width, i / layout->width) & ruled;
    }
}

static void survey_things(BalMaze *maze, int number)
{
    const BalProject *project = maze->project;
    bal_for_each (BalObject, object, bal_project_get_room(project, number)->objects) {
        const BalObjectType *type = bal_project_get_object_type(project, object);
        const BalObjectType *key = type->role == BAL_ROLE_LOCK ? bal_project_get_key_type(project, type) : type;
        BalThing thing = {
            .object = object,
            .role = type->role,
            .room = number,
            .box = type->role == BAL_ROLE_LOCK
                       ? bal_rect_scale(bal_project_get_object_cells(project, object), project->area.tile_size)
                       : bal_project_get_patrol_box(project, object),
            .serial = bal_serials_get(maze->serials, object->value.id),
            .key_type = key && key->role == BAL_ROLE_KEY ? bal_list_index(project->object_types, key->value.id) : -1,
        };
        if (type->role >= BAL_ROLE_PRIZE)
            g_array_append_val(maze->things, thing);
    }
    maze->first_things[number + 1] = (int)maze->things->len;
}

BalMaze *bal_maze_new(const BalProject *project)
{
    int rooms = bal_project_count_rooms(project);
    int cells = project->area.width * project->area.height;
    BalRect box = bal_project_get_room_box(project);
    BalPoint hero = bal_project_get_hero_size(project);
    BalMaze *maze = g_new(BalMaze, 1);
    *maze = (BalMaze){
        .project = bal_value_ref(project),
        .world = bal_world_new(project),
        .serials = bal_serials_new(project),
        .hero_size = hero,
        .last = {MAX(box.width - hero.x, 0), MAX(box.height - hero.y, 0)},
        .size = {project->area.width, project->area.height},
        .shift = g_bit_nth_lsf(project->area.tile_size, -1),
        .room_cells = cells,
        .cells = g_malloc_n(rooms, cells),
        .bare = g_malloc_n(rooms, cells),
        .things = g_array_sized_new(FALSE, FALSE, sizeof(BalThing), 1),
        .first_things = g_new0(int, rooms + 1),
        .watched = g_array_new(FALSE, FALSE, sizeof(int)),
        .trips = g_hash_table_new_full(NULL, NULL, NULL, g_free),
    };
    for (int step = 1; step <= BAL_MOST_FALLING; step++) {
        maze->rises[step] = step <= project->play.jump_steps ? bal_play_get_rise(&project->play, step) : 0;
        maze->falls[step] = bal_play_get_fall(&project->play, step);
    }
    maze->stride = MAX(2 * project->play.speed, MAX(BAL_FASTEST_FALL, maze->rises[project->play.jump_steps] + 1)) + 1;
    for (int number = 0; number < rooms; number++) {
        survey_cells(maze, number);
        survey_things(maze, number);
        bal_maze_reset_room(maze, number, NULL);
    }
    return maze;
}

void bal_maze_free(BalMaze *maze)
{
    bal_value_unref(maze->project);
    bal_world_free(maze->world);
    bal_serials_free(maze->serials);
    g_free(maze->cells);
    g_free(maze->bare);
    g_array_unref(maze->things);
    g_free(maze->first_things);
    g_array_unref(maze->watched);
    g_hash_table_unref(maze->trips);
    g_free(maze);
}

void bal_maze_note_watched(const BalMaze *maze, int room, BalRect box, guint property)
{
    BalRect cells = bal_maze_find_cells(maze, box);
    int first = -1;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            int index = bal_maze_find_index(maze, room, x, y);
            if (maze->cells[index] & property && !(maze->cells[index] & BAL_MAZE_WATCHED))
                return;
            first = first < 0 && maze->cells[index] & property ? index : first;
        }
    g_array_append_val(maze->watched, first);
}

void bal_maze_reset_room(BalMaze *maze, int room, const guint8 *gone)
{
    int first = bal_maze_find_index(maze, room, 0, 0);
    memcpy(maze->cells + first, maze->bare + first, maze->room_cells);
    bal_for_each_thing (thing, maze, room) {
        if (thing->role != BAL_ROLE_LOCK || (gone && gone[thing->serial]))
            continue;
        BalRect cells = bal_maze_find_cells(maze, thing->box);
        for (int y = cells.y; cells.width > 0 && y < cells.y + cells.height; y++)
            memset(maze->cells + bal_maze_find_index(maze, room, cells.x, y), BAL_MAZE_SOLID, cells.width);
    }
}

/* As things stand at the start, so that the answer can go into a table. */
static gboolean is_free(const BalMaze *maze, int room, BalPoint at)
{
    BalRect box = {at.x, at.y, maze->hero_size.x, maze->hero_size.y};
    bal_for_each_thing (thing, maze, room)
        if (thing->role == BAL_ROLE_LOCK && bal_rect_intersect(thing->box, box).width > 0)
            return FALSE;
    BalMaze bare = *maze;
    bare.cells = maze->bare;
    return !(bal_maze_sum(&bare, room, box) & BAL_MAZE_SOLID);
}

BalSpot bal_maze_settle(const BalMaze *maze, BalSpot wanted)
{
    wanted.at = (BalPoint){CLAMP(wanted.at.x, 0, maze->last.x), CLAMP(wanted.at.y, 0, maze->last.y)};
    BalSpot best = wanted;
    int nearest = is_free(maze, wanted.room, wanted.at) ? 0 : G_MAXINT;
    for (int y = 0; y <= maze->last.y; y += BAL_CHAR_SIZE)
        for (int x = 0; x <= maze->last.x; x += BAL_CHAR_SIZE) {
            int distance = ABS(x - wanted.at.x) + ABS(y - wanted.at.y);
            if (distance < nearest && is_free(maze, wanted.room, (BalPoint){x, y})) {
                nearest = distance;
                best.at = (BalPoint){x, y};
            }
        }
    return best;
}

static gboolean things_are_alike(const BalThing *thing, const BalThing *other)
{
    return thing->role == other->role && thing->room == other->room && bal_rect_equal(thing->box, other->box) &&
           thing->serial == other->serial && thing->key_type == other->key_type &&
           bal_value_equal(thing->object, other->object);
}

gboolean bal_mazes_are_alike(const BalMaze *maze, const BalMaze *other)
{
    const BalProject *project = maze->project;
    int rooms = bal_project_count_rooms(project);
    gboolean is_alike = rooms == bal_project_count_rooms(other->project) && maze->things->len == other->things->len &&
                        project->start_room == other->project->start_room &&
                        bal_point_equal(maze->hero_size, other->hero_size) &&
                        memcmp(&project->area, &other->project->area, sizeof project->area) == 0 &&
                        memcmp(&project->play, &other->project->play, sizeof project->play) == 0 &&
                        memcmp(maze->bare, other->bare, (gsize)rooms * maze->room_cells) == 0;
    for (guint i = 0; is_alike && i < maze->things->len; i++)
        is_alike =
            things_are_alike(&g_array_index(maze->things, BalThing, i), &g_array_index(other->things, BalThing, i));
    for (int room = 0; is_alike && room < rooms; room++) {
        is_alike =
            bal_project_get_room(project, room)->value.id == bal_project_get_room(other->project, room)->value.id;
        for (BalDirection way = 0; way < BAL_DIRECTION_COUNT; way++)
            is_alike &= bal_world_exit(maze->world, room, way) == bal_world_exit(other->world, room, way);
    }
    return is_alike;
}
