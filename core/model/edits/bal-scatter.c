#include "bal-scatter.h"

#include "bal-cast-edits.h"
#include "bal-scenery.h"
#include "bal-touch.h"
#include "bal-world.h"

#include <string.h>

/* A gate lets the hero by only at a price, or takes it elsewhere: a lock, a door, an enemy that keeps still, a teleport
 * or a crumbling wall. No way is counted through one, and all round it is kept clear. The worse ground is the greater.
 */
typedef enum { OPEN, GATE, WALL } Ground;

enum { NO_AREA = 0 };

/* A stand is a place for the hero, named by its top left cell. An area is a set of stands that are joined. */
typedef struct {
    const BalRoom *room;
    guint8 *ground; /* by cells */
    int *areas;     /* of each stand before any scattering, from 1 */
} Floor;

typedef struct {
    const BalProject *project;
    const BalScatter *scatter;
    BalWorld *world;
    GRand *rand;
    BalId layout;
    BalPoint size, hero; /* in cells */
    int count;           /* of cells */
    GArray *floors;      /* of the rooms that show the layout; those that are alike have one */
    guint8 *kept;        /* cells that nothing may block */
    guint8 *spare;       /* cells that may yet be covered */
} Job;

static Ground get_tile_ground(const Job *job, const BalRoom *room, BalCell cell, BalPoint at)
{
    const BalTile *tile = bal_tileset_get_tile(bal_project_get_tileset(job->project, room), cell);
    guint8 bits = bal_room_get_properties(room, tile, at.x, at.y) & bal_project_get_ruled_properties(job->project);
    if (bal_properties_have(bits, BAL_PROPERTY_DEADLY))
        return WALL;
    if (bal_properties_have(bits, BAL_PROPERTY_SOLID))
        return bal_properties_have(bits, BAL_PROPERTY_CRUMBLES) ? GATE : WALL;
    return bal_properties_have(bits, BAL_PROPERTY_TELEPORT) ? GATE : OPEN;
}

static BalPoint cell_at(const Job *job, int index)
{
    return (BalPoint){index % job->size.x, index / job->size.x};
}

static void raise_cells(const Job *job, guint8 *cells, BalRect rect, guint8 least)
{
    rect = bal_rect_intersect(rect, (BalRect){0, 0, job->size.x, job->size.y});
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            cells[y * job->size.x + x] = MAX(cells[y * job->size.x + x], least);
}

static gboolean is_gate(const BalProject *project, const BalObject *object)
{
    BalRole role = bal_project_get_object_type(project, object)->role;
    return role == BAL_ROLE_LOCK || role == BAL_ROLE_DOOR ||
           (role == BAL_ROLE_ENEMY && bal_project_get_motion(project, object) == BAL_MOTION_STILL);
}

static guint8 *survey_ground(const Job *job, const BalRoom *room)
{
    const BalLayout *layout = bal_project_get_layout(job->project, room);
    guint8 *ground = g_new0(guint8, job->count);
    for (int i = 0; i < job->count; i++)
        ground[i] = get_tile_ground(job, room, layout->cells[i], cell_at(job, i));
    bal_for_each (BalObject, object, room->objects)
        if (is_gate(job->project, object))
            raise_cells(job, ground, bal_project_get_object_cells(job->project, object), GATE);
    return ground;
}

static Ground get_stand_ground(const Job *job, const guint8 *ground, BalPoint stand)
{
    if (stand.x < 0 || stand.y < 0 || stand.x + job->hero.x > job->size.x || stand.y + job->hero.y > job->size.y)
        return WALL;
    guint8 worst = OPEN;
    for (int y = stand.y; y < stand.y + job->hero.y; y++)
        for (int x = stand.x; x < stand.x + job->hero.x; x++)
            worst = MAX(worst, ground[y * job->size.x + x]);
    return worst;
}

static int *find_areas(const Job *job, const guint8 *ground)
{
    int *areas = g_new0(int, job->count);
    g_autofree int *waiting = g_new(int, job->count);
    for (int first = 0, area = 0; first < job->count; first++) {
        if (areas[first] != NO_AREA || get_stand_ground(job, ground, cell_at(job, first)) != OPEN)
            continue;
        areas[first] = ++area;
        waiting[0] = first;
        for (int left = 1; left > 0;) {
            BalPoint from = cell_at(job, waiting[--left]);
            for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
                BalPoint to = bal_point_step(from, direction);
                int index = to.y * job->size.x + to.x;
                if (get_stand_ground(job, ground, to) == OPEN && areas[index] == NO_AREA) {
                    areas[index] = area;
                    waiting[left++] = index;
                }
            }
        }
    }
    return areas;
}

static gboolean splits_an_area(const Job *job, const Floor *floor, const guint8 *ground)
{
    g_autofree int *areas = find_areas(job, ground);
    g_autofree int *heirs = g_new0(int, job->count + 1);
    for (int i = 0; i < job->count; i++) {
        int *heir = &heirs[floor->areas[i]];
        if (areas[i] != NO_AREA && *heir != NO_AREA && *heir != areas[i])
            return TRUE;
        *heir = MAX(*heir, areas[i]);
    }
    return FALSE;
}

