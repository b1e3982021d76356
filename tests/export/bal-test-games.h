/* Random games for a demo and the walk test to play side by side, and what the walk test would show of them. */
#pragma once

#include "bal-cast-edits.h"
#include "bal-lettering.h"
#include "bal-render.h"
#include "bal-room-edits.h"
#include "bal-screen-edits.h"
#include "bal-test-projects.h"
#include "bal-walk.h"

static inline int below(GRand *rand, int limit)
{
    return g_rand_int_range(rand, 0, limit);
}

static inline BalId add_sprite(BalProject *draft, GRand *rand)
{
    int columns = 1 + below(rand, 3);
    BalSprite *sprite = bal_test_add_sprite(draft, rand, "", (BalPoint){columns, 1 + below(rand, 3)});
    sprite->mode = below(rand, BAL_DRAW_MASK + 1);
    sprite->with_colours = below(rand, 2);
    sprite->step = 1 << below(rand, 4);
    sprite->steps_a_frame = 1 + below(rand, 3);
    sprite->storage = sprite->steps_a_frame - 1;
    sprite->cycles[below(rand, BAL_DIRECTION_COUNT)] = (BalCycle){1, 2};
    return sprite->value.id;
}

static inline BalPoint choose_place(const BalProject *project, GRand *rand, BalRect box)
{
    BalRect room = bal_project_get_room_box(project);
    int x = below(rand, room.width - box.width + 1);
    return (BalPoint){x, below(rand, room.height - box.height + 1)};
}

/* A chaser is only scenery, since where it wanders must not decide the game. */
static inline void add_object(BalProject *draft, GRand *rand, BalId room, BalId sprite)
{
    BalMotion motion = below(rand, BAL_MOTION_CHASE + 1);
    BalObjectType *type = bal_project_add_object_type(draft, "", NULL);
    type->role = motion == BAL_MOTION_CHASE ? BAL_ROLE_SCENERY : below(rand, BAL_ROLE_PRIZE + 1);
    type->sprite = below(rand, 4) ? sprite : BAL_NO_ID;
    BalObject *object = bal_project_add_object(draft, room, type->value.id, (BalPoint){0, 0}, NULL);
    BalRect box = bal_project_get_object_box(draft, object);
    object->at = choose_place(draft, rand, box);
    object->least = choose_place(draft, rand, box);
    object->most = choose_place(draft, rand, box);
    object->motion = motion;
    object->speed = below(rand, 6);
    object->range = below(rand, 256);
    object->starts_left = below(rand, 2);
    object->starts_up = below(rand, 2);
}

/* Six rooms that wrap round, strewn with tiles of every property. */
static inline BalProject *new_random_game(GRand *rand, int tile_size, BalStyle style)
{
    enum { SOLID = 1, CRUMBLES = 2, DEADLY = 4, LADDER = 8, TELEPORT = 16, PLATFORM = 32, SPARE = 192, ROOMS = 6 };
    static const guint8 properties[] = {
        SOLID,  SOLID,    SOLID | SPARE,     SOLID | CRUMBLES, SOLID | DEADLY,      DEADLY, LADDER, LADDER,
        LADDER, PLATFORM, PLATFORM | LADDER, TELEPORT,         PLATFORM | CRUMBLES, SPARE};
    gboolean is_wide = below(rand, 4) == 0;
    BalPlayArea area = {tile_size, (is_wide ? 256 : 96) / tile_size, 96 / tile_size, is_wide ? 0 : 3, below(rand, 13)};
    BalProject *project = bal_test_plain_project(area, G_N_ELEMENTS(properties), ROOMS);
    for (int number = 0; number < (int)G_N_ELEMENTS(properties); number++)
        bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, number)->properties =
            properties[number];

    BalPlay *play = &project->play;
    play->hero = add_sprite(project, rand);
    play->style = style;
    play->speed = 1 + below(rand, 5);
    play->jump_height = below(rand, 60);
    play->jump_steps = 1 + below(rand, 15);
    play->start = choose_place(project, rand, (BalRect){0});
    BalId sprite = add_sprite(project, rand);
    for (int number = 0; number < ROOMS; number++) {
        BalRoom *room = bal_list_edit(&project->rooms, number);
        room->background = (BalBackground){BAL_BACKGROUND_PLAIN, BAL_NO_ID, number, 7};
        for (BalDirection way = 0; way < BAL_DIRECTION_COUNT; way++)
            room->exits[way] = below(rand, 4) ? bal_project_get_room(project, (number + 1 + (int)way) % ROOMS)->value.id
                                              : BAL_EXIT_CLOSED;
        BalLayout *layout = bal_project_edit_layout(project, room->layout);
        for (int cell = 0; cell < area.width * area.height; cell++)
            if (below(rand, tile_size == 8 ? 12 : 4) == 0)
                layout->cells[cell] = (BalCell)below(rand, G_N_ELEMENTS(properties));
        for (int objects = below(rand, 4); objects > 0; objects--)
            add_object(project, rand, bal_project_get_room(project, number)->value.id, sprite);
    }
    return project;
}

