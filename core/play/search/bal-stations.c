#include "bal-stations.h"

enum { RECENT = 8, TOUCHES = BAL_POSE_ON_KEY | BAL_POSE_ON_LOCK | BAL_POSE_ON_GOAL };

typedef struct {
    int station;
    int next; /* the set of stations that it leads to freely */
    guint first_guarded, guarded_count;
} Exits;

/* Parts are met after all those that they lead to freely. */
typedef struct {
    BalStations *stations;
    BalGraph graph;
    BalGraphParts parts;
    int *outlook;        /* for each part, the set of the first stations that it comes to: itself, if it is one */
    int death;           /* the set of that station alone */
    GArray *exits;       /* of each station */
    GArray *guarded;     /* of BalGuardedMove */
    GHashTable *entries; /* the station that stands for all which enter a room in the air and have one outlook */
    GArray *next, *members;
} Condenser;

/* It looks only at the last few, and leaves other repeats to the sets. */
static void add_once(GArray *numbers, int number)
{
    for (guint i = numbers->len; i-- > 0 && i + RECENT > numbers->len;)
        if (g_array_index(numbers, int, i) == number)
            return;
    g_array_append_val(numbers, number);
}

static void add_members(GArray *members, const BalSets *sets, int set)
{
    int count = 0;
    const int *added = bal_sets_get(sets, set, &count);
    g_array_append_vals(members, added, count);
}

static int join_next(Condenser *condenser)
{
    if (condenser->next->len == 1)
        return g_array_index(condenser->next, int, 0);
    g_array_set_size(condenser->members, 0);
    for (guint i = 0; i < condenser->next->len; i++)
        add_members(condenser->members, condenser->stations->sets, g_array_index(condenser->next, int, i));
    return bal_sets_add(condenser->stations->sets, condenser->members);
}

static int list_things(Condenser *condenser, const int *poses, int count)
{
    const BalMoves *moves = condenser->stations->moves;
    g_array_set_size(condenser->members, 0);
    for (int i = 0; i < count; i++) {
        BalPose pose = *bal_poses_get(moves->poses, poses[i]);
        if (!(pose.flags & TOUCHES))
            continue;
        BalHero hero = bal_pose_get_hero(pose, moves->maze);
        bal_for_each_thing (thing, moves->maze, pose.room)
            if (thing->role != BAL_ROLE_PRIZE && thing->role != BAL_ROLE_DOOR && bal_hero_touches_thing(&hero, thing))
                add_once(condenser->members, (int)(thing - bal_stations_get_thing(condenser->stations, 0)));
    }
    return bal_sets_add(condenser->stations->sets, condenser->members);
}

/* Sums the flags of a part's poses, and gathers where they lead. */
static BalStation survey(Condenser *condenser, int part, const int *poses, int count)
{
    const BalMoves *moves = condenser->stations->moves;
    BalStation station = {.pose = poses[0]};
    g_array_set_size(condenser->next, 0);
    for (int i = 0; i < count; i++) {
        guint flags = bal_poses_get(moves->poses, poses[i])->flags;
        station.pose = flags & ~station.flags & BAL_POSE_RESTS ? poses[i] : station.pose;
        station.flags |= flags;
        BalEdgeRange range = condenser->graph.ranges[poses[i]];
        for (guint32 edge = range.first; edge < range.first + range.count; edge++) {
            int target = condenser->graph.targets[edge];
            if (target < 0)
                g_array_append_val(condenser->guarded, g_array_index(moves->guarded, BalGuardedMove, ~target));
            else if (condenser->parts.of_node[target] != part)
                add_once(condenser->next, condenser->outlook[condenser->parts.of_node[target]]);
        }
    }
    if (station.flags & BAL_POSE_DIES)
        add_once(condenser->next, condenser->death);
    station.flags |= count > 1 ? BAL_POSE_RESTS : 0;
    return station;
}

static int add_station(Condenser *condenser, BalStation station, Exits exits)
{
    exits.station = (int)condenser->stations->all->len;
    g_array_append_val(condenser->stations->all, station);
    g_array_append_val(condenser->exits, exits);
    return bal_sets_add_one(condenser->stations->sets, 0, exits.station);
}

