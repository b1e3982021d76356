#include "bal-route.h"

#include "bal-leg.h"

typedef struct {
    const BalQuest *quest;
    const BalStopSign *stop;
    BalWalk *walk;
    GByteArray *keys;
} Route;

static const BalThing *get_thing(const BalQuest *quest, int index)
{
    return bal_stations_get_thing(quest->stations, index);
}

/* Plays the step that leads to `wanted`. */
static gboolean play_step(Route *route, BalPose wanted)
{
    BalWalk *walk = route->walk;
    const guint8 *sets = NULL;
    int count = bal_list_key_sets(walk->original->play.style, &sets);
    for (int i = 0; i < count; i++) {
        BalHero hero = walk->hero;
        bal_hero_step(&hero, walk->maze, sets[i]);
        BalPose pose = bal_hero_get_pose(&hero, route->quest->stations->moves->poses);
        pose.phase = wanted.phase == BAL_PHASE_DEPARTING ? wanted.phase : pose.phase;
        if (bal_poses_are_equal(pose, wanted)) {
            bal_walk_step(walk, sets[i]);
            g_byte_array_append(route->keys, &sets[i], 1);
            return walk->deaths == 0;
        }
    }
    return FALSE;
}

/* A lock that opens on the way changes the maze, so the rest is then sought afresh. */
static gboolean go_to(Route *route, const BalAim *aim)
{
    BalWalk *walk = route->walk;
    while (walk->state == BAL_WALK_GOES_ON && !(aim->thing && walk->gone[aim->thing->serial])) {
        g_autoptr(GArray) poses = bal_leg_find(route->quest->stations, walk, aim, route->stop);
        if (!poses)
            return FALSE;
        gboolean has_opened = FALSE;
        for (guint i = 0; i < poses->len && !has_opened; i++) {
            int opened = walk->opened;
            if (!play_step(route, g_array_index(poses, BalPose, i)))
                return FALSE;
            has_opened = walk->opened != opened;
        }
        /* What the hero touches already is only met on the next step. */
        if (poses->len == 0 && aim->pose < 0) {
            bal_walk_step(walk, 0);
            g_byte_array_append(route->keys, &(guint8){0}, 1);
        }
        if (!has_opened)
            return aim->thing ? walk->gone[aim->thing->serial] : aim->pose >= 0 || walk->state == BAL_WALK_WON;
    }
    return aim->thing ? walk->gone[aim->thing->serial] : aim->pose < 0 && walk->state == BAL_WALK_WON;
}

typedef struct {
    int stage;
    const BalThing *thing;
    gboolean is_needed;
} Errand;

/* The keys that each stage on the way offers, and the locks. Each lock needs the last key to it that is still free. */
static GArray *list_errands(const BalQuest *quest, int stage)
{
    if (stage == BAL_NO_STAGE)
        return g_array_new(FALSE, FALSE, sizeof(Errand));
    const BalQuestStage *here = bal_quest_get_stage(quest, stage);
    int before = here->parent == BAL_NO_STAGE ? 0 : bal_quest_get_stage(quest, here->parent)->gone;
    GArray *errands = list_errands(quest, here->parent);
    if (here->opened != BAL_NO_THING) {
        const BalThing *lock = get_thing(quest, here->opened);
        gboolean has_key = FALSE;
        for (guint i = errands->len; i-- > 0 && !has_key;) {
            Errand *errand = &g_array_index(errands, Errand, i);
            has_key = !errand->is_needed && errand->thing->key_type == lock->key_type;
            errand->is_needed |= has_key;
        }
        g_array_append_vals(errands, &(Errand){here->parent, lock, TRUE}, 1);
    }
    for (guint i = 0; here->gone != before && i < quest->stations->moves->maze->things->len; i++) {
        const BalThing *key = get_thing(quest, (int)i);
        if (key->role == BAL_ROLE_KEY && bal_sets_has(quest->sets, here->gone, key->serial) &&
            !bal_sets_has(quest->sets, before, key->serial))
            g_array_append_vals(errands, &(Errand){stage, key, FALSE}, 1);
    }
    return errands;
}

/* It is met in the zone that the quest met it in, and not, say, on the way down a pit. */
static gboolean run_errand(Route *route, const Errand *errand)
{
    const BalQuestStage *stage = bal_quest_get_stage(route->quest, errand->stage);
    g_autofree guint8 *gone = bal_quest_spell_out(route->quest, stage->gone);
    g_autoptr(BalZones) zones = bal_zones_new(route->quest->stations, gone, BAL_NO_THING);
    return go_to(route, &(BalAim){errand->thing, -1, zones, zones->parts.of_node[stage->station]});
}

GByteArray *bal_route_find(const BalQuest *quest, int stage, int pose, const BalStopSign *stop)
{
    g_autoptr(BalWalk) walk = bal_walk_new_at_start(quest->stations->moves->maze->project);
    g_autoptr(GByteArray) keys = g_byte_array_new();
    g_autoptr(GArray) errands = list_errands(quest, stage);
    Route route = {quest, stop, walk, keys};
    walk->spares_hero = TRUE;
    for (guint i = 0; i < errands->len; i++)
        if (g_array_index(errands, Errand, i).is_needed && !run_errand(&route, &g_array_index(errands, Errand, i)))
            return NULL;
    return go_to(&route, &(BalAim){.pose = pose}) ? g_steal_pointer(&keys) : NULL;
}
