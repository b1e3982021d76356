#include "bal-moves.h"

enum { DEATH = -1, LEFT_OUT = -2, POSES_BETWEEN_LOOKS = 1024, MOST_TARGETS = 5 * BAL_MOST_POSES, MOST_OUTCOMES = 64 };

/* A lock, or a cell that crumbles, as the step in hand takes it. */
typedef struct {
    const BalThing *lock; /* or NULL */
    int cell;
    gboolean is_open;
    gboolean is_certain; /* the hero is inside it */
} Gate;

typedef struct {
    int target; /* or DEATH */
    int guard;
} Outcome;

typedef struct {
    GArray *pending; /* poses whose moves are yet to be found */
    GArray *waiting; /* those that met a tile which was not known to crumble */
    gboolean is_listed;
    gboolean has_ladders;
    gboolean has_doors;
    gboolean is_exact;
} Room;

typedef struct BalMoveFinder {
    BalMoves *moves;
    BalMaze *maze;
    Room *rooms;
    GQueue busy_rooms;
    GHashTable *locks; /* the BalThing on each cell that has one */
    guint8 *is_worn;   /* for each cell: the hero can stand on it */
    gboolean has_worn_more;

    /* Of the pose in hand. */
    int number;
    BalHero hero;
    gboolean is_calm; /* no step from it can end on anything deadly, a door or a teleport */
    gboolean must_wait;
    GArray *gates;
    GArray *literals;
    Outcome outcomes[MOST_OUTCOMES];
    int outcome_count;
} Builder;

static guint8 find_touches(const BalMaze *maze, const BalHero *hero)
{
    static const guint8 flags[BAL_ROLE_COUNT] = {
        [BAL_ROLE_KEY] = BAL_POSE_ON_KEY, [BAL_ROLE_LOCK] = BAL_POSE_ON_LOCK, [BAL_ROLE_GOAL] = BAL_POSE_ON_GOAL};
    guint8 touches = 0;
    bal_for_each_thing (thing, maze, hero->room)
        if (flags[thing->role] && bal_hero_touches_thing(hero, thing))
            touches |= flags[thing->role];
    return touches;
}

static void put_off(Builder *builder, int room_number, int pose)
{
    Room *room = &builder->rooms[room_number];
    g_array_append_val(room->pending, pose);
    if (!room->is_listed)
        g_queue_push_tail(&builder->busy_rooms, room);
    room->is_listed = TRUE;
}

static int number_pose(Builder *builder, const BalHero *hero, BalPose pose)
{
    BalMoves *moves = builder->moves;
    int number = bal_poses_add(moves->poses, pose);
    if (number < (int)moves->ranges->len)
        return number;
    g_array_append_vals(moves->ranges, &(BalEdgeRange){0}, 1);
    bal_poses_get(moves->poses, number)->flags = find_touches(builder->maze, hero);
    if (pose.phase == BAL_PHASE_DEPARTING)
        return number;
    put_off(builder, pose.room, number);
    return number;
}

static int number_entry(Builder *builder, const BalHero *hero)
{
    int number = number_pose(builder, hero, bal_hero_get_pose(hero, builder->moves->poses));
    bal_poses_get(builder->moves->poses, number)->flags |= BAL_POSE_ENTERS;
    GArray *rooms = builder->moves->ways_in[hero->room];
    guint known = 0;
    while (known < rooms->len && g_array_index(rooms, int, known) != builder->hero.room)
        known++;
    if (known == rooms->len)
        g_array_append_val(rooms, builder->hero.room);
    return number;
}

