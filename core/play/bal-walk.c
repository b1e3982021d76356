#include "bal-walk.h"

#include "bal-cast-edits.h"
#include "bal-lettering.h"
#include "bal-room-edits.h"
#include "bal-scenery.h"
#include "bal-screen-edits.h"
#include "bal-sprite-draw.h"
#include "bal-tile-objects.h"

#include <string.h>

gboolean bal_walk_is_gone(const BalWalk *walk, BalId object)
{
    int serial = bal_serials_get(walk->maze->serials, object);
    return serial != BAL_NO_SERIAL && walk->gone[serial];
}

/* Brings the maze and `project` into line with what has gone and what has crumbled. */
static void update_room(BalWalk *walk)
{
    BalMaze *maze = walk->maze;
    BalProject *draft = bal_value_copy(walk->original);
    BalRoom *room = bal_list_edit(&draft->rooms, walk->hero.room);
    for (int i = bal_list_length(room->objects) - 1; i >= 0; i--)
        if (bal_walk_is_gone(walk, bal_list_at(BalObject, room->objects, i)->value.id))
            bal_list_remove(&room->objects, i);
    g_autoptr(BalLayout) stamped = bal_room_get_cells(draft, room);
    BalLayout *cells = bal_value_copy(stamped);
    room->layout = cells->value.id = bal_project_new_id(draft);
    bal_list_append(&draft->layouts, cells);
    bal_value_take(&room->objects, bal_list_new());

    bal_maze_reset_room(maze, walk->hero.room, walk->gone);
    guint8 *properties = maze->cells + bal_maze_find_index(maze, walk->hero.room, 0, 0);
    const BalTileset *tileset = bal_project_get_tileset(draft, room);
    guint8 ruled = bal_project_get_ruled_properties(draft) & BAL_MAZE_PROPERTIES;
    for (int i = 0; i < maze->room_cells; i++) {
        BalPoint cell = {i % cells->width, i / cells->width};
        if (walk->wear[i] >= BAL_STEPS_TO_CRUMBLE) {
            cells->cells[i] = BAL_CELL_EMPTY;
            properties[i] = 0;
        }
        const BalTile *tile = bal_tileset_get_tile(tileset, cells->cells[i]);
        if (properties[i] != (bal_room_get_properties(room, tile, cell.x, cell.y) & ruled))
            bal_project_override_cell(draft, room->value.id, cell, properties[i]);
    }
    bal_value_take(&walk->project, draft);
}

static void drop_gone_actors(BalWalk *walk)
{
    for (int i = (int)walk->actors->len - 1; i >= 0; i--)
        if (bal_walk_is_gone(walk, g_array_index(walk->actors, BalActor, i).object->value.id))
            g_array_remove_index(walk->actors, i);
}

static void enter_room(BalWalk *walk)
{
    bal_maze_reset_room(walk->maze, walk->entered.room, walk->gone);
    memset(walk->wear, 0, walk->maze->room_cells);
    walk->entered = walk->hero;
    walk->steps = 0;
    update_room(walk);
    g_clear_pointer(&walk->actors, g_array_unref);
    walk->actors = bal_actors_new(bal_project_get_room(walk->original, walk->hero.room));
    drop_gone_actors(walk);
}

BalWalk *bal_walk_new(const BalProject *project, int room, BalPoint at)
{
    BalWalk *walk = g_new0(BalWalk, 1);
    walk->original = bal_value_ref(project);
    walk->maze = bal_maze_new(project);
    walk->lives = project->play.lives;
    walk->gone = g_malloc0(walk->maze->serials->count + 1);
    walk->wear = g_malloc0(walk->maze->room_cells);
    walk->rand = g_rand_new_with_seed(0);
    walk->hero = bal_hero_at(walk->maze, bal_maze_settle(walk->maze, (BalSpot){room, at}));
    enter_room(walk);
    return walk;
}

BalWalk *bal_walk_new_at_start(const BalProject *project)
{
    return bal_walk_new(project, bal_list_index(project->rooms, project->start_room), project->play.start);
}

void bal_walk_free(BalWalk *walk)
{
    g_array_unref(walk->actors);
    bal_maze_free(walk->maze);
    bal_value_unref(walk->project);
    bal_value_unref(walk->original);
    g_rand_free(walk->rand);
    g_free(walk->gone);
    g_free(walk->wear);
    g_free(walk);
}

static void wear_footing(BalWalk *walk)
{
    const BalMaze *maze = walk->maze;
    BalRect cells = bal_hero_find_footing(&walk->hero, maze);
    gboolean has_crumbled = FALSE;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (maze->cells[bal_maze_find_index(maze, walk->hero.room, x, y)] & BAL_MAZE_CRUMBLES)
                has_crumbled |= ++walk->wear[bal_maze_find_index(maze, 0, x, y)] == BAL_STEPS_TO_CRUMBLE;
    if (has_crumbled)
        update_room(walk);
}

/* Takes a prize or a key, or opens a lock if its key is in hand. Returns whether it did. */
static gboolean use(BalWalk *walk, const BalThing *thing)
{
    if (thing->role > BAL_ROLE_LOCK || walk->gone[thing->serial] ||
        (thing->role == BAL_ROLE_LOCK && (thing->key_type < 0 || walk->held[thing->key_type] == 0)))
        return FALSE;
    walk->gone[thing->serial] = TRUE;
    if (thing->role == BAL_ROLE_PRIZE) {
        walk->prizes++;
    } else {
        int gained = thing->role == BAL_ROLE_KEY ? 1 : -1;
        walk->held[thing->key_type] += gained;
        walk->keys += gained;
        walk->opened += thing->role == BAL_ROLE_LOCK;
    }
    return TRUE;
}

