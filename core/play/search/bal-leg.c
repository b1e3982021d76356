#include "bal-leg.h"

enum { NONE = -1, LIGHT_WEAR = BAL_STEPS_TO_CRUMBLE / 3, MOST_PLAYED = 2 * 1000 * 1000, VISITS_BETWEEN_LOOKS = 1024 };

typedef struct {
    BalPose pose;
    int number; /* of the pose; NONE where the hopeful moves never stop there */
    int parent;
    int wear; /* where a byte for each of the room's crumbling cells begins in Leg.wear; NONE while all are whole */
} Visit;

/* The visits that wait in rooms of one distance from the aim. */
typedef struct {
    GArray *visits;
    guint done;
} Queue;

typedef struct {
    const BalStations *stations;
    const BalMoves *moves;
    const BalWalk *walk;
    const BalAim *aim;
    gboolean is_careful; /* it opens no other lock and wears no tile much, which keeps the way back as it was */
    BalMaze *maze;       /* the walk's, with cells of its own */
    GArray **crumbling;  /* for each room that has been met, the indices of such cells */
    GArray *visits;
    guint8 *is_seen;    /* a bit for each pose */
    GHashTable *played; /* a pose, with what has crumbled near it */
    GByteArray *wear;
    int *distances; /* of each room from the aim's, in rooms; NONE where no way leads */
    Queue *queues;
    int nearest; /* no earlier queue has a visit waiting */
} Leg;

static const GArray *get_crumbling(const Leg *leg, int room)
{
    const BalMaze *maze = leg->maze;
    if (leg->crumbling[room])
        return leg->crumbling[room];
    leg->crumbling[room] = g_array_new(FALSE, FALSE, sizeof(int));
    for (int cell = room * maze->room_cells; cell < (room + 1) * maze->room_cells; cell++)
        if (maze->cells[cell] & BAL_MAZE_CRUMBLES)
            g_array_append_val(leg->crumbling[room], cell);
    return leg->crumbling[room];
}

/* Takes away the cells that a visit has worn through, or puts them back. */
static void show_wear(const Leg *leg, const Visit *visit, gboolean is_shown)
{
    const GArray *cells = get_crumbling(leg, visit->pose.room);
    for (guint i = 0; visit->wear != NONE && i < cells->len; i++)
        if (leg->wear->data[visit->wear + i] >= BAL_STEPS_TO_CRUMBLE)
            leg->maze->cells[g_array_index(cells, int, i)] =
                is_shown ? 0 : leg->maze->bare[g_array_index(cells, int, i)];
}

static BalPoint locate(const BalMaze *maze, int cell)
{
    return (BalPoint){cell % maze->size.x, cell % maze->room_cells / maze->size.x};
}

/* Returns the wear after a step that has ended so. */
static int wear_footing(Leg *leg, const BalHero *hero, int wear)
{
    const GArray *cells = get_crumbling(leg, hero->room);
    BalRect footing = bal_hero_find_footing(hero, leg->maze);
    int worn = wear;
    for (guint i = 0; footing.width > 0 && i < cells->len; i++) {
        if (!bal_rect_contains(footing, locate(leg->maze, g_array_index(cells, int, i))) ||
            (wear != NONE && leg->wear->data[wear + i] >= BAL_STEPS_TO_CRUMBLE))
            continue;
        if (worn == wear) {
            worn = (int)leg->wear->len;
            g_byte_array_set_size(leg->wear, worn + cells->len);
            for (guint j = 0; j < cells->len; j++)
                leg->wear->data[worn + j] = wear == NONE ? 0 : leg->wear->data[wear + j];
        }
        leg->wear->data[worn + i]++;
    }
    return worn;
}

static gboolean has_seen(const Leg *leg, int pose)
{
    return leg->is_seen[pose / 8] >> pose % 8 & 1;
}

/* What has crumbled far away tells no two visits apart, or there would be no end of them. Nor does wear, except that of
 * a hero who stands and waits. */
