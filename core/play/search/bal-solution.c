#include "bal-solution.h"

#include "bal-cast-edits.h"
#include "bal-route.h"

#include <glib/gi18n.h>
#include <string.h>

enum { ROW_BITS = 256, SECONDS_A_MINUTE = 60 };

typedef struct {
    BalMoves *moves;
    BalStations *stations;
    BalQuest *quest;
    int *stages; /* of each pose */
} Search;

static void forget_quest(Search *search)
{
    g_clear_pointer(&search->stages, g_free);
    g_clear_pointer(&search->quest, bal_quest_free);
    g_clear_pointer(&search->stations, bal_stations_free);
}

/* Finds the moves, or those that are missing now that some rooms are to be exact, and all that follows from them. */
static gboolean search_run(Search *search, const BalSolution *solution, const BalStopSign *stop)
{
    forget_quest(search);
    search->moves = search->moves ? search->moves : bal_moves_new(solution->maze->project, stop);
    if (!search->moves || (solution->is_exact && !bal_moves_refine(search->moves, solution->is_exact, stop)))
        return FALSE;
    search->stations = bal_stations_new(search->moves);
    search->quest = bal_quest_new(search->stations, stop);
    search->stages = search->quest ? bal_quest_find_pose_stages(search->quest) : NULL;
    return search->stages != NULL;
}

