/* What the demo's rules read: each room's actors as they start, the jump, and where teleports lead. */
#include "bal-cast-edits.h"
#include "bal-demo-private.h"
#include "bal-walk.h"

/* An actor's record. What comes before TICK is loaded from a table. Each y must follow its x. SPRITE is the address
 * of its entry or, with everything packed, its number and whether it saves what it covers. */
static const BalSpan actor_parts[] = {
    {"X", 1},          {"Y", 1},       {"SPAN_X", 1},  {"SPAN_Y", 1},  {"FACING", 1},
    {"IS_VISIBLE", 1}, {"ROLE", 1},    {"MOTION", 1},  {"SPEED", 1},   {"RANGE", 1},
    {"LEAST_X", 1},    {"LEAST_Y", 1}, {"MOST_X", 1},  {"MOST_Y", 1},  {"GOES_ON_X", 1},
    {"GOES_ON_Y", 1},  {"SPRITE", 2},  {"TAKEN", 2},   {"TICK", 1},    {"POSE", 2},
    {"FRAME", 1},      {"RISING", 1},  {"FALLING", 1}, {"MACHINE", 0}, {0},
};

static void add_actor(BalDemo *demo, const BalActor *actor, BalRect box, const BalSprite *sprite, BalRole role)
{
    const BalObject *object = actor->object;
    gboolean goes_across = object->least.x < object->most.x;
    gboolean goes_down = object->least.y < object->most.y;
    BalPoint least = {goes_across ? object->least.x : 0, goes_down ? object->least.y : 0};
    BalPoint most = {goes_across ? object->most.x : 0, goes_down ? object->most.y : 0};
    const int bytes[] = {box.x,  box.y,          box.width - 1,     box.height - 1, actor->facing, sprite != NULL,
                         role,   object->motion, object->speed,     object->range,  least.x,       least.y,
                         most.x, most.y,         !actor->goes_left, !actor->goes_up};
    bal_unit_numbers(demo->unit, bytes, G_N_ELEMENTS(bytes), FALSE, BAL_BYTES_PER_LINE);

    int number = sprite ? bal_list_index(demo->plan->project->sprites, sprite->value.id) : 0;
    g_autofree char *entry = g_strdup_printf("bal_sprites + %d * BAL_ENTRY_BYTES", number);
    gboolean saves = sprite && sprite->erasing == BAL_ERASE_RESTORE;
    if (demo->plan->project->settings->packs_all)
        bal_unit_numbers(demo->unit, (const int[]){number, saves}, 2, FALSE, 2);
    else
        bal_unit_word(demo->unit, entry, 0);
    bal_unit_word(demo->unit, "bal_demo_taken", role == BAL_ROLE_PRIZE ? demo->prize_count++ : 0);
}

static void add_hero(BalDemo *demo, const BalProject *project)
{
    g_autoptr(BalWalk) walk = bal_walk_new_at_start(project);
    g_autoptr(BalObject) still = bal_object_new(BAL_NO_ID, BAL_NO_ID, walk->hero.at);
    bal_unit_label(demo->unit, "bal_demo_first_hero");
    add_actor(demo, &(BalActor){.object = still, .facing = walk->hero.facing}, bal_hero_get_box(&walk->hero),
              bal_list_find(project->sprites, project->play.hero), BAL_ROLE_SCENERY);
}

static void add_cast(BalDemo *demo, const BalProject *project, int number)
{
    g_autoptr(GArray) actors = bal_actors_new(bal_project_get_room(project, number));
    int count = (int)actors->len;
    demo->most_objects = MAX(demo->most_objects, count);
    bal_unit_label(demo->unit, "bal_demo_cast_%03d", number);
    bal_unit_numbers(demo->unit, &count, 1, FALSE, 1);
    for (int i = count - 1; i >= 0; i--) {
        const BalActor *actor = &g_array_index(actors, BalActor, i);
        const BalObjectType *type = bal_list_find(project->object_types, actor->object->type);
        add_actor(demo, actor, bal_actor_get_box(actor, project), bal_project_get_object_sprite(project, actor->object),
                  type->role);
    }
}

static void add_casts(BalDemo *demo, const BalProject *project)
{
    g_autoptr(GPtrArray) index = g_ptr_array_new_with_free_func(g_free);
    bal_unit_comment(demo->unit, "A count of objects, and then their records from the last to the first.");
    bal_unit_label(demo->unit, "bal_demo_no_cast");
    bal_unit_numbers(demo->unit, (const int[]){0}, 1, FALSE, 1);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        gboolean has_cast = bal_list_length(bal_project_get_room(project, number)->objects) > 0;
        g_ptr_array_add(index, has_cast ? g_strdup_printf("bal_demo_cast_%03d", number) : g_strdup("bal_demo_no_cast"));
        if (has_cast)
            add_cast(demo, project, number);
    }
    bal_unit_label(demo->unit, "bal_demo_casts");
    for (guint number = 0; number < index->len; number++)
        bal_unit_word(demo->unit, index->pdata[number], 0);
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

static void add_teleports(BalUnit *unit, const BalProject *project)
{
    BalRect box = bal_project_get_room_box(project);
    g_autoptr(BalMaze) maze = bal_maze_new(project);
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
    demo->actor_bytes = bal_unit_offsets(demo->unit, "BAL_ACTOR_", actor_parts, 0);
    add_hero(demo, project);
    add_casts(demo, project);
    if (bal_symbols_get(demo->symbols, "BAL_DEMO_HAS_GRAVITY")) {
        bal_unit_comment(demo->unit, "The pixels that each step of a jump rises, from its top, and each of a fall.");
        add_curve(demo->unit, "bal_demo_rises", play, bal_play_get_rise, play->jump_steps);
        add_curve(demo->unit, "bal_demo_falls", play, bal_play_get_fall, BAL_MOST_FALLING);
    }
    if (bal_symbols_get(demo->symbols, "BAL_DEMO_HAS_TELEPORTS"))
        add_teleports(demo->unit, project);
}