static gboolean takes_key(const Builder *builder, int from, int to)
{
    const BalPoses *poses = builder->moves->poses;
    if (!(bal_poses_get(poses, to)->flags & BAL_POSE_ON_KEY))
        return FALSE;
    BalHero before = bal_pose_get_hero(*bal_poses_get(poses, from), builder->maze);
    BalHero after = bal_pose_get_hero(*bal_poses_get(poses, to), builder->maze);
    bal_for_each_thing (thing, builder->maze, after.room)
        if (thing->role == BAL_ROLE_KEY && bal_hero_touches_thing(&after, thing) &&
            (before.room != after.room || !bal_hero_touches_thing(&before, thing)))
            return TRUE;
    return FALSE;
}

static void append_move(Builder *builder, int from, Outcome outcome)
{
    BalMoves *moves = builder->moves;
    int item = outcome.target;
    if (outcome.guard || takes_key(builder, from, outcome.target)) {
        item = ~(int)moves->guarded->len;
        g_array_append_vals(moves->guarded, &(BalGuardedMove){outcome.target, outcome.guard}, 1);
    }
    g_array_append_val(moves->targets, item);
}

/* The place of a door is a pose of its own, since what lies there is taken before the hero leaves. */
static int number_departure(Builder *builder, const BalHero *hero, BalSpot arrival)
{
    BalMoves *moves = builder->moves;
    int number = number_pose(builder, hero, (BalPose){hero->room, hero->at.x, hero->at.y, BAL_PHASE_DEPARTING, 0});
    if (g_array_index(moves->ranges, BalEdgeRange, number).count == 0 &&
        !(bal_poses_get(moves->poses, number)->flags & BAL_POSE_ON_GOAL)) {
        BalHero arrived = bal_hero_at(builder->maze, arrival);
        int target = number_entry(builder, &arrived);
        g_array_index(moves->ranges, BalEdgeRange, number) = (BalEdgeRange){moves->targets->len, 1};
        append_move(builder, number, (Outcome){target, 0});
    }
    return number;
}

/* Only a ladder holds the hero between two rows of cells. The first outcome is that of holding no key. */
static gboolean leaves_ladder_between_rows(const Builder *builder, const BalHero *after)
{
    const BalHero *before = &builder->hero;
    gboolean rests = builder->outcome_count > 0 && builder->outcomes[0].target == builder->number;
    return (before->at.y + before->size.y) % BAL_CHAR_SIZE != 0 &&
           (after->rising > before->rising || (rests && after->falling));
}

static int take_step(Builder *builder, guint keys)
{
    BalHero hero = builder->hero;
    BalSpot arrival;
    bal_hero_step(&hero, builder->maze, keys);
    gboolean is_calm = builder->is_calm && !hero.has_crossed;
    if (!is_calm && bal_hero_is_on_deadly_tile(&hero, builder->maze))
        return DEATH;
    if (!builder->rooms[builder->hero.room].is_exact && leaves_ladder_between_rows(builder, &hero)) {
        builder->moves->is_rough = TRUE;
        bal_poses_get(builder->moves->poses, builder->number)->flags |= BAL_POSE_IS_ROUGH;
        return LEFT_OUT;
    }
    if (hero.has_crossed)
        return number_entry(builder, &hero);
    if (!is_calm && bal_hero_departs(&builder->hero, &hero, builder->maze, &arrival))
        return number_departure(builder, &hero, arrival);
    return number_pose(builder, &hero, bal_hero_get_pose(&hero, builder->moves->poses));
}

static void set_gate(const Builder *builder, Gate *gate, gboolean is_open)
{
    BalMaze *maze = builder->maze;
    gate->is_open = is_open;
    if (!gate->lock) {
        maze->cells[gate->cell] = is_open ? 0 : maze->bare[gate->cell] | BAL_MAZE_WATCHED;
        return;
    }
    bal_for_each_thing (part, maze, gate->lock->room) {
        BalRect cells = part->serial == gate->lock->serial ? bal_maze_find_cells(maze, part->box) : (BalRect){0};
        for (int i = 0; i < cells.width * cells.height; i++) {
            int cell = bal_maze_find_index(maze, part->room, cells.x + i % cells.width, cells.y + i / cells.width);
            maze->cells[cell] = is_open ? maze->bare[cell] : BAL_MAZE_SOLID | BAL_MAZE_WATCHED;
        }
    }
}

