#include "bal-trails.h"

#include "bal-graph.h"
#include "bal-poses.h"

#include <string.h>

enum { UNSEEN = -1, CLIMBING = BAL_KEY(BAL_UP) | BAL_KEY(BAL_DOWN) };

typedef struct {
    const BalMaze *maze;
    int room;
    guint8 *is_near; /* by rooms: this one, and those that an exit joins to it. No pose of another is followed. */
    BalPoses *poses;
    GArray *ranges, *targets; /* the moves, as a BalGraph has them */
    GArray *ends;             /* of poses' numbers */
    BalRegion *cells;
} Search;

static BalHero get_hero(const Search *search, int pose)
{
    return bal_pose_get_hero(*bal_poses_get(search->poses, pose), search->maze);
}

static int add_pose(const Search *search, BalHero hero)
{
    return bal_poses_add(search->poses, bal_hero_get_pose(&hero, search->poses));
}

static void add_arrival(const Search *search, BalSpot spot)
{
    if (!search->is_near[spot.room])
        return;
    int pose = add_pose(search, bal_hero_at(search->maze, spot));
    g_array_append_val(search->ends, pose);
}

static void add_arrivals(const Search *search)
{
    const BalMaze *maze = search->maze;
    const BalProject *project = maze->project;
    BalSpot spot = {bal_world_room_with_id(maze->world, project->start_room), project->play.start};
    add_arrival(search, bal_maze_settle(maze, spot));
    for (int room = 0; room < bal_project_count_rooms(project); room++) {
        bal_for_each_thing (thing, maze, room)
            if (thing->role == BAL_ROLE_DOOR && bal_maze_follow_door(maze, thing->object, &spot))
                add_arrival(search, spot);
        for (int i = 0; i < maze->room_cells; i++)
            if (maze->bare[room * maze->room_cells + i] & BAL_MAZE_TELEPORT &&
                bal_maze_follow_teleport(maze, room, (BalPoint){i % maze->size.x, i / maze->size.x}, &spot))
                add_arrival(search, spot);
    }
}

static void add_footholds(const Search *search, int room)
{
    const BalMaze *maze = search->maze;
    for (int i = 0; i < maze->room_cells; i++) {
        BalPoint at = {i % maze->size.x << maze->shift, (i / maze->size.x << maze->shift) - maze->hero_size.y};
        BalHero hero = bal_hero_at(maze, (BalSpot){room, {MIN(at.x, maze->last.x), at.y}});
        if (maze->cells[room * maze->room_cells + i] & (BAL_MAZE_SOLID | BAL_MAZE_PLATFORM | BAL_MAZE_LADDER) &&
            at.y >= 0 && !(bal_maze_sum(maze, room, bal_hero_get_box(&hero)) & BAL_MAZE_SOLID))
            add_pose(search, hero);
    }
}

/* UNSEEN where the step is deadly. */
static int take_step(const Search *search, BalHero from, guint keys)
{
    BalHero hero = from;
    BalSpot arrival;
    bal_hero_step(&hero, search->maze, keys);
    if (bal_hero_is_on_deadly_tile(&hero, search->maze))
        return UNSEEN;
    return add_pose(search,
                    bal_hero_departs(&from, &hero, search->maze, &arrival) ? bal_hero_at(search->maze, arrival) : hero);
}

static guint find_idle_keys(const Search *search, const BalHero *hero)
{
    BalRect near = bal_rect_grow(bal_hero_get_box(hero), search->maze->project->play.speed);
    if (bal_maze_sum(search->maze, hero->room, near) & BAL_MAZE_LADDER)
        return 0;
    return CLIMBING | (hero->rising || hero->falling ? BAL_KEY_JUMP : 0);
}