/* Keeps every stand that overlaps `cells`, or with a `margin` of 1 that touches them. */
static void keep_around(const Job *job, BalRect cells, int margin)
{
    BalPoint reach = {job->hero.x - 1 + margin, job->hero.y - 1 + margin};
    raise_cells(job, job->kept,
                (BalRect){cells.x - reach.x, cells.y - reach.y, cells.width + 2 * reach.x, cells.height + 2 * reach.y},
                TRUE);
}

static void keep_hero_at(const Job *job, BalPoint pixel)
{
    BalPoint size = bal_project_get_hero_size(job->project);
    raise_cells(job, job->kept, bal_box_to_cells(job->project, (BalRect){pixel.x, pixel.y, size.x, size.y}), TRUE);
}

static BalPoint get_edge_stand(const Job *job, BalDirection side, int along)
{
    if (side <= BAL_RIGHT)
        return (BalPoint){side == BAL_LEFT ? 0 : job->size.x - job->hero.x, along};
    return (BalPoint){along, side == BAL_UP ? 0 : job->size.y - job->hero.y};
}

static void keep_edge_stand(const Job *job, const BalRoom *room, BalDirection side, int along)
{
    BalPoint stand = get_edge_stand(job, side, along);
    if (room->layout == job->layout)
        raise_cells(job, job->kept, (BalRect){stand.x, stand.y, job->hero.x, job->hero.y}, TRUE);
}

/* An opening is a run of stands that is alike on both sides of an exit. One of each is kept, by chance. */
static void keep_openings(const Job *job, const BalRoom *from, BalDirection side, const BalRoom *to)
{
    g_autofree guint8 *near = survey_ground(job, from);
    g_autofree guint8 *far = survey_ground(job, to);
    BalDirection opposite = bal_direction_opposite(side);
    Ground run_near = WALL;
    Ground run_far = WALL;
    for (int along = 0, first = 0; along <= (side <= BAL_RIGHT ? job->size.y : job->size.x); along++) {
        Ground here = get_stand_ground(job, near, get_edge_stand(job, side, along));
        Ground there = get_stand_ground(job, far, get_edge_stand(job, opposite, along));
        if (here == run_near && there == run_far)
            continue;
        if (run_near != WALL && run_far != WALL) {
            int chosen = g_rand_int_range(job->rand, first, along);
            keep_edge_stand(job, from, side, chosen);
            keep_edge_stand(job, to, opposite, chosen);
        }
        first = along;
        run_near = here;
        run_far = there;
    }
}

static void keep_ways_from(const Job *job, int number)
{
    const BalRoom *room = bal_project_get_room(job->project, number);
    for (BalDirection side = 0; side < BAL_DIRECTION_COUNT; side++) {
        const BalRoom *next = bal_project_get_room(job->project, bal_world_exit(job->world, number, side));
        if (next && (room->layout == job->layout || next->layout == job->layout))
            keep_openings(job, room, side, next);
    }
    bal_for_each (BalObject, object, room->objects) {
        const BalRoom *behind =
            bal_project_get_room(job->project, bal_world_room_with_id(job->world, object->leads_to));
        if (behind && behind->layout == job->layout)
            keep_hero_at(job, object->arrival);
    }
}

static void add_floor(const Job *job, const BalRoom *room)
{
    g_autofree guint8 *ground = survey_ground(job, room);
    if (room->value.id == job->project->start_room)
        keep_hero_at(job, job->project->play.start);
    bal_for_each (BalObject, object, room->objects)
        keep_around(job, bal_box_to_cells(job->project, bal_project_get_patrol_box(job->project, object)), 0);
    for (int i = 0; i < job->count; i++) {
        if (ground[i] == GATE)
            keep_around(job, bal_rect_between(cell_at(job, i), cell_at(job, i)), 1);
        job->spare[i] &= ground[i] == OPEN;
    }

    for (guint i = 0; i < job->floors->len; i++) {
        const Floor *other = &g_array_index(job->floors, Floor, i);
        if (other->room->tileset == room->tileset && other->room->overrides == room->overrides &&
            memcmp(other->ground, ground, job->count) == 0)
            return;
    }
    Floor floor = {room, NULL, find_areas(job, ground)};
    floor.ground = g_steal_pointer(&ground);
    g_array_append_val(job->floors, floor);
}

static void clear_floor(gpointer data)
{
    Floor *floor = data;
    g_free(floor->ground);
    g_free(floor->areas);
}

