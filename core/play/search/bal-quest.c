#include "bal-quest.h"

/* Work counts stations and links that are looked at. */
enum { MOST_LAYERS = 10 * 1000, MOST_STAGES = 1000 * 1000, MOST_WORK = 400 * 1000 * 1000 };

typedef struct {
    int from, to;
} Transition;

/* A way into a stage that may not be known yet. */
typedef struct {
    int station, gone, parent, opened;
} Arrival;

/* All the stages with the same locks open and the same key shunned share their zones. */
typedef struct {
    int open_count, open, shunned;
    GArray *arrivals;
} Layer;

typedef struct {
    BalQuest *quest;
    const BalStations *stations;
    const BalMaze *maze;
    GTree *layers; /* that are yet to be searched. Locks never close, so in this order none is needed twice */
    GArray *transitions;
    guint8 *can_be_left; /* for each thing: it is a key, and some stage that has it cannot get back to it */
    int layer_count;
    gint64 work;
} Search;

/* What a zone holds. */
typedef struct {
    gboolean is_known;
    int pose, things;
    guint flags;
} Contents;

guint8 *bal_quest_spell_out(const BalQuest *quest, int gone)
{
    guint8 *bytes = g_malloc0(quest->stations->moves->maze->serials->count + 1);
    int count = 0;
    const int *serials = bal_sets_get(quest->sets, gone, &count);
    for (int i = 0; i < count; i++)
        bytes[serials[i]] = TRUE;
    return bytes;
}

/* One who shuns a key may think better of it, so that layer comes before the careful one. */
static int compare_layers(gconstpointer a, gconstpointer b, gpointer data)
{
    const Layer *one = a;
    const Layer *other = b;
    if (one->open_count != other->open_count)
        return one->open_count - other->open_count;
    return one->open != other->open ? one->open - other->open : other->shunned - one->shunned;
}

static void layer_free(gpointer layer)
{
    g_array_unref(((Layer *)layer)->arrivals);
    g_free(layer);
}

static void arrive(Search *search, int open, int shunned, Arrival arrival)
{
    Layer wanted = {.open = open, .shunned = shunned};
    bal_sets_get(search->quest->sets, open, &wanted.open_count);
    Layer *layer = g_tree_lookup(search->layers, &wanted);
    if (!layer) {
        wanted.arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
        layer = g_memdup2(&wanted, sizeof wanted);
        g_tree_insert(search->layers, layer, layer);
        search->layer_count++;
    }
    g_array_append_val(layer->arrivals, arrival);
    search->work += (int)sizeof arrival;
}

static Contents survey_zone(Search *search, const BalZones *zones, int zone)
{
    g_autoptr(GArray) things = g_array_new(FALSE, FALSE, sizeof(int));
    Contents contents = {.is_known = TRUE};
    for (int i = zones->starts[zone], last = 0; i < zones->starts[zone + 1]; i++) {
        const BalStation *station = bal_stations_get(search->stations, zones->parts.members[i]);
        if (i == zones->starts[zone] || station->flags & ~contents.flags & BAL_POSE_RESTS)
            contents.pose = station->pose;
        contents.flags |= station->flags;
        int count = 0;
        const int *touched = bal_sets_get(search->stations->sets, station->things, &count);
        g_array_append_vals(things, touched, station->things != last ? count : 0);
        last = station->things;
    }
    contents.things = bal_sets_add(search->quest->sets, things);
    return contents;
}

static int take_keys(Search *search, int gone, int things)
{
    int count = 0;
    const int *touched = bal_sets_get(search->quest->sets, things, &count);
    for (int i = 0; i < count; i++) {
        const BalThing *thing = bal_stations_get_thing(search->stations, touched[i]);
        if (thing->role == BAL_ROLE_KEY && !bal_sets_has(search->quest->sets, gone, thing->serial))
            gone = bal_sets_add_one(search->quest->sets, gone, thing->serial);
    }
    return gone;
}

typedef struct {
    int held, closed;
} Tally;

/* Counts, for each type of key, those in hand and the locks that still need one. */
static void take_stock(Search *search, int gone_set, Tally *tallies)
{
    g_autofree guint8 *gone = bal_quest_spell_out(search->quest, gone_set);
    g_autofree guint8 *is_counted = g_malloc0(search->maze->serials->count + 1);
    for (guint i = 0; i < search->maze->things->len; i++) {
        const BalThing *thing = bal_stations_get_thing(search->stations, (int)i);
        if (thing->key_type < 0 || is_counted[thing->serial])
            continue;
        is_counted[thing->serial] = TRUE;
        tallies[thing->key_type].held += !gone[thing->serial] ? 0 : thing->role == BAL_ROLE_KEY ? 1 : -1;
        tallies[thing->key_type].closed += thing->role == BAL_ROLE_LOCK && !gone[thing->serial];
    }
    search->work += search->maze->things->len;
}