/* Returns the gate of a watched cell, closed, unless it is in the list already or cannot open. */
static Gate *add_gate(Builder *builder, int cell)
{
    const BalThing *lock = g_hash_table_lookup(builder->locks, GINT_TO_POINTER(cell));
    for (guint i = 0; i < builder->gates->len; i++) {
        const Gate *gate = &g_array_index(builder->gates, Gate, i);
        if (lock ? gate->lock && gate->lock->serial == lock->serial : gate->cell == cell)
            return NULL;
    }
    /* Entering a room mends its tiles. */
    gboolean is_here = cell / builder->maze->room_cells == builder->hero.room;
    if (!lock && !(is_here && builder->is_worn[cell])) {
        builder->must_wait |= is_here;
        return NULL;
    }
    g_array_append_vals(builder->gates, &(Gate){.lock = lock, .cell = cell}, 1);
    return &g_array_index(builder->gates, Gate, builder->gates->len - 1);
}

static int make_guard(Builder *builder)
{
    if (builder->gates->len == 0)
        return 0;
    g_array_set_size(builder->literals, 0);
    for (guint i = 0; i < builder->gates->len; i++) {
        const Gate *gate = &g_array_index(builder->gates, Gate, i);
        if (gate->lock && !gate->is_certain)
            g_array_append_vals(builder->literals, &(int){2 * gate->lock->serial + gate->is_open}, 1);
    }
    return builder->literals->len ? bal_sets_add(builder->moves->guards, builder->literals) : 0;
}

static void add_outcome(Builder *builder, Outcome outcome)
{
    for (int i = 0; i < builder->outcome_count; i++) {
        Outcome *known = &builder->outcomes[i];
        if (known->target == outcome.target && (known->guard == outcome.guard || !known->guard || !outcome.guard)) {
            known->guard = MIN(known->guard, outcome.guard);
            return;
        }
    }
    if (builder->outcome_count < MOST_OUTCOMES)
        builder->outcomes[builder->outcome_count++] = outcome;
}

/* Takes the step with the gates as they stand, and then again with each gate open that had a say in it. Returns whether
 * some result has the hero on its feet, from where it might have jumped. */
static gboolean try_keys(Builder *builder, guint keys)
{
    GArray *watched = builder->maze->watched;
    guint known = builder->gates->len;
    int target = take_step(builder, keys);
    for (guint i = 0; i < watched->len; i++)
        add_gate(builder, g_array_index(watched, int, i));
    if (watched->len)
        g_array_set_size(watched, 0);
    if (target != LEFT_OUT)
        add_outcome(builder, (Outcome){target, make_guard(builder)});

    int phase = target < 0 ? 0 : bal_poses_get(builder->moves->poses, target)->phase;
    gboolean may_stand = phase == 0 || phase == BAL_PHASE_DEPARTING;
    for (guint last = builder->gates->len; last-- > known;) {
        set_gate(builder, &g_array_index(builder->gates, Gate, last), TRUE);
        may_stand |= try_keys(builder, keys);
        set_gate(builder, &g_array_index(builder->gates, Gate, last), FALSE);
        g_array_set_size(builder->gates, last);
    }
    return may_stand;
}

