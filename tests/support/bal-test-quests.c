#include "bal-test-quests.h"

#include "bal-cast-edits.h"
#include "bal-scenery.h"
#include "bal-test-projects.h"

#include <string.h>

enum { SIDE = 16 };

static const struct {
    char sign;
    BalRole role;
    const char *name;
} cast[] = {{'k', BAL_ROLE_KEY, "Key"},       {'r', BAL_ROLE_KEY, "Red key"}, {'K', BAL_ROLE_LOCK, "Lock"},
            {'R', BAL_ROLE_LOCK, "Red lock"}, {'p', BAL_ROLE_PRIZE, "Prize"}, {'G', BAL_ROLE_GOAL, "Goal"},
            {'d', BAL_ROLE_DOOR, "Door"}};

static BalId get_type(const BalProject *project, int number)
{
    return bal_list_at(BalObjectType, project->object_types, number)->value.id;
}

static void add_cast(BalProject *draft)
{
    g_autoptr(BalPicture) picture = bal_picture_new(draft->machine, 2, 2);
    draft->play.hero = bal_project_add_sprite(draft, "Hero", NULL)->value.id;
    bal_project_add_frame(draft, draft->play.hero, picture, NULL, NULL);
    const BalList *tiles = bal_list_at(BalTileset, draft->tilesets, 0)->tiles;
    for (int i = 0; i < (int)G_N_ELEMENTS(cast); i++) {
        BalObjectType *type = bal_project_add_object_type(draft, cast[i].name, NULL);
        type->role = cast[i].role;
        type->key = type->role == BAL_ROLE_LOCK ? get_type(draft, i - 2) : BAL_NO_ID;
        type->tile = i % 2 ? BAL_NO_ID : bal_list_at(BalTile, tiles, i)->value.id;
    }
}

BalProject *bal_test_sketched_game(const char *text, BalStyle style)
{
    g_autofree char *plain = g_strdelimit(g_strdup(text), "%", '#');
    BalProject *project = bal_test_sketched_project(plain, style);
    add_cast(project);
    int row = project->area.width + 1;
    int room_length = row * project->area.height;
    int arrival = (int)strcspn(text, "a");
    for (int i = 0; text[i]; i++) {
        BalId room = bal_project_get_room(project, i / room_length)->value.id;
        BalPoint cell = {i % row, i % room_length / row};
        BalPoint at = {cell.x * SIDE, cell.y * SIDE};
        if (text[i] == '@') {
            project->start_room = room;
            project->play.start = at;
        } else if (text[i] == '%') {
            bal_project_override_cell(project, room, cell, 1 << BAL_PROPERTY_SOLID | 1 << BAL_PROPERTY_CRUMBLES);
        }
        for (int type = 0; type < (int)G_N_ELEMENTS(cast); type++) {
            if (text[i] != cast[type].sign)
                continue;
            BalObject *object = bal_project_add_object(project, room, get_type(project, type), at, NULL);
            if (text[i] == 'd' && text[arrival]) {
                object->leads_to = bal_project_get_room(project, arrival / room_length)->value.id;
                object->arrival = (BalPoint){arrival % row * SIDE, arrival % room_length / row * SIDE};
            }
        }
    }
    return project;
}

BalProject *bal_test_random_quest(GRand *rand, BalStyle style, gboolean has_crumbling)
{
    enum { WIDTH = 6, HEIGHT = 5, ROOMS = 4, ROW = WIDTH + 1, ROOM = ROW * HEIGHT };
    const char *signs = has_crumbling ? "..................###==H^~~%" : "..................###===HH^T";
    char text[ROOMS * ROOM];
    for (int i = 0; i < ROOMS * ROOM; i++) {
        gboolean is_floor = i % ROOM / ROW == HEIGHT - 1;
        text[i] = i % ROOM == ROOM - 1 ? '|'
                  : i % ROW == WIDTH   ? ' '
                  : is_floor           ? '#'
                                       : signs[g_rand_int_range(rand, 0, (int)strlen(signs))];
    }
    text[ROOMS * ROOM - 1] = '\0';

    /* A wall across each of the middle rooms has a lock at its foot. */
    for (int room = 1; room <= 2; room++)
        for (int y = 0; y < HEIGHT - 1; y++)
            text[room * ROOM + y * ROW + WIDTH / 2] = y < HEIGHT - 2 ? '#' : room == 1 ? 'K' : 'R';
    static const char *const things[ROOMS] = {"@kp", "rd", "a", "Gp"};
    for (int room = 0; room < ROOMS; room++)
        for (const char *thing = things[room]; *thing;) {
            char *cell = &text[room * ROOM + g_rand_int_range(rand, 0, (HEIGHT - 1) * ROW)];
            if (*cell == '.')
                *cell = *thing++;
        }
    BalProject *project = bal_test_sketched_game(text, style);
    project->play.speed = g_rand_int_range(rand, 2, 5);
    project->play.jump_height = g_rand_int_range(rand, 20, 50);
    project->play.jump_steps = g_rand_int_range(rand, 4, 10);
    return project;
}

void bal_test_tame_enemies(BalProject *draft)
{
    for (int i = 0; i < bal_list_length(draft->object_types); i++) {
        BalObjectType *type = bal_list_edit(&draft->object_types, i);
        type->role = type->role == BAL_ROLE_ENEMY ? BAL_ROLE_SCENERY : type->role;
    }
}