static gboolean is_new(Leg *leg, const Visit *visit, gboolean waits)
{
    const GArray *cells = get_crumbling(leg, visit->pose.room);
    BalHero hero = bal_pose_get_hero(visit->pose, leg->maze);
    BalRect near = bal_rect_grow(bal_maze_find_cells(leg->maze, bal_hero_get_box(&hero)), 1);
    guint32 holes = 0;
    for (guint i = 0; visit->wear != NONE && i < cells->len; i++)
        if (leg->wear->data[visit->wear + i] >= BAL_STEPS_TO_CRUMBLE &&
            bal_rect_contains(near, locate(leg->maze, g_array_index(cells, int, i))))
            holes = holes * 31 + i + 1;
    if (holes == 0 && visit->number != NONE) {
        gboolean was_seen = has_seen(leg, visit->number);
        leg->is_seen[visit->number / 8] |= 1 << visit->number % 8;
        return waits || !was_seen;
    }
    BalPose pose = visit->pose;
    gint64 key = (gint64)(((guint64)holes * BAL_MAX_ROOMS + pose.room) << 24 | pose.phase << 16 | pose.y << 8 | pose.x);
    return g_hash_table_add(leg->played, g_memdup2(&key, sizeof key)) || waits;
}

static gboolean would_open_another(const Leg *leg, BalPose pose)
{
    BalHero hero = bal_pose_get_hero(pose, leg->maze);
    bal_for_each_thing (lock, leg->maze, pose.room)
        if (lock->role == BAL_ROLE_LOCK && !leg->walk->gone[lock->serial] && lock->key_type >= 0 &&
            leg->walk->held[lock->key_type] > 0 && bal_hero_touches_thing(&hero, lock) &&
            !(leg->aim->thing && leg->aim->thing->serial == lock->serial))
            return TRUE;
    return FALSE;
}

static void queue_visit(Leg *leg, Visit visit)
{
    Queue *queue = &leg->queues[leg->distances[visit.pose.room]];
    queue->visits = queue->visits ? queue->visits : g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(queue->visits, leg->visits->len);
    g_array_append_val(leg->visits, visit);
    leg->nearest = MIN(leg->nearest, leg->distances[visit.pose.room]);
}

/* NONE when all are done. */
static int take_visit(Leg *leg)
{
    for (; leg->nearest < leg->moves->poses->room_count; leg->nearest++) {
        Queue *queue = &leg->queues[leg->nearest];
        if (queue->visits && queue->done < queue->visits->len)
            return g_array_index(queue->visits, int, queue->done++);
    }
    return NONE;
}

static void add_visit(Leg *leg, Visit visit, gboolean waits)
{
    gboolean is_on_lock = visit.number == NONE || visit.pose.flags & BAL_POSE_ON_LOCK;
    if (leg->distances[visit.pose.room] != NONE &&
        !(leg->is_careful && is_on_lock && would_open_another(leg, visit.pose)) && is_new(leg, &visit, waits))
        queue_visit(leg, visit);
}

static Visit make_visit(const Leg *leg, BalPose pose, int parent, int wear)
{
    int number = bal_poses_find(leg->moves->poses, pose);
    return (Visit){number == NONE ? pose : *bal_poses_get(leg->moves->poses, number), number, parent, wear};
}

static gboolean wears_much(const Leg *leg, const Visit *visit)
{
    const GArray *cells = get_crumbling(leg, visit->pose.room);
    gboolean is_where_it_began = visit->pose.room == leg->walk->hero.room;
    for (guint i = 0; visit->wear != NONE && i < cells->len; i++)
        if (leg->wear->data[visit->wear + i] > LIGHT_WEAR + (is_where_it_began ? leg->wear->data[i] : 0))
            return TRUE;
    return FALSE;
}