/* Keys are tried only where they can do something new. */
static void try_on_platforms(Builder *builder)
{
    static const guint ways[] = {0, BAL_KEY(BAL_LEFT), BAL_KEY(BAL_RIGHT)};
    const BalMaze *maze = builder->maze;
    const BalHero *hero = &builder->hero;
    int speed = maze->project->play.speed;
    BalRect near = {hero->at.x - speed, hero->at.y, hero->size.x + 2 * speed, hero->size.y + BAL_CHAR_SIZE};
    gboolean may_climb = hero->at.x < speed || hero->at.x > maze->last.x - speed ||
                         (builder->rooms[hero->room].has_ladders &&
                          bal_maze_sum(maze, hero->room, near) & (BAL_MAZE_LADDER | BAL_MAZE_WATCHED));
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        if (try_keys(builder, ways[i]))
            try_keys(builder, ways[i] | BAL_KEY_JUMP);
        if (may_climb) {
            try_keys(builder, ways[i] | BAL_KEY(BAL_UP));
            try_keys(builder, ways[i] | BAL_KEY(BAL_DOWN));
        }
    }
}

/* In the open, two keys together only do in one step what they would in two. */
static void try_from_above(Builder *builder)
{
    const BalMaze *maze = builder->maze;
    const guint8 *sets = NULL;
    int count = bal_list_key_sets(BAL_STYLE_FROM_ABOVE, &sets);
    BalRect near = bal_rect_grow(bal_hero_get_box(&builder->hero), maze->project->play.speed + 1);
    gboolean is_in_the_open = !bal_maze_sum(maze, builder->hero.room, near);
    add_outcome(builder, (Outcome){builder->number, 0});
    for (int i = 1; i < (is_in_the_open ? 1 + BAL_DIRECTION_COUNT : count); i++)
        try_keys(builder, sets[i]);
}

static void note_surroundings(Builder *builder)
{
    const BalMaze *maze = builder->maze;
    const BalHero *hero = &builder->hero;
    guint near = bal_maze_sum(maze, hero->room, bal_rect_grow(bal_hero_get_box(hero), maze->stride));
    builder->is_calm =
        !builder->rooms[hero->room].has_doors && !(near & (BAL_MAZE_DEADLY | BAL_MAZE_TELEPORT | BAL_MAZE_WATCHED));
    if (!(near & BAL_MAZE_WATCHED))
        return;
    BalRect feet = bal_hero_find_footing(hero, maze);
    for (int x = feet.x; feet.height > 0 && x < feet.x + feet.width; x++) {
        int cell = bal_maze_find_index(maze, hero->room, x, feet.y);
        builder->has_worn_more |= maze->bare[cell] & BAL_MAZE_CRUMBLES && !builder->is_worn[cell];
        builder->is_worn[cell] = TRUE;
    }
    BalRect inside = bal_maze_find_cells(maze, bal_hero_get_box(hero));
    for (int i = 0; i < inside.width * inside.height; i++) {
        int cell = bal_maze_find_index(maze, hero->room, inside.x + i % inside.width, inside.y + i / inside.width);
        Gate *gate =
            maze->cells[cell] & BAL_MAZE_WATCHED && maze->cells[cell] & BAL_MAZE_SOLID ? add_gate(builder, cell) : NULL;
        if (gate) {
            gate->is_certain = TRUE;
            set_gate(builder, gate, TRUE);
        }
    }
}

static void find_moves(Builder *builder, int number)
{
    BalMoves *moves = builder->moves;
    if (bal_poses_get(moves->poses, number)->flags & BAL_POSE_ON_GOAL)
        return;
    builder->number = number;
    builder->hero = bal_pose_get_hero(*bal_poses_get(moves->poses, number), builder->maze);
    builder->must_wait = FALSE;
    builder->outcome_count = 0;
    note_surroundings(builder);
    if (builder->maze->project->play.style == BAL_STYLE_PLATFORMS)
        try_on_platforms(builder);
    else
        try_from_above(builder);
    for (guint last = builder->gates->len; last-- > 0; g_array_set_size(builder->gates, last))
        set_gate(builder, &g_array_index(builder->gates, Gate, last), FALSE);

    guint32 first = moves->targets->len;
    for (int i = 0; i < builder->outcome_count; i++) {
        Outcome outcome = builder->outcomes[i];
        if (outcome.target == DEATH || outcome.target == number)
            bal_poses_get(moves->poses, number)->flags |= outcome.target == DEATH ? BAL_POSE_DIES : BAL_POSE_RESTS;
        else
            append_move(builder, number, outcome);
    }
    g_array_index(moves->ranges, BalEdgeRange, number) = (BalEdgeRange){first, moves->targets->len - first};
    if (builder->must_wait)
        g_array_append_val(builder->rooms[builder->hero.room].waiting, number);
}