static gboolean can_be_stood_on(const BalMaze *maze, const BalThing *lock)
{
    BalRect top = lock->box;
    bal_for_each_thing (part, maze, lock->room)
        top = part->serial == lock->serial && part->box.y < top.y ? part->box : top;
    BalRect above = bal_maze_find_cells(maze, (BalRect){top.x, top.y - 1, top.width, 1});
    for (int x = above.x; above.height > 0 && x < above.x + above.width; x++)
        if (!(maze->bare[bal_maze_find_index(maze, lock->room, x, above.y)] & BAL_MAZE_SOLID))
            return maze->project->play.style == BAL_STYLE_PLATFORMS;
    return FALSE;
}

static void open_lock(Search *search, const Layer *layer, const BalZones *zones, int number, int lock)
{
    BalQuestStage stage = *bal_quest_get_stage(search->quest, number);
    int serial = bal_stations_get_thing(search->stations, lock)->serial;
    int open = bal_sets_add_one(search->quest->sets, layer->open, serial);
    int gone = bal_sets_add_one(search->quest->sets, stage.gone, serial);
    int zone = zones->parts.of_node[stage.station];
    for (int i = zones->starts[zone]; i < zones->starts[zone + 1]; i++) {
        const BalStation *station = bal_stations_get(search->stations, zones->parts.members[i]);
        if (station->flags & BAL_POSE_ON_LOCK && bal_sets_has(search->stations->sets, station->things, lock))
            arrive(search, open, layer->shunned, (Arrival){zones->parts.members[i], gone, number, lock});
    }
    search->work += zones->starts[zone + 1] - zones->starts[zone];
}

/* Where there are keys for every lock of a type, and one of those locks is no step to anything, it may as well be the
 * next to open. That spares trying them in every order. */
static void open_locks(Search *search, const Layer *layer, const BalZones *zones, int number, int things)
{
    int gone = bal_quest_get_stage(search->quest, number)->gone;
    Tally tallies[BAL_MAX_OBJECT_TYPES] = {0};
    take_stock(search, gone, tallies);
    g_autoptr(GArray) locks = g_array_new(FALSE, FALSE, sizeof(int));
    int count = 0;
    const int *touched = bal_sets_get(search->quest->sets, things, &count);
    for (int i = 0; i < count; i++) {
        const BalThing *lock = bal_stations_get_thing(search->stations, touched[i]);
        if (lock->role != BAL_ROLE_LOCK || lock->key_type < 0 || tallies[lock->key_type].held == 0 ||
            bal_sets_has(search->quest->sets, gone, lock->serial))
            continue;
        if (tallies[lock->key_type].held >= tallies[lock->key_type].closed && !can_be_stood_on(search->maze, lock)) {
            open_lock(search, layer, zones, number, touched[i]);
            return;
        }
        g_array_append_val(locks, touched[i]);
    }
    for (guint i = 0; i < locks->len; i++)
        open_lock(search, layer, zones, number, g_array_index(locks, int, i));
}

static void leave_zone(Search *search, const Layer *layer, const BalZones *zones, int number)
{
    BalQuest *quest = search->quest;
    const BalQuestStage *stage = bal_quest_get_stage(quest, number);
    int zone = zones->parts.of_node[stage->station];
    gboolean is_careful = layer->shunned == BAL_NO_THING;
    for (int i = zones->starts[zone], last = zone; i < zones->starts[zone + 1]; i++) {
        int station = zones->parts.members[i];
        if (is_careful && quest->station_stages[station] == BAL_NO_STAGE)
            quest->station_stages[station] = number;
        BalEdgeRange range = g_array_index(search->stations->ranges, BalEdgeRange, station);
        for (guint32 link = range.first; link < range.first + range.count; link++) {
            int target = zones->targets[link];
            if (target >= 0 && is_careful && quest->link_stages[link] == BAL_NO_STAGE)
                quest->link_stages[link] = number;
            if (target < 0 || zones->parts.of_node[target] == zone || zones->parts.of_node[target] == last)
                continue;
            last = zones->parts.of_node[target];
            g_array_append_vals(layer->arrivals, &(Arrival){target, stage->gone, number, BAL_NO_THING}, 1);
        }
        search->work += 1 + range.count;
    }
}

static void note_keys_out_of_reach(Search *search, int gone, int things)
{
    for (guint i = 0; i < search->maze->things->len; i++) {
        const BalThing *key = bal_stations_get_thing(search->stations, (int)i);
        if (key->role == BAL_ROLE_KEY && !search->can_be_left[i])
            search->can_be_left[i] = bal_sets_has(search->quest->sets, gone, key->serial) &&
                                     !bal_sets_has(search->quest->sets, things, (int)i);
    }
    search->work += search->maze->things->len;
}