static void play_step(Leg *leg, int parent, const Visit *from, guint keys)
{
    BalHero before = bal_pose_get_hero(from->pose, leg->maze);
    BalHero hero = before;
    show_wear(leg, from, TRUE);
    bal_hero_step(&hero, leg->maze, keys);
    show_wear(leg, from, FALSE);

    int wear = wear_footing(leg, &hero, hero.has_crossed ? NONE : from->wear);
    Visit visit = {.pose = bal_hero_get_pose(&hero, leg->moves->poses), .wear = wear};
    BalSpot arrival;
    show_wear(leg, &visit, TRUE);
    gboolean dies = bal_hero_is_on_deadly_tile(&hero, leg->maze);
    gboolean departs = bal_hero_departs(&before, &hero, leg->maze, &arrival);
    show_wear(leg, &visit, FALSE);

    gboolean waits = keys == 0 && wear != from->wear && bal_poses_are_equal(visit.pose, from->pose);
    visit.pose.phase = departs ? BAL_PHASE_DEPARTING : visit.pose.phase;
    visit = make_visit(leg, visit.pose, parent, departs ? NONE : wear);
    if (!dies && !(visit.number == NONE && (departs || leg->is_careful)) &&
        !(leg->is_careful && (waits || wears_much(leg, &visit))))
        add_visit(leg, visit, waits);
}

static gboolean is_near_crumbling(const Leg *leg, BalPose pose)
{
    BalRect box = {pose.x, pose.y, leg->maze->hero_size.x, leg->maze->hero_size.y};
    return get_crumbling(leg, pose.room)->len > 0 &&
           bal_maze_sum(leg->maze, pose.room, bal_rect_grow(box, leg->maze->stride)) & BAL_MAZE_CRUMBLES;
}

static void expand(Leg *leg, int index)
{
    Visit from = g_array_index(leg->visits, Visit, index);
    if (from.pose.flags & BAL_POSE_ON_GOAL)
        return;
    if (from.pose.phase != BAL_PHASE_DEPARTING && (from.number == NONE || is_near_crumbling(leg, from.pose))) {
        const guint8 *sets = NULL;
        int count = bal_list_key_sets(leg->maze->project->play.style, &sets);
        for (int i = 0; i < count; i++)
            play_step(leg, index, &from, sets[i]);
        return;
    }
    BalGraph graph = bal_moves_get_graph(leg->moves);
    BalEdgeRange range = graph.ranges[from.number];
    for (guint32 edge = range.first; edge < range.first + range.count; edge++) {
        BalGuardedMove move = bal_moves_read(leg->moves, graph.targets[edge]);
        if ((from.wear == NONE && has_seen(leg, move.target)) ||
            !bal_moves_allow(leg->moves, move.guard, leg->walk->gone))
            continue;
        Visit visit = {*bal_poses_get(leg->moves->poses, move.target), move.target, index, from.wear};
        BalHero hero = bal_pose_get_hero(visit.pose, leg->maze);
        if (visit.pose.phase == BAL_PHASE_DEPARTING)
            visit.wear = NONE;
        else if (visit.pose.room != from.pose.room && from.pose.phase != BAL_PHASE_DEPARTING)
            visit.wear = wear_footing(leg, &hero, NONE);
        add_visit(leg, visit, FALSE);
    }
}

static gboolean is_at_aim(const Leg *leg, const Visit *visit)
{
    const BalAim *aim = leg->aim;
    if (!aim->thing)
        return aim->pose >= 0 ? visit->number == aim->pose : (visit->pose.flags & BAL_POSE_ON_GOAL) != 0;
    BalHero hero = bal_pose_get_hero(visit->pose, leg->maze);
    return hero.room == aim->thing->room && bal_hero_touches_thing(&hero, aim->thing) &&
           (visit->number == NONE || aim->zones->parts.of_node[leg->stations->of_pose[visit->number]] == aim->zone);
}

static GArray *trace_back(const Leg *leg, int index)
{
    GArray *poses = g_array_new(FALSE, FALSE, sizeof(BalPose));
    for (const Visit *visit = &g_array_index(leg->visits, Visit, index); visit->parent != NONE;) {
        const Visit *parent = &g_array_index(leg->visits, Visit, visit->parent);
        if (parent->pose.phase != BAL_PHASE_DEPARTING)
            g_array_prepend_vals(poses, &visit->pose, 1);
        visit = parent;
    }
    return poses;
}