/* It lies under the play area too, and has its places in a row that the area leaves free. */
static inline void add_panel(BalProject *draft, GRand *rand)
{
    g_autoptr(BalPicture) picture = bal_test_random_picture(rand, 32, 3);
    BalScreenArt *panel = bal_project_add_screen(draft, "", picture, NULL);
    panel->role = BAL_SCREEN_PANEL;
    panel->corner.y = draft->area.row > 0 ? 0 : 21;
    for (BalShowing shows = BAL_SHOWS_TITLE; shows <= BAL_SHOWS_KEYS; shows++) {
        BalPlace *place = bal_project_add_place(draft, panel->value.id, "", NULL);
        place->shows = shows;
        place->cells = (BalRect){7 * (int)(shows - 1), panel->corner.y, 6, 1};
    }
    bal_text_set(&bal_list_edit_at(BalRoom, &draft->rooms, 1)->title, "Caña");
    bal_text_set(&bal_list_edit_at(BalRoom, &draft->rooms, 2)->title, "A title too long");
}

/* Keys, locks, doors, prizes and goals, as tiles, as sprites and unseen; two animated tiles; and few lives. */
static inline void add_quest(BalProject *draft, GRand *rand)
{
    static const BalRole roles[] = {BAL_ROLE_KEY,   BAL_ROLE_KEY,  BAL_ROLE_LOCK, BAL_ROLE_LOCK,
                                    BAL_ROLE_PRIZE, BAL_ROLE_DOOR, BAL_ROLE_GOAL};
    BalId tileset = bal_project_get_room(draft, 0)->tileset;
    g_autoptr(BalList) tiles = bal_value_ref(bal_project_get_tileset(draft, bal_project_get_room(draft, 0))->tiles);
    int rooms = bal_project_count_rooms(draft);
    BalId sprite = add_sprite(draft, rand);
    BalId types[G_N_ELEMENTS(roles)];
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++) {
        BalObjectType *type = bal_project_add_object_type(draft, "", NULL);
        int look = below(rand, 5);
        types[i] = type->value.id;
        type->role = roles[i];
        type->key = roles[i] == BAL_ROLE_LOCK ? types[i - 2] : BAL_NO_ID;
        type->sprite = look == 1 ? sprite : BAL_NO_ID;
        type->tile = look > 1 ? bal_list_at(BalTile, tiles, below(rand, bal_list_length(tiles)))->value.id : BAL_NO_ID;
    }
    for (int i = 0; i < 8 * rooms; i++) {
        BalId type = i > 8 && i % 8 == 7 ? types[G_N_ELEMENTS(types) - 1] : types[below(rand, G_N_ELEMENTS(types) - 1)];
        BalObject *object =
            bal_project_add_object(draft, bal_project_get_room(draft, i / 8)->value.id, type, (BalPoint){0, 0}, NULL);
        object->at = choose_place(draft, rand, bal_project_get_object_box(draft, object));
        if (bal_object_looks_like_tile(draft, object)) {
            BalRect box = bal_project_get_object_box(draft, object);
            object->at = (BalPoint){box.x, box.y};
        }
        object->leads_to = below(rand, 8) ? bal_project_get_room(draft, below(rand, rooms))->value.id : BAL_NO_ID;
        object->arrival = choose_place(draft, rand, (BalRect){0});
    }
    /* Locks are seldom opened unless some keys are in hand from the start. */
    g_autoptr(BalProject) so_far = bal_value_copy(draft);
    g_autoptr(BalWalk) walk = bal_walk_new_at_start(so_far);
    for (int i = 0; i < 4; i++) {
        BalObject *key = bal_project_add_object(draft, draft->start_room, types[i % 2], walk->hero.at, NULL);
        key->sprite = draft->play.hero;
    }
    /* A cell whose shadow changes shows its first frame until its next is due, so with shadows one always is. */
    draft->techniques.casts_shadows = below(rand, 2);
    for (int i = 0; i < 2; i++) {
        const BalId frames[] = {bal_list_at(BalTile, tiles, 1)->value.id, bal_list_at(BalTile, tiles, 4)->value.id};
        bal_value_take(&bal_project_edit_tile(draft, tileset, 6 + 7 * i)->animation,
                       bal_animation_new(draft->techniques.casts_shadows ? 1 : 1 + below(rand, 5), frames, 1 + i));
    }
    bal_list_edit_at(BalRoom, &draft->rooms, 2)->background.kind = BAL_BACKGROUND_NONE;
    draft->play.lives = 2 + below(rand, 20);
}