/* The floor's ground with the piece on it, or NULL where that would cover or close what it must not. */
static guint8 *try_piece(const Job *job, const Floor *floor, const BalLayout *piece, BalPoint corner)
{
    g_autofree guint8 *ground = g_memdup2(floor->ground, job->count);
    for (int i = 0; i < piece->width * piece->height; i++) {
        BalPoint at = {corner.x + i % piece->width, corner.y + i / piece->width};
        int index = at.y * job->size.x + at.x;
        if (piece->cells[i] == BAL_CELL_EMPTY)
            continue;
        if (at.x >= job->size.x || at.y >= job->size.y || !job->spare[index])
            return NULL;
        ground[index] = get_tile_ground(job, floor->room, piece->cells[i], at);
        if (ground[index] != OPEN && job->kept[index])
            return NULL;
    }
    return splits_an_area(job, floor, ground) ? NULL : g_steal_pointer(&ground);
}

/* Returns how many cells it has covered. */
static int put_piece(const Job *job, BalLayout *cells, const BalLayout *piece, BalPoint corner)
{
    g_autoptr(GPtrArray) grounds = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < job->floors->len; i++) {
        guint8 *ground = try_piece(job, &g_array_index(job->floors, Floor, i), piece, corner);
        if (!ground)
            return 0;
        g_ptr_array_add(grounds, ground);
    }
    for (guint i = 0; i < job->floors->len; i++)
        memcpy(g_array_index(job->floors, Floor, i).ground, grounds->pdata[i], job->count);

    int covered = 0;
    for (int i = 0; i < piece->width * piece->height; i++)
        if (piece->cells[i] != BAL_CELL_EMPTY) {
            int index = (corner.y + i / piece->width) * job->size.x + corner.x + i % piece->width;
            cells->cells[index] = piece->cells[i];
            job->spare[index] = FALSE;
            covered++;
        }
    return covered;
}

static BalLayout *draw_piece(const Job *job)
{
    const BalLayout *stamp = job->scatter->stamp;
    if (!job->scatter->by_single_tiles)
        return bal_layout_crop(stamp, bal_layout_get_bounds(stamp));
    BalLayout *piece = bal_layout_new(BAL_NO_ID, 1, 1);
    while (piece->cells[0] == BAL_CELL_EMPTY)
        piece->cells[0] = stamp->cells[g_rand_int_range(job->rand, 0, stamp->width * stamp->height)];
    return piece;
}

/* A piece that would have closed a way may fit once others have filled the dead end behind it, so it goes round again.
 */
static int strew(const Job *job, BalLayout *cells, int wanted)
{
    g_autofree int *order = g_new0(int, job->count);
    for (int i = 0; i < job->count; i++) {
        int other = g_rand_int_range(job->rand, 0, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    int covered = 0;
    for (int before = -1; covered > before;) {
        before = covered;
        for (int i = 0; i < job->count && covered < wanted; i++) {
            g_autoptr(BalLayout) piece = draw_piece(job);
            covered += put_piece(job, cells, piece, cell_at(job, order[i]));
        }
    }
    return covered;
}

int bal_project_scatter(BalProject *draft, BalId room, const BalScatter *scatter)
{
    g_return_val_if_fail(bal_project_find_room(draft, room) && bal_layout_get_bounds(scatter->stamp).width > 0, 0);
    const BalPlayArea *area = &draft->area;
    int count = area->width * area->height;
    BalPoint hero = bal_project_get_hero_size(draft);
    g_autoptr(BalProject) before = bal_value_copy(draft);
    g_autoptr(BalWorld) world = bal_world_new(before);
    g_autoptr(GRand) rand = g_rand_new_with_seed(scatter->seed);
    g_autoptr(GArray) floors = g_array_new(FALSE, FALSE, sizeof(Floor));
    g_autofree guint8 *kept = g_new0(guint8, count);
    g_autofree guint8 *spare = g_new0(guint8, count);
    g_array_set_clear_func(floors, clear_floor);
    const Job job = {
        .project = before,
        .scatter = scatter,
        .world = world,
        .rand = rand,
        .layout = bal_project_find_room(before, room)->layout,
        .size = {area->width, area->height},
        .hero = {bal_divide_up(hero.x, area->tile_size), bal_divide_up(hero.y, area->tile_size)},
        .count = count,
        .floors = floors,
        .kept = kept,
        .spare = spare,
    };

    for (int i = 0; i < count; i++) {
        BalPoint cell = cell_at(&job, i);
        BalRect box = bal_rect_scale(bal_rect_between(cell, cell), area->tile_size);
        spare[i] = (!scatter->within || bal_region_holds(scatter->within, cell)) &&
                   !bal_properties_in_box(before, bal_world_room_with_id(world, room), box);
    }
    for (int number = 0; number < bal_project_count_rooms(before); number++) {
        keep_ways_from(&job, number);
        if (bal_project_get_room(before, number)->layout == job.layout)
            add_floor(&job, bal_project_get_room(before, number));
    }

    int free_cells = 0;
    for (int i = 0; i < count; i++)
        free_cells += spare[i];
    int covered =
        strew(&job, bal_project_edit_layout(draft, job.layout), bal_divide_up(free_cells * scatter->percent, 100));
    return covered * 100 / MAX(free_cells, 1);
}