static void search_clear(Search *search)
{
    forget_quest(search);
    g_clear_pointer(&search->moves, bal_moves_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static int find_index(const BalMaze *maze, const BalThing *thing)
{
    return (int)(thing - &g_array_index(maze->things, BalThing, 0));
}

static void note_place(BalSolution *solution, BalPose pose)
{
    const BalMaze *maze = solution->maze;
    if (!solution->places[pose.room])
        solution->places[pose.room] = g_malloc0_n(maze->last.y + 1, ROW_BITS / 8);
    guint8 *byte = &solution->places[pose.room][(pose.y * ROW_BITS + pose.x) / 8];
    if (*byte >> pose.x % 8 & 1)
        return;
    *byte |= 1 << pose.x % 8;

    BalHero hero = bal_pose_get_hero(pose, maze);
    BalRect cells = bal_maze_find_cells(maze, bal_hero_get_box(&hero));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        memset(solution->cells + bal_maze_find_index(maze, pose.room, cells.x, y), TRUE, cells.width);
    bal_for_each_thing (thing, maze, pose.room)
        if (bal_hero_touches_thing(&hero, thing) ||
            (thing->object->motion == BAL_MOTION_CHASE && bal_project_lets_move(maze->project, thing->object)))
            solution->fates[find_index(maze, thing)] = BAL_THING_REACHED;
}

static gboolean could_pass(const Search *search, int guard, const guint8 *can_open)
{
    int count = 0;
    const int *literals = bal_sets_get(search->moves->guards, guard, &count);
    for (int i = 0; i < count; i++)
        if (literals[i] % 2 && !can_open[literals[i] / 2])
            return FALSE;
    return TRUE;
}

/* Marks the keys of a type that would be reached if only that type's locks would open. */
static void find_keys_behind_locks(BalSolution *solution, const Search *search, const guint8 *opens, int key_type)
{
    const BalStations *stations = search->stations;
    const BalMaze *maze = solution->maze;
    g_autofree guint8 *can_open = g_memdup2(opens, maze->serials->count);
    for (guint i = 0; i < maze->things->len; i++)
        if (g_array_index(maze->things, BalThing, i).key_type == key_type)
            can_open[g_array_index(maze->things, BalThing, i).serial] = TRUE;

    g_autofree guint8 *is_seen = g_malloc0(stations->all->len);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(pending, stations->of_pose[0]);
    for (guint i = 0; i < pending->len; i++) {
        int station = g_array_index(pending, int, i);
        int count = 0;
        const int *things = bal_sets_get(stations->sets, bal_stations_get(stations, station)->things, &count);
        for (const int *index = things; count-- > 0; index++) {
            const BalThing *key = &g_array_index(maze->things, BalThing, *index);
            if (key->role == BAL_ROLE_KEY && key->key_type == key_type &&
                solution->fates[*index] == BAL_THING_OUT_OF_REACH)
                solution->fates[*index] = BAL_THING_BEHIND_ITS_LOCK;
        }
        BalEdgeRange range = g_array_index(stations->ranges, BalEdgeRange, station);
        for (guint32 link = range.first; link < range.first + range.count; link++) {
            int target = g_array_index(stations->targets, int, link);
            if (!is_seen[target] && could_pass(search, g_array_index(stations->guards, int, link), can_open)) {
                is_seen[target] = TRUE;
                g_array_append_val(pending, target);
            }
        }
    }
}

static void judge_locks(BalSolution *solution, const Search *search)
{
    const BalMaze *maze = solution->maze;
    g_autofree guint8 *opens = g_malloc0(maze->serials->count + 1);
    for (guint number = 0; number < search->quest->stages->len; number++) {
        int lock = bal_quest_get_stage(search->quest, (int)number)->opened;
        if (lock != BAL_NO_THING)
            opens[g_array_index(maze->things, BalThing, lock).serial] = TRUE;
    }
    gboolean is_judged[BAL_MAX_OBJECT_TYPES] = {0};
    for (guint i = 0; i < maze->things->len; i++) {
        const BalThing *lock = &g_array_index(maze->things, BalThing, i);
        if (lock->role != BAL_ROLE_LOCK || solution->fates[i] != BAL_THING_REACHED || opens[lock->serial])
            continue;
        solution->fates[i] = BAL_THING_STAYS_SHUT;
        if (lock->key_type >= 0 && !is_judged[lock->key_type]) {
            is_judged[lock->key_type] = TRUE;
            find_keys_behind_locks(solution, search, opens, lock->key_type);
        }
    }
}

static const BalThing *get_thing(const BalMaze *maze, int index)
{
    return index == BAL_NO_THING ? NULL : &g_array_index(maze->things, BalThing, index);
}

static void list_dead_ends(BalSolution *solution, const Search *search)
{
    solution->dead_ends = g_array_new(FALSE, FALSE, sizeof(BalDeadEnd));
    for (guint i = 0; i < search->quest->dead_ends->len; i++) {
        const BalQuestStage *stage =
            bal_quest_get_stage(search->quest, g_array_index(search->quest->dead_ends, int, i));
        BalPose pose = *bal_poses_get(search->moves->poses, stage->pose);
        BalDeadEnd end = {{pose.room, {pose.x, pose.y}},
                          get_thing(solution->maze, stage->opened),
                          get_thing(solution->maze, stage->shunned)};
        g_array_append_val(solution->dead_ends, end);
    }
}

static BalVerdict try_for_goal(BalSolution *solution, const Search *search, const BalStopSign *stop)
{
    gboolean has_goal = FALSE;
    for (guint i = 0; i < solution->maze->things->len; i++)
        has_goal |= g_array_index(solution->maze->things, BalThing, i).role == BAL_ROLE_GOAL;
    if (!bal_quest_get_stage(search->quest, 0)->can_win)
        return has_goal ? BAL_VERDICT_BLOCKED : BAL_VERDICT_NO_GOAL;

    /* Stages come in the order of the locks that they have opened, and the first way may need a tile that crumbles. */
    enum { MOST_TRIES = 3 };
    for (int number = 0, tries = 0, tried = -1; number < (int)search->quest->stages->len && tries < MOST_TRIES;
         number++) {
        const BalQuestStage *stage = bal_quest_get_stage(search->quest, number);
        if (!(stage->flags & BAL_POSE_ON_GOAL) || stage->shunned != BAL_NO_THING || stage->gone == tried)
            continue;
        tried = stage->gone;
        tries++;
        solution->route = bal_route_find(search->quest, number, -1, stop);
        if (solution->route)
            return BAL_VERDICT_FINISHES;
    }
    return BAL_VERDICT_UNSURE;
}

static gboolean has_fault(const BalSolution *solution, int room)
{
    bal_for_each_thing (thing, solution->maze, room)
        if (solution->fates[find_index(solution->maze, thing)] != BAL_THING_REACHED)
            return TRUE;
    for (guint i = 0; i < solution->dead_ends->len; i++)
        if (g_array_index(solution->dead_ends, BalDeadEnd, i).spot.room == room)
            return TRUE;
    for (BalDirection way = 0; way < BAL_DIRECTION_COUNT; way++) {
        int next = bal_world_exit(solution->maze->world, room, way);
        if (next != BAL_NO_ROOM && !solution->places[next])
            return TRUE;
    }
    return FALSE;
}

/* The reached rooms that have a fault or border on one, and then those nearest to them; NULL where there is none. */
static guint8 *choose_exact_rooms(const BalSolution *solution)
{
    int count = bal_project_count_rooms(solution->maze->project);
    g_autofree guint8 *is_chosen = g_malloc0(count);
    int chosen[BAL_MOST_EXACT_ROOMS];
    int length = 0;
    gboolean is_any_cut_off = FALSE;
    for (int room = 0; room < count; room++) {
        is_any_cut_off |= !solution->places[room];
        if (length < BAL_MOST_EXACT_ROOMS && solution->places[room] && has_fault(solution, room))
            is_chosen[chosen[length++] = room] = TRUE;
    }
    if (length == 0 && !is_any_cut_off)
        return NULL;
    for (int i = 0; i < length * BAL_DIRECTION_COUNT && length < BAL_MOST_EXACT_ROOMS; i++) {
        int next = bal_world_exit(solution->maze->world, chosen[i / BAL_DIRECTION_COUNT], i % BAL_DIRECTION_COUNT);
        if (next != BAL_NO_ROOM && !is_chosen[next])
            is_chosen[chosen[length++] = next] = TRUE;
    }
    /* Doors and teleports lead anywhere. */
    for (int room = 0; room < count && length < BAL_MOST_EXACT_ROOMS; room++) {
        length += !is_chosen[room];
        is_chosen[room] = TRUE;
    }
    return g_steal_pointer(&is_chosen);
}

static void forget_results(BalSolution *solution)
{
    for (int room = 0; solution->places && room < bal_project_count_rooms(solution->maze->project); room++)
        g_free(solution->places[room]);
    g_clear_pointer(&solution->places, g_free);
    g_clear_pointer(&solution->cells, g_free);
    g_clear_pointer(&solution->fates, g_free);
    g_clear_pointer(&solution->dead_ends, g_array_unref);
}

static gboolean survey(BalSolution *solution, Search *search, const BalStopSign *stop)
{
    const BalMaze *maze = solution->maze;
    int rooms = bal_project_count_rooms(maze->project);
    forget_results(solution);
    if (!search_run(search, solution, stop))
        return FALSE;
    solution->pose_count = (int)search->moves->ranges->len;
    solution->places = g_new0(guint8 *, rooms);
    solution->cells = g_malloc0_n(rooms, maze->room_cells);
    solution->fates = g_new0(BalThingFate, maze->things->len + 1);
    for (int pose = 0; pose < solution->pose_count; pose++)
        if (search->stages[pose] != BAL_NO_STAGE)
            note_place(solution, *bal_poses_get(search->moves->poses, pose));
    g_clear_pointer(&search->stages, g_free);
    judge_locks(solution, search);
    list_dead_ends(solution, search);
    return TRUE;
}

static BalVerdict solve(BalSolution *solution, const BalStopSign *stop)
{
    enum { FOOTHOLDS = BAL_MAZE_SOLID | BAL_MAZE_PLATFORM | BAL_MAZE_LADDER };
    const BalMaze *maze = solution->maze;
    guint properties = 0;
    for (int cell = 0; cell < bal_project_count_rooms(maze->project) * maze->room_cells; cell++)
        properties |= maze->bare[cell];
    if (!maze->project->play.hero)
        return BAL_VERDICT_NO_HERO;
    if (maze->project->play.style == BAL_STYLE_PLATFORMS && !(properties & FOOTHOLDS))
        return BAL_VERDICT_NO_GROUND;

    g_auto(Search) search = {0};
    if (!survey(solution, &search, stop))
        return BAL_VERDICT_TOO_LARGE;
    solution->is_exact = search.moves->is_rough ? choose_exact_rooms(solution) : NULL;
    if (solution->is_exact && !survey(solution, &search, stop))
        return BAL_VERDICT_TOO_LARGE;
    return try_for_goal(solution, &search, stop);
}

BalSolution *bal_solution_new(const BalProject *project, BalSolution *earlier, const BalStopSign *stop)
{
    g_autoptr(BalSolution) solution = g_atomic_rc_box_new0(BalSolution);
    solution->maze = bal_maze_new(project);
    if (earlier && bal_mazes_are_alike(solution->maze, earlier->maze))
        return bal_solution_ref(earlier);
    solution->verdict = solve(solution, stop);
    return bal_is_stopped(stop) ? NULL : g_steal_pointer(&solution);
}

BalSolution *bal_solution_ref(BalSolution *solution)
{
    return g_atomic_rc_box_acquire(solution);
}

static void solution_clear(gpointer data)
{
    BalSolution *solution = data;
    forget_results(solution);
    g_free(solution->is_exact);
    g_clear_pointer(&solution->route, g_byte_array_unref);
    bal_maze_free(solution->maze);
}

void bal_solution_unref(BalSolution *solution)
{
    g_atomic_rc_box_release_full(solution, solution_clear);
}

char *bal_solution_describe(const BalSolution *solution)
{
    static const char *const sentences[] = {
        [BAL_VERDICT_NO_HERO] = N_("Choose a hero on the Objects page to see where it can go."),
        [BAL_VERDICT_NO_GROUND] = N_("Make some tiles solid to see where the hero can go."),
        [BAL_VERDICT_TOO_LARGE] =
            N_("The game is too large to search, so nothing is known of whether it can be finished."),
        [BAL_VERDICT_NO_GOAL] = N_("The game has no goal."),
        [BAL_VERDICT_BLOCKED] = N_("The game cannot be finished."),
        [BAL_VERDICT_UNSURE] = N_("The goal may be within reach, but no way to it was found that works in play."),
    };
    if (solution->verdict != BAL_VERDICT_FINISHES)
        return g_strdup(_(sentences[solution->verdict]));
    int seconds = bal_divide_up((int)solution->route->len, BAL_STEPS_A_SECOND);
    /* Translators: the time is in minutes and seconds. */
    return g_strdup_printf(_("The game can be finished. With no enemy in the way, it can be done in %d:%02d."),
                           seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

guint8 *bal_solution_cover_room(const BalSolution *solution, int room)
{
    const BalMaze *maze = solution->maze;
    BalRect box = bal_project_get_room_box(maze->project);
    guint8 *cover = g_malloc0_n(box.height, box.width);
    const guint8 *places = solution->places ? solution->places[room] : NULL;
    for (int y = 0; places && y <= maze->last.y; y++)
        for (int x = 0, covered_to = 0; x < box.width; x++) {
            covered_to = places[(y * ROW_BITS + x) / 8] >> x % 8 & 1 ? x + maze->hero_size.x : covered_to;
            for (int line = y; x < covered_to && line < MIN(y + maze->hero_size.y, box.height); line++)
                cover[line * box.width + x] = TRUE;
        }
    return cover;
}

/* Lower is better; G_MAXINT where it does not cover the pixel. */
static int rate(const BalMaze *maze, BalPose pose, BalSpot pixel)
{
    BalRect box = {pose.x, pose.y, maze->hero_size.x, maze->hero_size.y};
    if (pose.room != pixel.room || !bal_rect_contains(box, pixel.at))
        return G_MAXINT;
    return ABS(box.x + box.width / 2 - pixel.at.x) + ABS(box.y + box.height / 2 - pixel.at.y) +
           (pose.flags & BAL_POSE_RESTS ? 0 : ROW_BITS);
}

GByteArray *bal_solution_find_way(const BalSolution *solution, BalSpot pixel, const BalStopSign *stop)
{
    g_auto(Search) search = {0};
    if (!search_run(&search, solution, stop))
        return NULL;
    int best = -1;
    for (int pose = 0, least = G_MAXINT; pose < (int)search.moves->ranges->len; pose++) {
        int rating = rate(search.moves->maze, *bal_poses_get(search.moves->poses, pose), pixel);
        if (rating < least && search.stages[pose] != BAL_NO_STAGE) {
            least = rating;
            best = pose;
        }
    }
    return best < 0 ? NULL : bal_route_find(search.quest, search.stages[best], best, stop);
}