/* As in the rough search for a goal, the hero leaves a ladder only at every eighth pixel. */
static void add_moves(const Search *search, int pose)
{
    const BalPlay *play = &search->maze->project->play;
    BalHero hero = get_hero(search, pose);
    BalEdgeRange range = {search->targets->len, 0};
    const guint8 *sets = NULL;
    int count = search->is_near[hero.room] ? bal_list_key_sets(play->style, &sets) : 0;
    guint skipped = find_idle_keys(search, &hero);
    for (int i = 0; i < count; i++) {
        int target = sets[i] & skipped ? UNSEEN : take_step(search, hero, sets[i]);
        if (target == pose && sets[i] == 0) {
            bal_poses_get(search->poses, pose)->flags |= BAL_POSE_RESTS;
            if ((hero.at.y + hero.size.y) % BAL_CHAR_SIZE >= play->speed)
                skipped |= ~(guint)CLIMBING;
        } else if (target != UNSEEN) {
            range.count = g_array_append_val(search->targets, target)->len - range.first;
        }
    }
    g_array_append_val(search->ranges, range);
}

static BalGraphParts find_parts(const Search *search, const GArray *targets)
{
    return bal_graph_find_parts(
        &(BalGraph){(int)search->ranges->len, (gconstpointer)search->ranges->data, (gconstpointer)targets->data});
}

/* One pose for each set of places outside that are joined without this room, and one for each room further off. */
static void add_outer_ends(const Search *search)
{
    g_autoptr(GArray) outer = g_array_copy(search->targets);
    for (guint i = 0; i < outer->len; i++)
        if (bal_poses_get(search->poses, g_array_index(outer, int, i))->room == search->room)
            g_array_index(outer, int, i) = UNSEEN;
    g_auto(BalGraphParts) parts = find_parts(search, outer);
    g_autofree guint8 *has_end = g_new0(guint8, parts.count + bal_project_count_rooms(search->maze->project));
    for (int number = 0; number < (int)search->ranges->len; number++) {
        BalPose pose = *bal_poses_get(search->poses, number);
        gboolean is_far = !search->is_near[pose.room];
        guint8 *has = &has_end[is_far ? parts.count + pose.room : parts.of_node[number]];
        if (pose.room != search->room && (is_far || pose.flags & BAL_POSE_RESTS) && !*has) {
            *has = TRUE;
            g_array_append_val(search->ends, number);
        }
    }
}

/* One pose that touches the thing from each part in which the hero can stay, or failing those one in passing. */
static void add_ends_at(const Search *search, const BalGraphParts *parts, const guint8 *can_stay, const BalThing *thing)
{
    g_autofree guint8 *has_end = g_new0(guint8, parts->count);
    guint before = search->ends->len;
    int passing = UNSEEN;
    for (int pose = 0; pose < (int)search->ranges->len; pose++) {
        BalHero hero = get_hero(search, pose);
        int part = parts->of_node[pose];
        if (hero.room != search->room || has_end[part] || !bal_hero_touches_thing(&hero, thing))
            continue;
        has_end[part] = TRUE;
        if (can_stay[part])
            g_array_append_val(search->ends, pose);
        else if (passing == UNSEEN)
            passing = pose;
    }
    if (search->ends->len == before && passing != UNSEEN)
        g_array_append_val(search->ends, passing);
}

static void add_inner_ends(const Search *search)
{
    g_auto(BalGraphParts) parts = find_parts(search, search->targets);
    g_autofree guint8 *can_stay = g_new0(guint8, parts.count);
    for (int pose = 0; pose < (int)search->ranges->len; pose++)
        can_stay[parts.of_node[pose]] |= bal_poses_get(search->poses, pose)->flags & BAL_POSE_RESTS;
    bal_for_each_thing (thing, search->maze, search->room)
        add_ends_at(search, &parts, can_stay, thing);
}

static void keep_box(const Search *search, int room, BalRect box)
{
    BalRect cells = room == search->room ? bal_maze_find_cells(search->maze, box) : (BalRect){0};
    for (int i = 0; i < cells.width * cells.height; i++)
        bal_layout_set(search->cells, cells.x + i % cells.width, cells.y + i / cells.width, 0);
}