static void add_stage(Search *search, const Layer *layer, const BalZones *zones, Arrival arrival, Contents contents)
{
    int number = (int)search->quest->stages->len;
    BalQuestStage stage = {arrival.station,
                           arrival.gone,
                           layer->shunned,
                           arrival.parent,
                           arrival.opened,
                           contents.pose,
                           contents.flags,
                           .can_win = (contents.flags & BAL_POSE_ON_GOAL) != 0,
                           .can_die = arrival.station == BAL_DEATH_STATION};
    g_array_append_val(search->quest->stages, stage);
    leave_zone(search, layer, zones, number);
    if (contents.flags & BAL_POSE_ON_LOCK)
        open_locks(search, layer, zones, number, contents.things);
    if (layer->shunned != BAL_NO_THING)
        arrive(search, layer->open, BAL_NO_THING, (Arrival){arrival.station, arrival.gone, number, BAL_NO_THING});
    else if (contents.flags & BAL_POSE_RESTS)
        note_keys_out_of_reach(search, arrival.gone, contents.things);
}

static gboolean is_within_limits(const Search *search)
{
    return search->work <= MOST_WORK && search->layer_count <= MOST_LAYERS && search->quest->stages->len <= MOST_STAGES;
}

static void search_layer(Search *search, const Layer *layer)
{
    g_autofree guint8 *open = bal_quest_spell_out(search->quest, layer->open);
    g_autoptr(BalZones) zones = bal_zones_new(search->stations, open, layer->shunned);
    g_autofree Contents *contents = g_new0(Contents, zones->parts.count);
    g_autoptr(GHashTable) stages = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    search->work += search->stations->all->len + search->stations->targets->len;
    for (guint i = 0; i < layer->arrivals->len && is_within_limits(search); i++) {
        Arrival arrival = g_array_index(layer->arrivals, Arrival, i);
        int zone = zones->parts.of_node[arrival.station];
        if (!contents[zone].is_known)
            contents[zone] = survey_zone(search, zones, zone);
        arrival.gone = take_keys(search, arrival.gone, contents[zone].things);

        gint64 key = (gint64)arrival.gone << 32 | zone;
        int number = GPOINTER_TO_INT(g_hash_table_lookup(stages, &key)) - 1;
        if (number == BAL_NO_STAGE) {
            number = (int)search->quest->stages->len;
            g_hash_table_insert(stages, g_memdup2(&key, sizeof key), GINT_TO_POINTER(number + 1));
            add_stage(search, layer, zones, arrival, contents[zone]);
        }
        if (arrival.parent != BAL_NO_STAGE)
            g_array_append_vals(search->transitions, &(Transition){arrival.parent, number}, 1);
        search->work += (int)sizeof arrival;
    }
}

static void set_out(Search *search, int shunned)
{
    arrive(search, 0, shunned, (Arrival){search->stations->of_pose[0], 0, BAL_NO_STAGE, BAL_NO_THING});
}

static gboolean play(Search *search, const BalStopSign *stop)
{
    while (g_tree_nnodes(search->layers) > 0 && is_within_limits(search) && !bal_is_stopped(stop)) {
        Layer *layer = g_tree_node_key(g_tree_node_first(search->layers));
        search_layer(search, layer);
        g_tree_remove(search->layers, layer);
    }
    return is_within_limits(search) && !bal_is_stopped(stop);
}

static void look_ahead(const Search *search)
{
    for (gboolean has_changed = TRUE; has_changed;) {
        has_changed = FALSE;
        for (guint i = search->transitions->len; i-- > 0;) {
            Transition transition = g_array_index(search->transitions, Transition, i);
            BalQuestStage *from = bal_quest_get_stage(search->quest, transition.from);
            const BalQuestStage *to = bal_quest_get_stage(search->quest, transition.to);
            has_changed |= (to->can_win && !from->can_win) || (to->can_die && !from->can_die);
            from->can_win |= to->can_win;
            from->can_die |= to->can_die;
        }
    }
}

/* A death only takes the hero back to where it entered the room, so a place that leads to nothing else is no dead end,
 * unless a room is entered there. Only the first stage past the point of no return is told of. */
static void find_dead_ends(const Search *search)
{
    const BalQuest *quest = search->quest;
    g_autofree guint8 *is_past = g_malloc0(quest->stages->len);
    for (guint number = 0; number < quest->stages->len; number++) {
        const BalQuestStage *stage = bal_quest_get_stage(quest, (int)number);
        if (stage->can_win || stage->parent == BAL_NO_STAGE)
            continue;
        gboolean is_dead_end = stage->flags & BAL_POSE_ENTERS || (stage->flags & BAL_POSE_RESTS && !stage->can_die) ||
                               (stage->opened != BAL_NO_THING && stage->flags & BAL_POSE_RESTS &&
                                bal_quest_get_stage(quest, stage->parent)->can_win);
        gboolean is_afterthought = stage->shunned != bal_quest_get_stage(quest, stage->parent)->shunned;
        is_past[number] = is_past[stage->parent] || is_dead_end || is_afterthought;
        if (is_dead_end && !is_past[stage->parent] && !is_afterthought)
            g_array_append_vals(quest->dead_ends, &(int){(int)number}, 1);
    }
}