static inline guint choose_keys(GRand *rand, int turn)
{
    return turn % 2 ? (guint)below(rand, 2 * BAL_KEY_JUMP) : BAL_KEY(below(rand, BAL_DIRECTION_COUNT));
}

static inline void draw_count(BalScreen *screen, const BalProject *project, BalShowing shows, int count)
{
    const BalPlace *place = bal_screen_art_find_place(bal_project_find_screen(project, BAL_SCREEN_PANEL), shows);
    if (!place)
        return;
    g_autofree char *digits = g_strdup_printf("%0*d", place->cells.width, count);
    bal_draw_words(screen, bal_project_get_font(project, BAL_NO_ID), digits + strlen(digits) - place->cells.width,
                   (BalPoint){place->cells.x, place->cells.y}, (BalColourPair){place->ink, place->paper});
}

/* The panel and the room, with no sprites. */
static inline BalScreen *draw_walk(const BalWalk *walk)
{
    g_autoptr(BalProject) project = bal_value_copy(walk->project);
    const BalRoom *room = bal_project_get_room(project, walk->hero.room);
    const BalTileset *tileset = bal_project_get_tileset(walk->project, room);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, number);
        if (tile->animation)
            bal_value_set(&bal_project_edit_tile(project, room->tileset, number)->picture,
                          bal_tile_get_frame(tile, tileset, walk->steps)->picture);
    }
    BalScreen *screen = bal_screen_new(project->machine);
    g_autoptr(BalScreen) bare = bal_render_room(project, room);
    BalRect area = bal_play_area_get_rect(&project->area);
    g_autoptr(BalPicture) picture = bal_screen_grab(bare, area);
    bal_draw_panel(screen, project, room);
    draw_count(screen, project, BAL_SHOWS_LIVES, walk->lives);
    draw_count(screen, project, BAL_SHOWS_SCORE, walk->prizes);
    draw_count(screen, project, BAL_SHOWS_KEYS, walk->keys);
    bal_screen_fill(screen, picture, area);
    return screen;
}
