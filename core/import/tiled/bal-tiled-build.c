#include "bal-tiled-build.h"

#include "bal-import-build.h"
#include "bal-tiled-collisions.h"
#include "bal-tiled-numbers.h"
#include "bal-tiled-objects.h"
#include "bal-tiled-restore.h"
#include "bal-tiled-stacks.h"
#include "bal-tiled-tileset.h"

#include <glib/gi18n.h>

enum { NO_TILESET = -1 };

/* All the pieces on one grid, which begins at a room's corner. */
typedef struct {
    BalRect rect;
    BalTiledCell *cells;
    BalPoint room;     /* its size */
    int across, count; /* places */
    int *tilesets;     /* by place: the lowest that it uses */
    gboolean is_mixed;
} Grid;

static void grid_clear(Grid *grid)
{
    g_free(grid->cells);
    g_free(grid->tilesets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, grid_clear)

static BalRect unite(BalRect rect, BalRect other)
{
    if (rect.width == 0)
        return other;
    return bal_rect_between((BalPoint){MIN(rect.x, other.x), MIN(rect.y, other.y)},
                            (BalPoint){MAX(rect.x + rect.width, other.x + other.width) - 1,
                                       MAX(rect.y + rect.height, other.y + other.height) - 1});
}

static void read_shifts(BalTiled *tiled)
{
    gboolean is_used[BAL_TILED_MOST_TILESETS] = {FALSE};
    for (guint i = 0; i < tiled->pieces->len; i++) {
        const BalTiledPiece *piece = tiled->pieces->pdata[i];
        for (int cell = 0; cell < piece->rect.width * piece->rect.height; cell++)
            if (piece->cells[cell])
                is_used[bal_tiled_cell_get_tileset(piece->cells[cell])] = TRUE;
    }
    for (guint index = 0; index < tiled->tilesets->len; index++)
        if (is_used[index])
            bal_tiled_read_shift(tiled, tiled->tilesets->pdata[index]);
}

/* Where Tiled draws a piece's cell, which its tileset's offset moves. */
static BalRect locate_cell(const BalTiled *tiled, const BalTiledPiece *piece, int cell)
{
    const BalTiledTileset *tileset =
        piece->cells[cell] ? tiled->tilesets->pdata[bal_tiled_cell_get_tileset(piece->cells[cell])] : NULL;
    BalPoint shift = tileset ? tileset->shift : (BalPoint){0, 0};
    BalRect rect = piece->rect;
    return (BalRect){rect.x + cell % rect.width + shift.x, rect.y + cell / rect.width + shift.y, 1, 1};
}

/* Rooms line up with the origin, or with the top left of a world. Only a lone, finite map may end part way through one.
 */
static BalRect find_bounds(const BalTiled *tiled, BalPoint room)
{
    BalRect bounds = tiled->frame;
    for (guint i = 0; i < tiled->pieces->len; i++) {
        const BalTiledPiece *piece = tiled->pieces->pdata[i];
        BalRect rect = piece->rect;
        for (int cell = 0; cell < rect.width * rect.height; cell++)
            if (piece->cells[cell] || tiled->is_world)
                bounds = unite(bounds, locate_cell(tiled, piece, cell));
    }
    if (bounds.width == 0)
        return (BalRect){0, 0, room.x, room.y};
    if (!tiled->is_world)
        bounds = unite(bounds, (BalRect){bal_floor_divide(bounds.x, room.x) * room.x,
                                         bal_floor_divide(bounds.y, room.y) * room.y, 1, 1});
    if (!tiled->is_world && tiled->frame.width == 0) {
        bounds.width = bal_divide_up(bounds.width, room.x) * room.x;
        bounds.height = bal_divide_up(bounds.height, room.y) * room.y;
    }
    return bounds;
}

static int find_place(const Grid *grid, int cell)
{
    return cell / grid->rect.width / grid->room.y * grid->across + cell % grid->rect.width / grid->room.x;
}

static gboolean fill_grid(BalTiled *tiled, const BalPlayArea *area, Grid *grid, GError **error)
{
    grid->room = (BalPoint){area->width, area->height};
    BalRect rect = grid->rect = find_bounds(tiled, grid->room);
    if ((gint64)rect.width * rect.height > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the map of %dx%d cells is past the limit of %d cells"), rect.width,
                        rect.height, BAL_MAX_MAP_CELLS);
    grid->cells = g_new0(BalTiledCell, rect.width * rect.height);
    g_auto(BalTiledStacks) stacks = {.tiled = tiled};
    for (guint i = 0; i < tiled->pieces->len; i++) {
        const BalTiledPiece *piece = tiled->pieces->pdata[i];
        for (int cell = 0; cell < piece->rect.width * piece->rect.height; cell++) {
            BalRect at = locate_cell(tiled, piece, cell);
            if (piece->cells[cell] &&
                !bal_tiled_stack(&stacks, piece->cells[cell],
                                 &grid->cells[(at.y - rect.y) * rect.width + at.x - rect.x], error))
                return FALSE;
        }
    }

    grid->across = bal_divide_up(rect.width, area->width);
    grid->count = grid->across * bal_divide_up(rect.height, area->height);
    grid->tilesets = g_new0(int, grid->count);
    for (int place = 0; place < grid->count; place++)
        grid->tilesets[place] = NO_TILESET;
    for (int cell = 0; cell < rect.width * rect.height; cell++) {
        if (!grid->cells[cell])
            continue;
        int *tileset = &grid->tilesets[find_place(grid, cell)];
        int used = bal_tiled_cell_get_tileset(grid->cells[cell]);
        grid->is_mixed |= *tileset != NO_TILESET && *tileset != used;
        *tileset = *tileset == NO_TILESET ? used : MIN(*tileset, used);
    }
    return TRUE;
}

/* Some of Tiled's tilesets each begin one of the project's. */
typedef struct {
    GHashTable *numbers; /* by the index of such a tileset: the numbers of its group's BalTiledCells */
    int first;           /* which takes every cell where rooms mix tilesets */
} Groups;

static int find_first_used(const BalTiled *tiled, const gboolean *is_used)
{
    for (int index = 0; index < (int)tiled->tilesets->len; index++)
        if (is_used[index])
            return index;
    return 0;
}

static Groups choose_groups(BalTiled *tiled, const Grid *grid)
{
    gboolean is_used[BAL_TILED_MOST_TILESETS] = {FALSE};
    for (int cell = 0; cell < grid->rect.width * grid->rect.height; cell++)
        if (grid->cells[cell])
            is_used[bal_tiled_cell_get_tileset(grid->cells[cell])] = TRUE;

    Groups groups = {g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
                     find_first_used(tiled, is_used)};
    gboolean keeps_unused = tiled->is_own && !grid->is_mixed;
    for (int index = 0; index < (int)tiled->tilesets->len; index++) {
        const BalTiledTileset *tileset = tiled->tilesets->pdata[index];
        const json_t *json = tileset->json;
        if (index == groups.first || keeps_unused || (is_used[index] && !grid->is_mixed))
            g_hash_table_insert(groups.numbers, GINT_TO_POINTER(index), g_hash_table_new(NULL, NULL));
        else if (!is_used[index] && !tileset->has_objects && !tileset->has_other_use)
            bal_tiled_mention(tiled, BAL_TILED_UNUSED_TILESETS,
                              bal_tiled_get_text(json, json_object_get(json, "name") ? "name" : "source"));
    }
    return groups;
}

static void groups_clear(Groups *groups)
{
    g_hash_table_unref(groups->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Groups, groups_clear)

static GHashTable *find_numbers(const Groups *groups, const Grid *grid, BalTiledCell cell)
{
    return g_hash_table_lookup(groups->numbers,
                               GINT_TO_POINTER(grid->is_mixed ? groups->first : bal_tiled_cell_get_tileset(cell)));
}

/* Fills `ids` with the project's tileset for each of Tiled's, and `map` with the tiles' numbers. */
static gboolean make_tilesets(BalTiled *tiled, BalImported *imported, const Grid *grid, BalId *ids, BalLayout *map,
                              GError **error)
{
    g_auto(Groups) groups = choose_groups(tiled, grid);
    int total = map->width * map->height;
    for (int i = 0; i < total; i++) {
        GHashTable *numbers = find_numbers(&groups, grid, grid->cells[i]);
        if (grid->cells[i] && g_hash_table_size(numbers) <= BAL_MAX_TILES)
            g_hash_table_insert(numbers, GUINT_TO_POINTER(grid->cells[i]), GINT_TO_POINTER(-1));
    }

    for (int index = 0, made = 0; index < (int)tiled->tilesets->len; index++) {
        GHashTable *numbers = g_hash_table_lookup(groups.numbers, GINT_TO_POINTER(index));
        const BalTileset *tileset = numbers && made++ > 0 ? bal_project_add_tileset(imported->draft, _("Tiles"), error)
                                                          : bal_list_get(imported->draft->tilesets, 0);
        if (!tileset)
            return FALSE;
        ids[index] = tileset->value.id;
        if (numbers && !bal_tiled_make_tileset(tiled, imported, ids[index], index, numbers, error))
            return FALSE;
    }

    for (int i = 0; i < total; i++)
        if (grid->cells[i])
            map->cells[i] = (BalCell)GPOINTER_TO_INT(
                g_hash_table_lookup(find_numbers(&groups, grid, grid->cells[i]), GUINT_TO_POINTER(grid->cells[i])));
    return TRUE;
}

/* The file's own rooms count only if they have the size of the project's. */
static gboolean has_own_rooms(const BalTiled *tiled, const Grid *grid)
{
    for (guint i = 0; i < tiled->rooms->len; i++) {
        const BalTiledRoom *room = &g_array_index(tiled->rooms, BalTiledRoom, i);
        BalPoint size = tiled->is_world ? tiled->room_size
                                        : (BalPoint){bal_tiled_get_int(room->json, "width", 0) / tiled->tile_size.x,
                                                     bal_tiled_get_int(room->json, "height", 0) / tiled->tile_size.y};
        if (!bal_point_equal(size, grid->room) || !bal_rect_contains(grid->rect, room->cell) ||
            (room->cell.x - grid->rect.x) % size.x || (room->cell.y - grid->rect.y) % size.y)
            return FALSE;
    }
    return tiled->rooms->len > 0;
}

typedef struct {
    BalImported *imported;
    const Grid *grid;
    const BalLayout *map;
    const BalId *ids;
    GHashTable *taken; /* places */
} Cutter;

static gboolean add_room(const Cutter *cutter, int place, GError **error)
{
    const Grid *grid = cutter->grid;
    BalRoom *room = bal_imported_add_room(cutter->imported, cutter->map,
                                          (BalPoint){place % grid->across, place / grid->across}, error);
    if (room && grid->tilesets[place] != NO_TILESET)
        room->tileset = cutter->ids[grid->tilesets[place]];
    g_hash_table_add(cutter->taken, GINT_TO_POINTER(place));
    return room != NULL;
}

static gboolean add_rooms(BalTiled *tiled, const Cutter *cutter, GError **error)
{
    const Grid *grid = cutter->grid;
    gboolean has_own = has_own_rooms(tiled, grid);
    if (!has_own && !tiled->is_world && tiled->rooms->len > 0)
        bal_note(tiled->source, _("its rooms' rectangles are not on the grid of rooms, so their titles, backgrounds "
                                  "and exits were left out"));

    g_autoptr(GPtrArray) details = g_ptr_array_new();
    for (guint i = 0; has_own && i < tiled->rooms->len; i++) {
        const BalTiledRoom *room = &g_array_index(tiled->rooms, BalTiledRoom, i);
        int place = find_place(grid, (room->cell.y - grid->rect.y) * grid->rect.width + room->cell.x - grid->rect.x);
        if (g_hash_table_contains(cutter->taken, GINT_TO_POINTER(place)))
            continue;
        if (!add_room(cutter, place, error))
            return FALSE;
        g_ptr_array_add(details, room->json);
    }

    /* A finite map is a rectangle of rooms. Elsewhere, rooms stand only where something is drawn. */
    gboolean is_solid = (tiled->frame.width > 0 && !has_own) || grid->count == 1;
    for (int place = 0; place < grid->count; place++) {
        gboolean is_empty = grid->tilesets[place] == NO_TILESET;
        tiled->source->report->takes |= is_solid && is_empty ? BAL_TAKES_SKIP_EMPTY : 0;
        if ((!is_empty || (is_solid && !tiled->source->options->skips_empty)) &&
            !g_hash_table_contains(cutter->taken, GINT_TO_POINTER(place)) && !add_room(cutter, place, error))
            return FALSE;
    }
    bal_tiled_restore_rooms(tiled, cutter->imported->draft, details);
    return TRUE;
}

gboolean bal_tiled_build(BalTiled *tiled, BalImported *imported, GError **error)
{
    g_auto(Grid) grid = {0};
    read_shifts(tiled);
    if (!fill_grid(tiled, &imported->draft->area, &grid, error))
        return FALSE;
    bal_tiled_restore_bits(tiled, imported->draft);

    BalId ids[BAL_TILED_MOST_TILESETS] = {BAL_NO_ID};
    g_autoptr(BalLayout) map = bal_layout_new(BAL_NO_ID, grid.rect.width, grid.rect.height);
    if (!make_tilesets(tiled, imported, &grid, ids, map, error))
        return FALSE;
    if (!tiled->map)
        return TRUE;

    if (tiled->source->options->as != BAL_AS_TILES)
        bal_imported_weigh_room_size(tiled->source, imported, map);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    if (!add_rooms(tiled, &(Cutter){imported, &grid, map, ids, taken}, error))
        return FALSE;
    tiled->origin = (BalPoint){grid.rect.x, grid.rect.y};
    if (tiled->source->options->as != BAL_AS_TILES)
        bal_tiled_place_objects(tiled, imported->draft, (BalPoint){grid.rect.x, grid.rect.y});
    return !tiled->source->options->collision_layer || bal_tiled_apply_collisions(tiled, imported, grid.rect, error);
}
