/* What the demo's rules read: each room's actors as they start, the jump, and where teleports lead. */
#include "bal-cast-edits.h"
#include "bal-demo-private.h"
#include "bal-walk.h"

/* An actor's record. What comes before TICK is loaded from a table. Each y must follow its x. SPRITE is the address
 * of its entry or, with everything packed, its number and whether it saves what it covers. */
static const BalSpan actor_parts[] = {
    {"X", 1},          {"Y", 1},         {"SPAN_X", 1},    {"SPAN_Y", 1}, {"FACING", 1},
    {"IS_VISIBLE", 1}, {"TYPE", 1},      {"ROLE", 1},      {"MOTION", 1}, {"SPEED", 1},
    {"RANGE", 1},      {"GOES_ON_X", 1}, {"GOES_ON_Y", 1}, {"HELD", 0},   {"ARRIVAL", 0},
    {"LEAST_X", 1},    {"LEAST_Y", 1},   {"LEADS_TO", 0},  {"MOST_X", 1}, {"MOST_Y", 1},
    {"SPRITE", 2},     {"SERIAL", 2},    {"TICK", 1},      {"POSE", 2},   {"FRAME", 1},
    {"RISING", 1},     {"FALLING", 1},   {"MACHINE", 0},   {0},
};

typedef struct {
    BalDemo *demo;
    const BalMaze *maze;
} Casting;

/* Kind 0 is never held, and is for locks in a game that has no type of key. */
static int count_key_kinds(const BalProject *project, const BalObjectType *last)
{
    int kinds = 0;
    bal_for_each (BalObjectType, type, project->object_types) {
        kinds += type->role == BAL_ROLE_KEY;
        if (type == last)
            break;
    }
    return kinds;
}

/* Keys, locks and doors keep still, so the bytes for a patrol's ends hold what they need instead. */
static void add_ends(const Casting *casting, const BalObject *object, BalRole role, BalSpot arrival)
{
    const BalProject *project = casting->maze->project;
    BalUnit *unit = casting->demo->unit;
    if (role == BAL_ROLE_KEY || role == BAL_ROLE_LOCK) {
        const BalObjectType *type = bal_project_get_object_type(project, object);
        const BalObjectType *key = role == BAL_ROLE_KEY ? type : bal_project_get_key_type(project, type);
        bal_unit_word(unit, "bal_demo_held", key ? 2 * count_key_kinds(project, key) : 0);
        bal_unit_word(unit, NULL, 0);
    } else if (role == BAL_ROLE_DOOR) {
        bal_unit_numbers(unit, (const int[]){arrival.at.y << 8 | arrival.at.x, arrival.room}, 2, TRUE, 0);
    } else {
        gboolean goes_across = object->least.x < object->most.x;
        gboolean goes_down = object->least.y < object->most.y;
        const int ends[] = {goes_across ? object->least.x : 0, goes_down ? object->least.y : 0,
                            goes_across ? object->most.x : 0, goes_down ? object->most.y : 0};
        bal_unit_numbers(unit, ends, G_N_ELEMENTS(ends), FALSE, BAL_BYTES_PER_LINE);
    }
}

/* The hero's object has no type. A door that leads nowhere is scenery. */
static void add_actor(const Casting *casting, const BalActor *actor, BalRect box, const BalSprite *sprite)
{
    const BalProject *project = casting->maze->project;
    BalUnit *unit = casting->demo->unit;
    const BalObject *object = actor->object;
    BalRole role = object->type ? bal_project_get_object_type(project, object)->role : BAL_ROLE_SCENERY;
    BalMotion motion = object->type ? bal_project_get_motion(project, object) : BAL_MOTION_STILL;
    BalSpot arrival = {0};
    if (role == BAL_ROLE_DOOR && !bal_maze_follow_door(casting->maze, object, &arrival))
        role = BAL_ROLE_SCENERY;
    int type = bal_list_index(project->object_types, object->type);
    const int bytes[] = {box.x, box.y,  box.width - 1, box.height - 1, actor->facing,     sprite != NULL, type,
                         role,  motion, object->speed, object->range,  !actor->goes_left, !actor->goes_up};
    bal_unit_numbers(unit, bytes, G_N_ELEMENTS(bytes), FALSE, BAL_BYTES_PER_LINE);
    add_ends(casting, object, role, arrival);

    int number = sprite ? bal_list_index(project->sprites, sprite->value.id) : 0;
    g_autofree char *entry = g_strdup_printf("bal_sprites + %d * BAL_ENTRY_BYTES", number);
    gboolean saves = sprite && sprite->erasing == BAL_ERASE_RESTORE;
    if (project->settings->packs_all)
        bal_unit_numbers(unit, (const int[]){number, saves}, 2, FALSE, 2);
    else
        bal_unit_word(unit, entry, 0);
    bal_unit_word(unit, NULL, (guint16)bal_serials_get(casting->maze->serials, object->value.id));
}

static void add_hero(const Casting *casting, const BalWalk *walk)
{
    const BalProject *project = walk->original;
    g_autoptr(BalObject) still = bal_object_new(BAL_NO_ID, BAL_NO_ID, walk->hero.at);
    bal_unit_label(casting->demo->unit, "bal_demo_first_hero");
    add_actor(casting, &(BalActor){.object = still, .facing = walk->hero.facing}, bal_hero_get_box(&walk->hero),
              bal_list_find(project->sprites, project->play.hero));
}