/* A prize is met where it now is, and not all along its patrol. */
static gboolean find_touched(const BalWalk *walk, const BalActor *actor, BalThing *touched)
{
    bal_for_each_thing (thing, walk->maze, walk->hero.room)
        if (thing->object == actor->object) {
            *touched = *thing;
            touched->box = thing->role == BAL_ROLE_PRIZE ? bal_actor_get_box(actor, walk->project) : thing->box;
            return bal_hero_touches_thing(&walk->hero, touched);
        }
    return FALSE;
}

typedef struct {
    gboolean enemy, goal;
} Met;

static Met meet_actors(BalWalk *walk)
{
    BalRect hero = bal_hero_get_box(&walk->hero);
    Met met = {0};
    for (int i = (int)walk->actors->len - 1; i >= 0; i--) {
        BalActor *actor = &g_array_index(walk->actors, BalActor, i);
        bal_actor_step(actor, walk->project, walk->hero.room, &hero, walk->rand);
        BalThing thing;
        if (bal_project_get_object_type(walk->project, actor->object)->role == BAL_ROLE_ENEMY) {
            BalRect box = bal_actor_get_box(actor, walk->project);
            met.enemy |= !walk->spares_hero && bal_rect_intersect(bal_hero_get_body(&walk->hero), box).width > 0;
        } else if (find_touched(walk, actor, &thing)) {
            met.goal |= thing.role == BAL_ROLE_GOAL;
            if (use(walk, &thing))
                update_room(walk);
        }
    }
    drop_gone_actors(walk);
    return met;
}

static void die(BalWalk *walk)
{
    walk->deaths++;
    if (--walk->lives == 0) {
        walk->state = BAL_WALK_LOST;
        return;
    }
    walk->hero = walk->entered;
    enter_room(walk);
}

void bal_walk_step(BalWalk *walk, guint keys)
{
    if (walk->state != BAL_WALK_GOES_ON)
        return;
    BalHero before = walk->hero;
    walk->steps++;
    bal_hero_step(&walk->hero, walk->maze, keys);
    if (walk->hero.has_crossed)
        enter_room(walk);

    wear_footing(walk);
    Met met = meet_actors(walk);
    BalSpot arrival;
    if (met.enemy || bal_hero_is_on_deadly_tile(&walk->hero, walk->maze)) {
        die(walk);
    } else if (met.goal) {
        walk->state = BAL_WALK_WON;
    } else if (bal_hero_departs(&before, &walk->hero, walk->maze, &arrival)) {
        BalDirection facing = walk->hero.facing;
        walk->hero = bal_hero_at(walk->maze, arrival);
        walk->hero.facing = facing;
        enter_room(walk);
    }
}

static void draw_in_place(BalScreen *screen, const BalFont *font, const char *words, const BalPlace *place)
{
    bal_draw_words(screen, font, words, (BalPoint){place->cells.x, place->cells.y},
                   (BalColourPair){place->ink, place->paper});
}

const BalScreenArt *bal_draw_walk_surround(BalScreen *screen, const BalWalk *walk)
{
    const BalProject *project = walk->original;
    const BalScreenArt *ending =
        walk->state == BAL_WALK_WON ? bal_project_find_screen(project, BAL_SCREEN_ENDING) : NULL;
    const BalScreenArt *art = ending ? ending : bal_project_find_screen(project, BAL_SCREEN_PANEL);
    if (ending)
        bal_draw_screen_art(screen, ending);
    else
        bal_draw_panel(screen, project, bal_project_get_room(project, walk->hero.room));

    const int numbers[] = {
        [BAL_SHOWS_LIVES] = walk->lives, [BAL_SHOWS_SCORE] = walk->prizes, [BAL_SHOWS_KEYS] = walk->keys};
    for (BalShowing shows = BAL_SHOWS_LIVES; art && shows <= BAL_SHOWS_KEYS; shows++) {
        const BalPlace *place = bal_screen_art_find_place(art, shows);
        g_autofree char *digits = place ? g_strdup_printf("%0*d", place->cells.width, numbers[shows]) : NULL;
        if (place)
            draw_in_place(screen, bal_project_get_font(project, BAL_NO_ID),
                          digits + strlen(digits) - place->cells.width, place);
    }
    for (int number = bal_list_length(project->texts); art && number-- > 0;) {
        const BalMessage *text = bal_list_at(BalMessage, project->texts, number);
        const BalPlace *place = bal_list_find(art->places, text->place);
        if (place && place->shows == BAL_SHOWS_OTHER)
            draw_in_place(screen, bal_project_get_font(project, text->font), text->words, place);
    }
    return art;
}

static void draw_in_room(BalScreen *screen, const BalProject *project, const BalSprite *sprite, BalPoint at,
                         BalDirection facing, int steps)
{
    if (sprite)
        bal_draw_sprite(
            screen, sprite, bal_sprite_choose_frame(sprite, facing, steps),
            (BalPoint){project->area.column * BAL_CHAR_SIZE + at.x, project->area.row * BAL_CHAR_SIZE + at.y});
}

void bal_draw_actors(BalScreen *screen, const BalProject *project, const GArray *actors)
{
    for (guint i = 0; i < actors->len; i++) {
        const BalActor *actor = &g_array_index(actors, BalActor, i);
        draw_in_room(screen, project, bal_project_get_object_sprite(project, actor->object), actor->at, actor->facing,
                     actor->steps);
    }
}

void bal_draw_hero(BalScreen *screen, const BalProject *project, const BalHero *hero)
{
    draw_in_room(screen, project, bal_list_find(project->sprites, project->play.hero), hero->at, hero->facing,
                 hero->strides);
}
