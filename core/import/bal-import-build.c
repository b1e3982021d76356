/* From what a file holds to a project: the tileset, and the map cut into rooms. */
#include "bal-error.h"
#include "bal-importer.h"
#include "bal-placeholder.h"
#include "bal-room-edits.h"

#include <glib/gi18n.h>

typedef struct {
    int least, most;
} TileRange;

static TileRange find_tile_range(const BalLayout *map)
{
    TileRange range = {BAL_MAX_TILES, -1};
    for (int i = 0; map && i < map->width * map->height; i++)
        if (map->cells[i] != BAL_CELL_EMPTY)
            range = (TileRange){MIN(range.least, map->cells[i]), MAX(range.most, map->cells[i])};
    return range;
}

static gboolean add_tileset(BalProject *draft, const GPtrArray *pictures, int needed, GPtrArray *notes, GError **error)
{
    BalId tileset = bal_project_add_tileset(draft, _("Tiles"), NULL)->value.id;
    int given = pictures ? (int)pictures->len : 0;
    for (int number = 0; number < MAX(given, needed); number++) {
        g_autoptr(BalPicture) picture = number < given
                                            ? bal_value_ref(pictures->pdata[number])
                                            : bal_placeholder_new(draft->machine, draft->area.tile_size, number);
        if (!bal_project_add_tile(draft, tileset, picture, error))
            return FALSE;
    }
    if (pictures && given < needed)
        bal_note(
            notes,
            _("the map uses tile %d, but the pictures end at tile %d; numbered placeholders stand in for the rest"),
            needed - 1, given - 1);
    return TRUE;
}

static gboolean add_rooms(BalProject *draft, const BalLayout *map, GPtrArray *notes, GError **error)
{
    const BalPlayArea *area = &draft->area;
    int across = (map->width + area->width - 1) / area->width;
    int down = (map->height + area->height - 1) / area->height;
    if (across * down > BAL_MAX_ROOMS)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("a map of %dx%d cells makes %d rooms of %dx%d; a project holds at most %d"), map->width,
                        map->height, across * down, area->width, area->height, BAL_MAX_ROOMS);
    if (map->width % area->width || map->height % area->height)
        bal_note(notes,
                 _("the map's %dx%d cells are not whole rooms of %dx%d, so empty cells pad it to %dx%d. If rooms have "
                   "another size, give --room-size"),
                 map->width, map->height, area->width, area->height, across * area->width, down * area->height);

    for (int number = 0; number < across * down; number++) {
        BalPoint place = {number % across, number / across};
        BalLayout *layout = bal_project_edit_layout(draft, bal_project_add_room(draft, place, NULL)->layout);
        for (int y = 0; y < area->height; y++)
            for (int x = 0; x < area->width; x++)
                bal_layout_set(layout, x, y,
                               bal_layout_get(map, place.x * area->width + x, place.y * area->height + y));
    }
    return TRUE;
}

BalProject *bal_import_build(const BalImported *imported, const BalImportOptions *options, GPtrArray *notes,
                             GError **error)
{
    BalPlayArea area = bal_import_options_get_area(options);
    g_autoptr(BalProject) project = bal_project_new(bal_import_options_get_machine(options), &area);

    TileRange used = find_tile_range(imported->map);
    if (used.least == 1 && !options->has_first_id && !(options->has_empty_id && options->empty_id == 0))
        bal_note(notes, _("no cell holds tile 0. The numbers were kept; if they count from 1, give --first-id 1"));
    if (!add_tileset(project, imported->tiles, MAX(used.most + 1, 1), notes, error))
        return NULL;

    if (!imported->map)
        bal_project_add_room(project, (BalPoint){0, 0}, NULL);
    else if (!add_rooms(project, imported->map, notes, error))
        return NULL;
    return g_steal_pointer(&project);
}