/* Returns whether the part is a station. */
static gboolean condense(Condenser *condenser, int part, const int *poses, int count)
{
    Exits exits = {.first_guarded = condenser->guarded->len};
    BalStation station = survey(condenser, part, poses, count);
    exits.guarded_count = condenser->guarded->len - exits.first_guarded;
    exits.next = condenser->outlook[part] = join_next(condenser);
    gboolean is_passed = !(station.flags & (TOUCHES | BAL_POSE_RESTS)) && exits.guarded_count == 0;
    if (is_passed && !(station.flags & BAL_POSE_ENTERS))
        return FALSE;

    gint64 entry = (gint64)bal_poses_get(condenser->stations->moves->poses, poses[0])->room << 32 | exits.next;
    int twin = is_passed ? GPOINTER_TO_INT(g_hash_table_lookup(condenser->entries, &entry)) : 0;
    station.things = station.flags & TOUCHES ? list_things(condenser, poses, count) : 0;
    condenser->outlook[part] = twin ? twin : add_station(condenser, station, exits);
    if (is_passed && !twin)
        g_hash_table_insert(condenser->entries, g_memdup2(&entry, sizeof entry),
                            GINT_TO_POINTER(condenser->outlook[part]));
    return TRUE;
}

static void add_links(BalStations *stations, GHashTable *known, int set, int guard)
{
    int count = 0;
    const int *targets = bal_sets_get(stations->sets, set, &count);
    for (int i = 0; i < count; i++) {
        gint64 link = (gint64)guard << 32 | targets[i];
        if (g_hash_table_contains(known, &link))
            continue;
        g_hash_table_add(known, g_memdup2(&link, sizeof link));
        g_array_append_val(stations->targets, targets[i]);
        g_array_append_val(stations->guards, guard);
    }
}

static void link_stations(const Condenser *condenser)
{
    BalStations *stations = condenser->stations;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint number = 0; number < condenser->exits->len; number++) {
        const Exits *exits = &g_array_index(condenser->exits, Exits, number);
        guint32 first = stations->targets->len;
        g_hash_table_remove_all(known);
        add_links(stations, known, exits->next, 0);
        for (guint i = 0; i < exits->guarded_count; i++) {
            BalGuardedMove move = g_array_index(condenser->guarded, BalGuardedMove, exits->first_guarded + i);
            add_links(stations, known, condenser->outlook[condenser->parts.of_node[move.target]], move.guard);
        }
        g_array_append_vals(stations->ranges, &(BalEdgeRange){first, stations->targets->len - first}, 1);
    }
}

BalStations *bal_stations_new(const BalMoves *moves)
{
    BalStations *stations = g_new(BalStations, 1);
    *stations = (BalStations){
        .moves = moves,
        .all = g_array_new(FALSE, FALSE, sizeof(BalStation)),
        .ranges = g_array_new(FALSE, FALSE, sizeof(BalEdgeRange)),
        .targets = g_array_new(FALSE, FALSE, sizeof(int)),
        .guards = g_array_new(FALSE, FALSE, sizeof(int)),
        .sets = bal_sets_new(),
    };
    BalGraph graph = bal_moves_get_graph(moves);
    g_auto(BalGraphParts) parts = bal_graph_find_parts(&graph);
    g_autofree int *outlook = g_new0(int, parts.count);
    g_autofree guint8 *is_station = g_malloc0(parts.count);
    g_autoptr(GArray) exits = g_array_new(FALSE, FALSE, sizeof(Exits));
    g_autoptr(GArray) guarded = g_array_new(FALSE, FALSE, sizeof(BalGuardedMove));
    g_autoptr(GHashTable) entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) next = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(int));
    Condenser condenser = {stations, graph, parts, outlook, 0, exits, guarded, entries, next, members};
    condenser.death = add_station(&condenser, (BalStation){.flags = BAL_POSE_DIES}, (Exits){0});
    for (int part = 0, first = 0, end = 0; part < parts.count; part++, first = end) {
        while (end < graph.count && parts.of_node[parts.members[end]] == part)
            end++;
        is_station[part] = condense(&condenser, part, parts.members + first, end - first);
    }
    link_stations(&condenser);

    stations->of_pose = g_steal_pointer(&parts.of_node);
    for (int pose = 0, count = 0; pose < graph.count; pose++) {
        int part = stations->of_pose[pose];
        stations->of_pose[pose] =
            is_station[part] ? *bal_sets_get(stations->sets, outlook[part], &count) : BAL_NO_STATION;
    }
    return stations;
}

void bal_stations_free(BalStations *stations)
{
    g_array_unref(stations->all);
    g_array_unref(stations->ranges);
    g_array_unref(stations->targets);
    g_array_unref(stations->guards);
    bal_sets_free(stations->sets);
    g_free(stations->of_pose);
    g_free(stations);
}