/* From above, what crumbles is no obstacle, except to entering the room. */
static void clear_away(const Builder *builder, int room, gboolean is_gone)
{
    BalMaze *maze = builder->maze;
    for (int cell = room * maze->room_cells; cell < (room + 1) * maze->room_cells; cell++)
        if (maze->bare[cell] & BAL_MAZE_CRUMBLES && maze->bare[cell] & (BAL_MAZE_SOLID | BAL_MAZE_DEADLY) &&
            !(maze->cells[cell] & BAL_MAZE_WATCHED))
            maze->cells[cell] = is_gone ? 0 : maze->bare[cell];
}

static gboolean explore_room(Builder *builder, Room *room, const BalStopSign *stop)
{
    const BalMoves *moves = builder->moves;
    for (guint i = 0; i < room->pending->len; i++) {
        if (i % POSES_BETWEEN_LOOKS == 0 &&
            (bal_is_stopped(stop) || moves->ranges->len > BAL_MOST_POSES || moves->targets->len > MOST_TARGETS))
            return FALSE;
        find_moves(builder, g_array_index(room->pending, int, i));
        if (i + 1 == room->pending->len && builder->has_worn_more) {
            g_array_append_vals(room->pending, room->waiting->data, room->waiting->len);
            g_array_set_size(room->waiting, 0);
            builder->has_worn_more = FALSE;
        }
    }
    g_free(g_array_steal(room->pending, NULL));
    room->is_listed = FALSE;
    return TRUE;
}

static void watch_room(Builder *builder, int number)
{
    BalMaze *maze = builder->maze;
    Room *room = &builder->rooms[number];
    room->pending = g_array_new(FALSE, FALSE, sizeof(int));
    room->waiting = g_array_new(FALSE, FALSE, sizeof(int));
    for (int cell = number * maze->room_cells; cell < (number + 1) * maze->room_cells; cell++) {
        room->has_ladders |= (maze->bare[cell] & BAL_MAZE_LADDER) != 0;
        if (maze->cells[cell] & BAL_MAZE_CRUMBLES && maze->project->play.style == BAL_STYLE_PLATFORMS)
            maze->cells[cell] |= BAL_MAZE_WATCHED;
    }
    bal_for_each_thing (thing, maze, number) {
        room->has_doors |= thing->role == BAL_ROLE_DOOR;
        BalRect cells = thing->role == BAL_ROLE_LOCK ? bal_maze_find_cells(maze, thing->box) : (BalRect){0};
        for (int i = 0; i < cells.width * cells.height; i++) {
            int cell = bal_maze_find_index(maze, number, cells.x + i % cells.width, cells.y + i / cells.width);
            maze->cells[cell] |= BAL_MAZE_WATCHED;
            g_hash_table_insert(builder->locks, GINT_TO_POINTER(cell), (gpointer)thing);
        }
    }
}

static gboolean explore(Builder *builder, const BalStopSign *stop)
{
    gboolean is_from_above = builder->maze->project->play.style == BAL_STYLE_FROM_ABOVE;
    gboolean is_whole = TRUE;
    for (Room *room = NULL; is_whole && (room = g_queue_pop_head(&builder->busy_rooms));) {
        if (is_from_above)
            clear_away(builder, (int)(room - builder->rooms), TRUE);
        is_whole = explore_room(builder, room, stop);
        if (is_from_above)
            clear_away(builder, (int)(room - builder->rooms), FALSE);
    }
    return is_whole;
}

