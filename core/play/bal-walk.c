#include "bal-walk.h"

#include "bal-cast-edits.h"
#include "bal-scenery.h"
#include "bal-sprite-draw.h"

#include <string.h>

static int count_cells(const BalProject *project)
{
    return project->area.width * project->area.height;
}

static BalRect grow(BalRect box, int pixels)
{
    return (BalRect){box.x - pixels, box.y - pixels, box.width + 2 * pixels, box.height + 2 * pixels};
}

static gboolean touches(const BalWalk *walk, int room, BalRect box, int bit)
{
    return bal_properties_have(bal_properties_in_box(walk->project, room, box), bit);
}

static BalRect cell_box(const BalProject *project, int cell)
{
    return bal_rect_scale((BalRect){cell % project->area.width, cell / project->area.width, 1, 1},
                          project->area.tile_size);
}

static gboolean is_on_teleport(const BalWalk *walk)
{
    const BalHero *hero = &walk->hero;
    return touches(walk, hero->room, (BalRect){hero->at.x + hero->size.x / 2, hero->at.y + hero->size.y / 2, 1, 1},
                   BAL_PROPERTY_TELEPORT);
}

static void enter_room(BalWalk *walk)
{
    bal_value_set(&walk->project, walk->original);
    memset(walk->wear, 0, count_cells(walk->project));
    walk->entered = walk->hero;
    walk->is_on_teleport = is_on_teleport(walk);

    g_clear_pointer(&walk->actors, g_array_unref);
    walk->actors = bal_actors_new(bal_project_get_room(walk->original, walk->hero.room));
    for (int i = (int)walk->actors->len - 1; i >= 0; i--)
        if (g_hash_table_contains(walk->taken,
                                  GUINT_TO_POINTER(g_array_index(walk->actors, BalActor, i).object->value.id)))
            g_array_remove_index(walk->actors, i);
}

static void put_hero(BalWalk *walk, int room, BalPoint wanted)
{
    const BalPlayArea *area = &walk->project->area;
    BalHero *hero = &walk->hero;
    BalPoint last = {MAX(area->width * area->tile_size - hero->size.x, 0),
                     MAX(area->height * area->tile_size - hero->size.y, 0)};
    wanted = (BalPoint){CLAMP(wanted.x, 0, last.x), CLAMP(wanted.y, 0, last.y)};
    *hero = (BalHero){.room = room, .at = wanted, .size = hero->size, .facing = hero->facing};

    int nearest = touches(walk, room, bal_hero_get_box(hero), BAL_PROPERTY_SOLID) ? G_MAXINT : 0;
    for (int y = 0; y <= last.y; y += BAL_CHAR_SIZE)
        for (int x = 0; x <= last.x; x += BAL_CHAR_SIZE)
            if (ABS(x - wanted.x) + ABS(y - wanted.y) < nearest &&
                !touches(walk, room, (BalRect){x, y, hero->size.x, hero->size.y}, BAL_PROPERTY_SOLID)) {
                nearest = ABS(x - wanted.x) + ABS(y - wanted.y);
                hero->at = (BalPoint){x, y};
            }
    enter_room(walk);
}

BalWalk *bal_walk_new(const BalProject *project, int room, BalPoint at)
{
    BalWalk *walk = g_new0(BalWalk, 1);
    walk->original = bal_value_ref(project);
    walk->project = bal_value_ref(project);
    walk->world = bal_world_new(project);
    walk->taken = g_hash_table_new(NULL, NULL);
    walk->wear = g_malloc0(count_cells(project));
    walk->rand = g_rand_new_with_seed(0);
    walk->hero = (BalHero){.size = bal_project_get_hero_size(project), .facing = BAL_RIGHT};
    put_hero(walk, room, at);
    return walk;
}

void bal_walk_free(BalWalk *walk)
{
    g_array_unref(walk->actors);
    g_hash_table_unref(walk->taken);
    bal_world_free(walk->world);
    bal_value_unref(walk->project);
    bal_value_unref(walk->original);
    g_rand_free(walk->rand);
    g_free(walk->wear);
    g_free(walk);
}

/* On platforms, what the hero stands on; from above, all that it touches. */
static BalRect get_footing(const BalWalk *walk)
{
    BalRect box = bal_hero_get_box(&walk->hero);
    if (walk->project->play.style == BAL_STYLE_FROM_ABOVE)
        return grow(box, 1);
    gboolean stands = walk->hero.rising == 0 && (box.y + box.height) % walk->project->area.tile_size == 0;
    return stands ? (BalRect){box.x, box.y + box.height, box.width, 1} : (BalRect){0};
}