/* A pixel more is kept, since what lies beside the hero may hold it up or kill it. */
static void keep_step(const Search *search, BalHero from, BalHero to)
{
    int stride = search->maze->stride;
    if (from.room == to.room && bal_line_steps(from.at, to.at) <= stride) {
        BalRect swept = bal_rect_between(from.at, to.at);
        keep_box(search, from.room,
                 (BalRect){swept.x - 1, swept.y - 1, swept.width + from.size.x + 1, swept.height + from.size.y + 1});
    } else {
        keep_box(search, from.room, bal_rect_grow(bal_hero_get_box(&from), stride));
        keep_box(search, to.room, bal_rect_grow(bal_hero_get_box(&to), stride));
    }
}

static void keep_ways_from(const Search *search, int first)
{
    g_autofree int *parents = g_new(int, search->ranges->len);
    g_autofree int *queue = g_new(int, search->ranges->len);
    memset(parents, UNSEEN, sizeof(int) * search->ranges->len);
    parents[first] = queue[0] = first;
    for (int head = 0, tail = 1; head < tail; head++) {
        BalEdgeRange range = g_array_index(search->ranges, BalEdgeRange, queue[head]);
        for (guint32 i = range.first; i < range.first + range.count; i++) {
            int target = g_array_index(search->targets, int, i);
            if (parents[target] == UNSEEN) {
                parents[target] = queue[head];
                queue[tail++] = target;
            }
        }
    }
    for (guint i = 0; i < search->ends->len; i++)
        for (int pose = g_array_index(search->ends, int, i); pose != first && parents[pose] != UNSEEN;
             pose = parents[pose])
            keep_step(search, get_hero(search, parents[pose]), get_hero(search, pose));
}

static void keep_ways(const BalMaze *maze, int room, guint8 *is_near, BalRegion *cells)
{
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(BalEdgeRange));
    g_autoptr(GArray) targets = g_array_sized_new(FALSE, FALSE, sizeof(int), 1);
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(int));
    Search search = {maze, room, is_near, bal_poses_new(maze->project), ranges, targets, ends, cells};
    add_arrivals(&search);
    for (int other = 0; other < bal_project_count_rooms(maze->project); other++)
        if (is_near[other] && other != room)
            add_footholds(&search, other);
    for (int pose = 0; pose < (int)search.poses->all->len; pose++)
        add_moves(&search, pose);
    add_outer_ends(&search);
    add_inner_ends(&search);
    for (guint i = 0; i < ends->len; i++)
        keep_ways_from(&search, g_array_index(ends, int, i));
    bal_poses_free(search.poses);
}

/* Opens the room's locks, and then also clears the cells with any of `gone`. Returns whether that changed anything. */
static gboolean clear_room(BalMaze *maze, int room, guint gone)
{
    gboolean changes = FALSE;
    for (int i = room * maze->room_cells; i < (room + 1) * maze->room_cells; i++) {
        guint8 cell = maze->bare[i] & gone ? 0 : maze->bare[i];
        changes |= cell != maze->cells[i];
        maze->cells[i] = cell;
    }
    return changes;
}

BalRegion *bal_find_trails(const BalProject *project, int room)
{
    int count = bal_project_count_rooms(project);
    g_return_val_if_fail(room >= 0 && room < count, NULL);
    g_autoptr(BalMaze) maze = bal_maze_new(project);
    g_autofree guint8 *is_near = g_new0(guint8, count);
    is_near[room] = TRUE;
    for (int from = 0; from < count; from++)
        for (BalDirection side = 0; side < BAL_DIRECTION_COUNT; side++) {
            int to = bal_world_exit(maze->world, from, side);
            if (to != BAL_NO_ROOM && (from == room || to == room))
                is_near[from] = is_near[to] = TRUE;
        }

    BalRegion *cells = bal_layout_new(BAL_NO_ID, project->area.width, project->area.height);
    keep_ways(maze, room, is_near, cells);
    const guint stages[] = {0, BAL_MAZE_CRUMBLES};
    for (gsize i = 0; i < G_N_ELEMENTS(stages); i++) {
        gboolean changes = FALSE;
        for (int other = 0; other < count; other++)
            changes |= is_near[other] && clear_room(maze, other, stages[i]);
        if (changes)
            keep_ways(maze, room, is_near, cells);
    }
    return cells;
}