static Builder *builder_new(BalMoves *moves)
{
    BalMaze *maze = moves->maze;
    int count = bal_project_count_rooms(maze->project);
    Builder *builder = g_new(Builder, 1);
    *builder = (Builder){
        .moves = moves,
        .maze = maze,
        .rooms = g_new0(Room, count),
        .locks = g_hash_table_new(NULL, NULL),
        .is_worn = g_malloc0_n(count, maze->room_cells),
        .gates = g_array_new(FALSE, FALSE, sizeof(Gate)),
        .literals = g_array_new(FALSE, FALSE, sizeof(int)),
    };
    for (int number = 0; number < count; number++)
        watch_room(builder, number);
    return builder;
}

static void builder_free(Builder *builder)
{
    for (int number = 0; number < bal_project_count_rooms(builder->maze->project); number++) {
        g_array_unref(builder->rooms[number].pending);
        g_array_unref(builder->rooms[number].waiting);
    }
    g_queue_clear(&builder->busy_rooms);
    g_free(builder->rooms);
    g_hash_table_unref(builder->locks);
    g_free(builder->is_worn);
    g_array_unref(builder->gates);
    g_array_unref(builder->literals);
    g_free(builder);
}

BalMoves *bal_moves_new(const BalProject *project, const BalStopSign *stop)
{
    BalMoves *moves = g_new(BalMoves, 1);
    *moves = (BalMoves){
        .maze = bal_maze_new(project),
        .poses = bal_poses_new(project),
        .ranges = g_array_new(FALSE, FALSE, sizeof(BalEdgeRange)),
        .targets = g_array_new(FALSE, FALSE, sizeof(int)),
        .guarded = g_array_new(FALSE, FALSE, sizeof(BalGuardedMove)),
        .guards = bal_sets_new(),
        .ways_in = g_new(GArray *, bal_project_count_rooms(project)),
    };
    for (int room = 0; room < bal_project_count_rooms(project); room++)
        moves->ways_in[room] = g_array_new(FALSE, FALSE, sizeof(int));
    moves->finder = builder_new(moves);
    BalSpot start = {bal_world_room_with_id(moves->maze->world, project->start_room), project->play.start};
    BalHero hero = bal_hero_at(moves->maze, bal_maze_settle(moves->maze, start));
    moves->finder->hero = hero;
    number_entry(moves->finder, &hero);
    if (!explore(moves->finder, stop)) {
        g_clear_pointer(&moves, bal_moves_free);
    }
    return moves;
}

gboolean bal_moves_refine(BalMoves *moves, const guint8 *is_exact, const BalStopSign *stop)
{
    for (int room = 0; room < moves->poses->room_count; room++)
        moves->finder->rooms[room].is_exact = is_exact[room];
    for (int number = 0; number < (int)moves->ranges->len; number++) {
        const BalPose *pose = bal_poses_get(moves->poses, number);
        if (is_exact[pose->room] && pose->flags & BAL_POSE_IS_ROUGH)
            put_off(moves->finder, pose->room, number);
    }
    return explore(moves->finder, stop);
}

void bal_moves_free(BalMoves *moves)
{
    for (int room = 0; room < moves->poses->room_count; room++)
        g_array_unref(moves->ways_in[room]);
    g_free(moves->ways_in);
    builder_free(moves->finder);
    bal_maze_free(moves->maze);
    bal_poses_free(moves->poses);
    g_array_unref(moves->ranges);
    g_array_unref(moves->targets);
    g_array_unref(moves->guarded);
    bal_sets_free(moves->guards);
    g_free(moves);
}

gboolean bal_moves_allow(const BalMoves *moves, int guard, const guint8 *gone)
{
    int count = 0;
    const int *literals = guard ? bal_sets_get(moves->guards, guard, &count) : NULL;
    for (int i = 0; i < count; i++)
        if (gone[literals[i] / 2] != literals[i] % 2)
            return FALSE;
    return TRUE;
}