static void wear_footing(BalWalk *walk)
{
    BalRect footing = get_footing(walk);
    for (int cell = 0; cell < count_cells(walk->project); cell++) {
        BalRect box = cell_box(walk->project, cell);
        if (bal_rect_intersect(box, footing).width == 0 ||
            !touches(walk, walk->hero.room, box, BAL_PROPERTY_CRUMBLES) || ++walk->wear[cell] < BAL_STEPS_TO_CRUMBLE)
            continue;
        BalProject *draft = bal_value_copy(walk->project);
        bal_project_edit_layout(draft, bal_project_get_room(draft, walk->hero.room)->layout)->cells[cell] =
            BAL_CELL_EMPTY;
        bal_project_override_cell(draft, bal_project_get_room(draft, walk->hero.room)->value.id,
                                  (BalPoint){cell % draft->area.width, cell / draft->area.width}, BAL_CELL_EMPTY);
        bal_value_take(&walk->project, draft);
    }
}

/* A deadly tile that is solid cannot be entered, so it kills at a touch. */
static gboolean is_on_deadly_tile(const BalWalk *walk)
{
    BalRect box = bal_hero_get_box(&walk->hero);
    for (int cell = 0; cell < count_cells(walk->project); cell++) {
        BalRect tile = cell_box(walk->project, cell);
        if (bal_rect_intersect(tile, grow(box, 1)).width == 0 ||
            !touches(walk, walk->hero.room, tile, BAL_PROPERTY_DEADLY))
            continue;
        gboolean is_wall = touches(walk, walk->hero.room, tile, BAL_PROPERTY_SOLID);
        BalRect overlap = bal_rect_intersect(tile, grow(box, is_wall ? 1 : -BAL_GRAZE));
        if (overlap.width * overlap.height > (is_wall ? 1 : 0))
            return TRUE;
    }
    return FALSE;
}

/* Takes the prizes, and returns whether an enemy was met. */
static gboolean meet_actors(BalWalk *walk)
{
    BalRect hero = bal_hero_get_box(&walk->hero);
    gboolean is_caught = FALSE;
    for (int i = (int)walk->actors->len - 1; i >= 0; i--) {
        BalActor *actor = &g_array_index(walk->actors, BalActor, i);
        const BalObjectType *type = bal_list_find(walk->project->object_types, actor->object->type);
        bal_actor_step(actor, walk->project, walk->hero.room, &hero, walk->rand);
        if (bal_rect_intersect(grow(hero, -BAL_GRAZE), bal_actor_get_box(actor, walk->project)).width == 0)
            continue;
        is_caught |= type->role == BAL_ROLE_ENEMY;
        if (type->role == BAL_ROLE_PRIZE) {
            g_hash_table_add(walk->taken, GUINT_TO_POINTER(actor->object->value.id));
            g_array_remove_index(walk->actors, i);
        }
    }
    return is_caught;
}

gboolean bal_find_next_teleport(const BalProject *project, int *room, BalPoint *at)
{
    int size = project->area.tile_size;
    int total = bal_project_count_rooms(project) * count_cells(project);
    BalPoint hero = bal_project_get_hero_size(project);
    BalPoint cell = bal_point_to_cell(*at, size);
    int here = *room * count_cells(project) + cell.y * project->area.width + cell.x;
    for (int next = (here + 1) % total; next != here; next = (next + 1) % total) {
        int there = next / count_cells(project);
        BalRect box = cell_box(project, next % count_cells(project));
        gboolean is_this_one = there == *room && ABS(box.x / size - cell.x) <= 1 && ABS(box.y / size - cell.y) <= 1;
        if (!is_this_one && bal_properties_have(bal_properties_in_box(project, there, box), BAL_PROPERTY_TELEPORT)) {
            *room = there;
            *at = (BalPoint){box.x + (size - hero.x) / 2, box.y + size - hero.y};
            return TRUE;
        }
    }
    return FALSE;
}

static void teleport(BalWalk *walk)
{
    const BalHero *hero = &walk->hero;
    int room = hero->room;
    BalPoint at = {hero->at.x + hero->size.x / 2, hero->at.y + hero->size.y / 2};
    if (bal_find_next_teleport(walk->original, &room, &at))
        put_hero(walk, room, at);
}

void bal_walk_step(BalWalk *walk, guint keys)
{
    BalHero before = walk->hero;
    bal_hero_step(&walk->hero, walk->project, walk->world, keys);

    /* An exit may lead round to the same room. */
    int moved = MAX(ABS(walk->hero.at.x - before.at.x), ABS(walk->hero.at.y - before.at.y));
    if (walk->hero.room != before.room || moved > MAX(walk->project->play.jump_height, 2 * BAL_CHAR_SIZE))
        enter_room(walk);

    wear_footing(walk);
    if (meet_actors(walk) || is_on_deadly_tile(walk)) {
        walk->deaths++;
        walk->hero = walk->entered;
        enter_room(walk);
        return;
    }

    gboolean was_on_teleport = walk->is_on_teleport;
    walk->is_on_teleport = is_on_teleport(walk);
    if (walk->is_on_teleport && !was_on_teleport)
        teleport(walk);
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