static void add_cast(const Casting *casting, int number)
{
    const BalProject *project = casting->maze->project;
    BalDemo *demo = casting->demo;
    g_autoptr(GArray) actors = bal_actors_new(bal_project_get_room(project, number));
    int count = (int)actors->len;
    demo->most_objects = MAX(demo->most_objects, count);
    bal_unit_label(demo->unit, "bal_demo_cast_%03d", number);
    bal_unit_numbers(demo->unit, &count, 1, FALSE, 1);
    for (int i = count - 1; i >= 0; i--) {
        const BalActor *actor = &g_array_index(actors, BalActor, i);
        add_actor(casting, actor, bal_project_get_object_box(project, actor->object),
                  bal_project_get_object_sprite(project, actor->object));
    }
}

static void add_casts(const Casting *casting)
{
    const BalProject *project = casting->maze->project;
    BalUnit *unit = casting->demo->unit;
    g_autoptr(GPtrArray) index = g_ptr_array_new_with_free_func(g_free);
    bal_unit_comment(unit, "A count of objects, and then their records from the last to the first.");
    bal_unit_label(unit, "bal_demo_no_cast");
    bal_unit_numbers(unit, (const int[]){0}, 1, FALSE, 1);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        gboolean has_cast = bal_list_length(bal_project_get_room(project, number)->objects) > 0;
        g_ptr_array_add(index, has_cast ? g_strdup_printf("bal_demo_cast_%03d", number) : g_strdup("bal_demo_no_cast"));
        if (has_cast)
            add_cast(casting, number);
    }
    bal_unit_label(unit, "bal_demo_casts");
    for (guint number = 0; number < index->len; number++)
        bal_unit_word(unit, index->pdata[number], 0);
}

static void add_animated(BalUnit *unit, const BalProject *project)
{
    g_autoptr(GByteArray) numbers = g_byte_array_new();
    for (int number = 0; number <= G_MAXUINT8; number++) {
        gboolean is_animated = FALSE;
        bal_for_each (BalTileset, tileset, project->tilesets) {
            const BalTile *tile = bal_tileset_get_tile(tileset, number);
            is_animated |= tile && tile->animation;
        }
        if (is_animated)
            g_byte_array_append(numbers, &(guint8){(guint8)number}, 1);
    }
    bal_unit_comment(unit, "The numbers that an animated tile has, in any tileset.");
    bal_unit_constant(unit, "BAL_DEMO_ANIMATED_TILES", (int)numbers->len);
    bal_unit_label(unit, "bal_demo_animated");
    bal_unit_bytes(unit, numbers->data, numbers->len, BAL_BYTES_PER_LINE);
}

static void add_curve(BalUnit *unit, const char *label, const BalPlay *play, int (*get)(const BalPlay *, int),
                      int steps)
{
    g_autofree int *pixels = g_new(int, steps);
    for (int i = 0; i < steps; i++)
        pixels[i] = get(play, i + 1);
    bal_unit_label(unit, "%s", label);
    bal_unit_numbers(unit, pixels, steps, FALSE, BAL_BYTES_PER_LINE);
}

static void add_teleport(BalUnit *unit, const BalMaze *maze, int number, BalPoint corner)
{
    BalPoint cell = bal_point_to_cell(corner, maze->project->area.tile_size);
    BalSpot arrival;
    if (!(maze->bare[bal_maze_find_index(maze, number, cell.x, cell.y)] & BAL_MAZE_TELEPORT) ||
        !bal_maze_follow_teleport(maze, number, cell, &arrival))
        return;
    const int words[] = {number, corner.y << 8 | corner.x, arrival.room, arrival.at.y << 8 | arrival.at.x};
    bal_unit_numbers(unit, words, G_N_ELEMENTS(words), TRUE, 0);
}

static void add_teleports(BalUnit *unit, const BalMaze *maze)
{
    const BalProject *project = maze->project;
    BalRect box = bal_project_get_room_box(project);
    bal_unit_comment(unit, "The room and the corner of each teleport, and the room and the place that it leads to.");
    bal_unit_label(unit, "bal_demo_teleports");
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        for (int y = 0; y < box.height; y += project->area.tile_size)
            for (int x = 0; x < box.width; x += project->area.tile_size)
                add_teleport(unit, maze, number, (BalPoint){x, y});
    bal_unit_word(unit, NULL, G_MAXUINT16);
}

void bal_demo_add_tables(BalDemo *demo, const BalProject *project)
{
    const BalPlay *play = &project->play;
    g_autoptr(BalWalk) walk = bal_walk_new_at_start(project);
    const Casting casting = {demo, walk->maze};
    demo->serial_count = walk->maze->serials->count;
    demo->key_kinds = 1 + count_key_kinds(project, NULL);
    bal_unit_comment(
        demo->unit,
        "The parts of an actor's record. SPAN is its size less one. A key's or a lock's HELD is the address of the");
    bal_unit_comment(demo->unit,
                     "count of such keys in hand. A door LEADS_TO a room, and its ARRIVAL is x and y there.");
    demo->actor_bytes = bal_unit_offsets(demo->unit, "BAL_ACTOR_", actor_parts, 0);
    add_hero(&casting, walk);
    add_casts(&casting);
    if (bal_symbols_get(demo->symbols, "BAL_DEMO_HAS_GRAVITY")) {
        bal_unit_comment(demo->unit, "The pixels that each step of a jump rises, from its top, and each of a fall.");
        add_curve(demo->unit, "bal_demo_rises", play, bal_play_get_rise, play->jump_steps);
        add_curve(demo->unit, "bal_demo_falls", play, bal_play_get_fall, BAL_MOST_FALLING);
    }
    if (bal_symbols_get(demo->symbols, "BAL_DEMO_HAS_TELEPORTS"))
        add_teleports(demo->unit, walk->maze);
    if (bal_symbols_get(demo->symbols, "BAL_DEMO_HAS_ANIMATION"))
        add_animated(demo->unit, project);
}