static int *new_stage_numbers(guint count)
{
    int *numbers = g_new(int, count + 1);
    for (guint i = 0; i < count; i++)
        numbers[i] = BAL_NO_STAGE;
    return numbers;
}

static gboolean search_all(Search *search, const BalStopSign *stop)
{
    const BalStations *stations = search->stations;
    set_out(search, BAL_NO_THING);
    if (!play(search, stop))
        return FALSE;
    look_ahead(search);
    if (!bal_quest_get_stage(search->quest, 0)->can_win)
        return TRUE;

    const BalStation *start = bal_stations_get(stations, stations->of_pose[0]);
    for (int key = 0; key < (int)search->maze->things->len; key++)
        if (search->can_be_left[key] && !bal_sets_has(stations->sets, start->things, key))
            set_out(search, key);
    if (!play(search, stop))
        return FALSE;
    look_ahead(search);
    find_dead_ends(search);
    return TRUE;
}

BalQuest *bal_quest_new(const BalStations *stations, const BalStopSign *stop)
{
    BalQuest *quest = g_new(BalQuest, 1);
    *quest = (BalQuest){
        .stations = stations,
        .stages = g_array_new(FALSE, FALSE, sizeof(BalQuestStage)),
        .sets = bal_sets_new(),
        .station_stages = new_stage_numbers(stations->all->len),
        .link_stages = new_stage_numbers(stations->targets->len),
        .dead_ends = g_array_new(FALSE, FALSE, sizeof(int)),
    };
    const BalMaze *maze = stations->moves->maze;
    g_autoptr(GTree) layers = g_tree_new_full(compare_layers, NULL, layer_free, NULL);
    g_autoptr(GArray) transitions = g_array_new(FALSE, FALSE, sizeof(Transition));
    g_autofree guint8 *can_be_left = g_malloc0(maze->things->len + 1);
    if (!search_all(&(Search){quest, stations, maze, layers, transitions, can_be_left, 0, 0}, stop)) {
        g_clear_pointer(&quest, bal_quest_free);
    }
    return quest;
}

void bal_quest_free(BalQuest *quest)
{
    g_array_unref(quest->stages);
    bal_sets_free(quest->sets);
    g_free(quest->station_stages);
    g_free(quest->link_stages);
    g_array_unref(quest->dead_ends);
    g_free(quest);
}

/* The first stage in which a station's guard lets the hero by. */
static int find_guard_stage(const BalQuest *quest, GHashTable *known, int station, int guard)
{
    const BalStations *stations = quest->stations;
    gint64 key = (gint64)guard << 32 | station;
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(known, &key, NULL, &found))
        return GPOINTER_TO_INT(found);
    BalEdgeRange range = g_array_index(stations->ranges, BalEdgeRange, station);
    guint32 link = range.first;
    while (g_array_index(stations->guards, int, link) != guard)
        link++;
    g_hash_table_insert(known, g_memdup2(&key, sizeof key), GINT_TO_POINTER(quest->link_stages[link]));
    return quest->link_stages[link];
}

int *bal_quest_find_pose_stages(const BalQuest *quest)
{
    const BalMoves *moves = quest->stations->moves;
    const int *of_pose = quest->stations->of_pose;
    BalGraph graph = bal_moves_get_graph(moves);
    int *stages = new_stage_numbers(graph.count);
    g_autofree int *pending = g_new(int, graph.count);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    stages[0] = pending[0] = 0;
    for (int count = 1; count > 0;) {
        int pose = pending[--count];
        BalEdgeRange range = graph.ranges[pose];
        for (guint32 edge = range.first; edge < range.first + range.count; edge++) {
            BalGuardedMove move = bal_moves_read(moves, graph.targets[edge]);
            if (stages[move.target] != BAL_NO_STAGE)
                continue;
            int stage = move.guard ? find_guard_stage(quest, known, of_pose[pose], move.guard) : stages[pose];
            if (stage == BAL_NO_STAGE)
                continue;
            /* A station that stands for many ways in may have been reached by another of them first. */
            gboolean is_sure = of_pose[move.target] != BAL_NO_STATION &&
                               bal_stations_get(quest->stations, of_pose[move.target])->flags & BAL_POSE_RESTS;
            stages[move.target] = is_sure ? quest->station_stages[of_pose[move.target]] : stage;
            pending[count++] = move.target;
        }
    }
    return stages;
}