static GArray *search(Leg *leg, const BalStopSign *stop)
{
    const BalWalk *walk = leg->walk;
    const GArray *cells = get_crumbling(leg, walk->hero.room);
    for (guint i = 0; i < cells->len; i++)
        g_byte_array_append(leg->wear, &walk->wear[g_array_index(cells, int, i) % leg->maze->room_cells], 1);
    Visit first = make_visit(leg, bal_hero_get_pose(&walk->hero, leg->moves->poses), NONE, cells->len ? 0 : NONE);
    is_new(leg, &first, FALSE);
    if (leg->distances[walk->hero.room] != NONE)
        queue_visit(leg, first);
    for (int i = take_visit(leg); i != NONE; i = take_visit(leg)) {
        if (is_at_aim(leg, &g_array_index(leg->visits, Visit, i)))
            return trace_back(leg, i);
        if (i % VISITS_BETWEEN_LOOKS == 0 && (bal_is_stopped(stop) || g_hash_table_size(leg->played) > MOST_PLAYED ||
                                              leg->visits->len > BAL_MOST_POSES || leg->wear->len > 32 * MOST_PLAYED))
            break;
        expand(leg, i);
    }
    return NULL;
}

static gboolean holds_aim(const BalMoves *moves, const BalAim *aim, int room)
{
    if (aim->thing || aim->pose >= 0)
        return room == (aim->thing ? aim->thing->room : bal_poses_get(moves->poses, aim->pose)->room);
    bal_for_each_thing (thing, moves->maze, room)
        if (thing->role == BAL_ROLE_GOAL)
            return TRUE;
    return FALSE;
}

static int *measure_distances(const BalMoves *moves, const BalAim *aim)
{
    int *distances = g_new(int, moves->poses->room_count);
    g_autofree int *order = g_new(int, moves->poses->room_count);
    int count = 0;
    for (int room = 0; room < moves->poses->room_count; room++) {
        distances[room] = holds_aim(moves, aim, room) ? 0 : NONE;
        order[count] = room;
        count += distances[room] == 0;
    }
    for (int i = 0; i < count; i++)
        for (guint way = 0; way < moves->ways_in[order[i]]->len; way++) {
            int room = g_array_index(moves->ways_in[order[i]], int, way);
            if (distances[room] == NONE) {
                distances[room] = distances[order[i]] + 1;
                order[count++] = room;
            }
        }
    return distances;
}

static GArray *find(const BalStations *stations, const BalWalk *walk, const BalAim *aim, gboolean is_careful,
                    const BalStopSign *stop)
{
    int rooms = bal_project_count_rooms(walk->original);
    BalMaze maze = *walk->maze;
    g_autofree guint8 *cells = g_memdup2(maze.cells, (gsize)rooms * maze.room_cells);
    maze.cells = cells;
    bal_maze_reset_room(&maze, walk->hero.room, walk->gone);
    g_autofree GArray **crumbling = g_new0(GArray *, rooms);
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_autofree guint8 *is_seen = g_malloc0(stations->moves->ranges->len / 8 + 1);
    g_autoptr(GHashTable) played = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GByteArray) wear = g_byte_array_new();
    g_autofree int *distances = measure_distances(stations->moves, aim);
    g_autofree Queue *queues = g_new0(Queue, rooms);
    Leg leg = {stations, stations->moves, walk,   aim,  is_careful, &maze,  crumbling,
               visits,   is_seen,         played, wear, distances,  queues, 0};
    GArray *poses = search(&leg, stop);
    for (int room = 0; room < rooms; room++) {
        g_clear_pointer(&crumbling[room], g_array_unref);
        g_clear_pointer(&queues[room].visits, g_array_unref);
    }
    return poses;
}

GArray *bal_leg_find(const BalStations *stations, const BalWalk *walk, const BalAim *aim, const BalStopSign *stop)
{
    GArray *poses = find(stations, walk, aim, TRUE, stop);
    return poses ? poses : find(stations, walk, aim, FALSE, stop);
}
