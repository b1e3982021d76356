/* What the rules are told of a game: the conditions that choose their lines, and the constants that those use. */
#include "bal-cast-edits.h"
#include "bal-changes.h"
#include "bal-demo-private.h"
#include "bal-walk.h"

enum { MAP_COLUMNS = 32, FRAMES_A_SECOND = 50 };

/* The map's own bits, above those that the rules know. The first is for a tile that is both solid and deadly. */
enum { DEADLY_WALL = BAL_PROPERTY_PLATFORM + 1, ANIMATED };

int bal_demo_count_map_bytes(const BalProject *project)
{
    /* An empty row below the room saves the rules from clipping. */
    return MAP_COLUMNS * (project->area.height + 1);
}

gboolean bal_project_has_role(const BalProject *project, BalRole first, BalRole last)
{
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects) {
            BalRole role = bal_project_get_object_type(project, object)->role;
            if (role >= first && role <= last)
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_chaser(const BalProject *project, const BalObject *object)
{
    return bal_project_get_motion(project, object) == BAL_MOTION_CHASE;
}

static gboolean changes_cells(const BalProject *project, const BalObject *object)
{
    BalRole role = bal_project_get_object_type(project, object)->role;
    return role == BAL_ROLE_LOCK ||
           ((role == BAL_ROLE_PRIZE || role == BAL_ROLE_KEY) && bal_object_looks_like_tile(project, object));
}

static gboolean has_object(const BalProject *project, gboolean (*matches)(const BalProject *, const BalObject *))
{
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects)
            if (matches(project, object))
                return TRUE;
    }
    return FALSE;
}

BalSymbols *bal_demo_make_symbols(const BalProject *project)
{
    guint8 properties = bal_project_sum_properties(project);
    gboolean crumbles = bal_properties_have(properties, BAL_PROPERTY_CRUMBLES);
    gboolean teleports = bal_properties_have(properties, BAL_PROPERTY_TELEPORT);
    gboolean has_doors = bal_project_has_role(project, BAL_ROLE_DOOR, BAL_ROLE_DOOR);
    const struct {
        const char *name;
        int value;
    } conditions[] = {
        {"BAL_ROOM_COUNT", bal_project_count_rooms(project)},
        {"BAL_TILE_SHIFT", g_bit_nth_lsf(project->area.tile_size, -1)},
        {"BAL_DEMO_HAS_GRAVITY", project->play.style == BAL_STYLE_PLATFORMS},
        {"BAL_DEMO_HAS_CRUMBLING", crumbles},
        {"BAL_DEMO_HAS_TELEPORTS", teleports},
        {"BAL_DEMO_HAS_ANIMATION", bal_project_animates(project)},
        {"BAL_DEMO_HAS_CHASERS", has_object(project, is_chaser)},
        {"BAL_DEMO_HAS_PICKUPS", bal_project_has_role(project, BAL_ROLE_PRIZE, BAL_ROLE_LOCK)},
        {"BAL_DEMO_HAS_KEYS", bal_project_has_role(project, BAL_ROLE_KEY, BAL_ROLE_LOCK)},
        {"BAL_DEMO_HAS_LOCKS", bal_project_has_role(project, BAL_ROLE_LOCK, BAL_ROLE_LOCK)},
        {"BAL_DEMO_HAS_DOORS", has_doors},
        {"BAL_DEMO_HAS_GOAL", bal_project_has_role(project, BAL_ROLE_GOAL, BAL_ROLE_GOAL)},
        {"BAL_DEMO_HAS_TRIPS", has_doors || teleports},
        {"BAL_DEMO_CHANGES_CELLS", crumbles || bal_project_animates(project) || has_object(project, changes_cells)},
        {"BAL_DEMO_PACKS_ALL", project->settings->packs_all},
    };
    BalSymbols *symbols = bal_symbols_new();
    for (gsize i = 0; i < G_N_ELEMENTS(conditions); i++)
        bal_symbols_set(symbols, conditions[i].name, conditions[i].value);
    return symbols;
}

void bal_demo_add_constants(BalUnit *unit, const BalProject *project)
{
    BalRect room = bal_project_get_room_box(project);
    BalPoint hero = bal_project_get_hero_size(project);
    const struct {
        const char *name;
        int value;
    } constants[] = {
        {"BAL_DEMO_RIGHT", room.width - 1},
        {"BAL_DEMO_BOTTOM", room.height - 1},
        {"BAL_DEMO_HERO_WIDTH", hero.x},
        {"BAL_DEMO_HERO_HEIGHT", hero.y},
        {"BAL_DEMO_LAST_X", room.width - hero.x},
        {"BAL_DEMO_LAST_Y", room.height - hero.y},
        {"BAL_DEMO_FRAMES_A_STEP", FRAMES_A_SECOND / BAL_STEPS_A_SECOND},
        {"BAL_DEMO_SPEED", project->play.speed},
        {"BAL_DEMO_LIVES", project->play.lives},
        {"BAL_DEMO_JUMP_STEPS", project->play.jump_steps},
        {"BAL_DEMO_FALL_STEPS", BAL_MOST_FALLING},
        {"BAL_DEMO_STEPS_TO_CRUMBLE", BAL_STEPS_TO_CRUMBLE},
        {"BAL_DEMO_GRAZE", BAL_GRAZE},
        {"BAL_DEMO_MAP_BYTES", bal_demo_count_map_bytes(project)},
        {"BAL_DEMO_SOLID", 1 << BAL_PROPERTY_SOLID},
        {"BAL_DEMO_CRUMBLES", 1 << BAL_PROPERTY_CRUMBLES},
        {"BAL_DEMO_DEADLY", 1 << BAL_PROPERTY_DEADLY},
        {"BAL_DEMO_LADDER", 1 << BAL_PROPERTY_LADDER},
        {"BAL_DEMO_TELEPORT", 1 << BAL_PROPERTY_TELEPORT},
        {"BAL_DEMO_PLATFORM", 1 << BAL_PROPERTY_PLATFORM},
        {"BAL_DEMO_RULED", bal_project_get_ruled_properties(project) & ((1 << DEADLY_WALL) - 1)},
        {"BAL_DEMO_DEADLY_WALL", 1 << DEADLY_WALL},
        {"BAL_DEMO_ANIMATED", 1 << ANIMATED},
        {"BAL_DEMO_ENEMY", BAL_ROLE_ENEMY},
        {"BAL_DEMO_PRIZE", BAL_ROLE_PRIZE},
        {"BAL_DEMO_KEY", BAL_ROLE_KEY},
        {"BAL_DEMO_LOCK", BAL_ROLE_LOCK},
        {"BAL_DEMO_DOOR", BAL_ROLE_DOOR},
        {"BAL_DEMO_GOAL", BAL_ROLE_GOAL},
        {"BAL_DEMO_PATROL", BAL_MOTION_PATROL},
        {"BAL_DEMO_CHASE", BAL_MOTION_CHASE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(constants); i++)
        bal_unit_constant(unit, constants[i].name, constants[i].value);
}
