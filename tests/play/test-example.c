/* Searches for keys that take each example's hero everywhere, and then plays them in the walk test. */
#include "bal-cast-edits.h"
#include "bal-project-file.h"
#include "bal-test.h"
#include "bal-walk.h"

enum { STEPS_A_MOVE = 4 };

static const guint moves[] = {
    BAL_KEY(BAL_LEFT),
    BAL_KEY(BAL_RIGHT),
    BAL_KEY(BAL_UP),
    BAL_KEY(BAL_DOWN),
    BAL_KEY_JUMP,
    BAL_KEY_JUMP | BAL_KEY(BAL_LEFT),
    BAL_KEY_JUMP | BAL_KEY(BAL_RIGHT),
};

typedef struct {
    BalHero hero;
    guint from; /* the place that `keys` led here from */
    guint keys;
} Place;

static BalRect get_body(const BalHero *hero)
{
    return (BalRect){hero->at.x + BAL_GRAZE, hero->at.y + BAL_GRAZE, hero->size.x - 2 * BAL_GRAZE,
                     hero->size.y - 2 * BAL_GRAZE};
}

static gboolean move_safely(BalHero *hero, const BalProject *project, const BalMaze *maze, guint keys)
{
    for (int step = 0; step < STEPS_A_MOVE; step++) {
        bal_hero_step(hero, maze, keys);
        guint8 properties = bal_properties_in_box(project, hero->room, get_body(hero));
        if (properties & (1 << BAL_PROPERTY_DEADLY | 1 << BAL_PROPERTY_TELEPORT))
            return FALSE;
    }
    return TRUE;
}

/* Places a few pixels apart count as one, which keeps the search short. */
static gpointer get_key(const BalHero *hero)
{
    int motion = hero->rising > 0 ? hero->rising / STEPS_A_MOVE + 2 : hero->falling > 0;
    return GINT_TO_POINTER(hero->room << 16 | motion << 12 | hero->at.y / 4 << 6 | hero->at.x / 4);
}

static GArray *search(const BalProject *project)
{
    g_autoptr(BalWalk) walk = bal_walk_new(project, 0, project->play.start);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));
    g_array_append_vals(places, &(Place){.hero = walk->hero}, 1);
    for (guint from = 0; from < places->len; from++)
        for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
            Place next = {g_array_index(places, Place, from).hero, from, moves[i]};
            if (move_safely(&next.hero, project, walk->maze, next.keys) && g_hash_table_add(seen, get_key(&next.hero)))
                g_array_append_val(places, next);
        }
    return places;
}

static BalWalk *play_to(const BalProject *project, const GArray *places, guint index)
{
    if (index == 0)
        return bal_walk_new(project, 0, project->play.start);
    const Place *place = &g_array_index(places, Place, index);
    BalWalk *walk = play_to(project, places, place->from);
    for (int step = 0; step < STEPS_A_MOVE; step++)
        bal_walk_step(walk, place->keys);
    return walk;
}

static BalWalk *play_to_box(const BalProject *project, const GArray *places, int room, BalRect box)
{
    guint index = 0;
    for (; index < places->len; index++) {
        const BalHero *hero = &g_array_index(places, Place, index).hero;
        if (hero->room == room && bal_rect_intersect(get_body(hero), box).width > 0)
            break;
    }
    if (index == places->len)
        g_error("no way leads to (%d, %d) of room %d", box.x, box.y, room);
    return play_to(project, places, index);
}

/* Dodging is a matter of timing, which the search leaves to the player. */
static BalProject *load_with_harmless_enemies(const char *file)
{
    g_autofree char *path = bal_test_source_path(file);
    BalProject *project = bal_project_load(path, NULL);
    for (int i = 0; i < bal_list_length(project->object_types); i++) {
        BalObjectType *type = bal_list_edit(&project->object_types, i);
        type->role = type->role == BAL_ROLE_ENEMY ? BAL_ROLE_SCENERY : type->role;
    }
    return project;
}

static void the_hero_reaches_every_room_and_takes_every_prize_alive(void **state)
{
    g_autoptr(BalProject) project = load_with_harmless_enemies(*state);
    g_autoptr(GArray) places = search(project);
    int motions = 0;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalList *objects = bal_project_get_room(project, number)->objects;
        int prizes = 0;
        bal_for_each (BalObject, object, objects) {
            const BalObjectType *type = bal_list_find(project->object_types, object->type);
            motions |= 1 << object->motion;
            if (type->role != BAL_ROLE_PRIZE)
                continue;
            g_autoptr(BalWalk) walk = play_to_box(project, places, number, bal_project_get_object_box(project, object));
            assert_int_equal(walk->hero.room, number);
            assert_int_equal(walk->deaths, 0);
            assert_true(bal_walk_is_gone(walk, object->value.id));
            prizes++;
        }
        assert_int_not_equal(prizes, 0);
    }
    assert_int_equal(motions, 1 << BAL_MOTION_STILL | 1 << BAL_MOTION_PATROL | 1 << BAL_MOTION_CHASE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BAL_EXAMPLE_TESTS(the_hero_reaches_every_room_and_takes_every_prize_alive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
