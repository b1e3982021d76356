/* The mapa.h of the Mojon Twins' MK1 engine: every place of the world grid by rows, and a list of the locks. */
#include "bal-cast-edits.h"
#include "bal-cell-bytes.h"
#include "bal-error.h"
#include "bal-format.h"
#include "bal-touch.h"
#include "bal-world.h"
#include "engines/bal-engines.h"
#include "zx/bal-zx-target.h"

#include <glib/gi18n.h>

enum {
    ROOM_WIDTH = 15,
    ROOM_HEIGHT = 10,
    MOST_PLACES = 256,
    TILE_SIZE = 16,
    USUAL_LOCK_TILE = 15,
    HIGHEST_PACKED_TILE = 15,
    HIGHEST_TILE = 47
};

const BalOption bal_mk1_lock_option = {"lock-tile",
                                       N_("Lock Tile"),
                                       N_("The tile that MK1 takes for a lock"),
                                       BAL_USES_MK1,
                                       BAL_OPTION_NUMBER,
                                       .most = BAL_MAX_TILES - 1,
                                       .usual = USUAL_LOCK_TILE,
                                       .follows = "zigzag"};

typedef struct {
    const BalProject *project;
    gboolean is_packed;
    GString *cells, *locks;
    int lock_count;
    gboolean has_empty_cells, has_gaps, is_renumbered;
} Map;

/* MK1's locks are tiles of its map. */
static BalLayout *get_cells_with_locks(const BalProject *project, const BalRoom *room, int lock)
{
    BalLayout *layout = bal_value_copy(bal_project_get_layout(project, room));
    bal_for_each (BalObject, object, room->objects) {
        BalRect cells = bal_project_get_object_cells(project, object);
        for (int i = 0;
             bal_project_get_object_type(project, object)->role == BAL_ROLE_LOCK && i < cells.width * cells.height; i++)
            bal_layout_set(layout, cells.x + i % cells.width, cells.y + i / cells.width, (BalCell)lock);
    }
    return layout;
}

static gboolean add_place(Map *map, int place, int number, GError **error)
{
    const BalPlayArea *area = &map->project->area;
    const BalRoom *room = bal_project_get_room(map->project, number);
    int lock = bal_option_get_number(&bal_mk1_lock_option, map->project->settings->output);
    g_autoptr(BalLayout) layout = room ? get_cells_with_locks(map->project, room, lock) : NULL;
    int count = area->width * area->height;
    map->has_gaps |= !room;
    map->is_renumbered |= room && number != place;
    int byte = 0;
    for (int cell = 0; cell < count; cell++) {
        BalPoint at = {cell % area->width, cell / area->width};
        int tile = layout ? layout->cells[cell] : BAL_CELL_EMPTY;
        map->has_empty_cells |= layout && tile == BAL_CELL_EMPTY;
        if (tile > HIGHEST_TILE)
            return bal_fail(error, BAL_ERROR_LIMIT,
                            _("room %d: cell %d,%d has tile %d, but MK1’s tiles end at tile 47"), number, at.x, at.y,
                            tile);
        if (map->is_packed && tile > HIGHEST_PACKED_TILE)
            return bal_fail(error, BAL_ERROR_LIMIT,
                            _("room %d: cell %d,%d has tile %d, but a packed map ends at tile 15; use mk1-unpacked"),
                            number, at.x, at.y, tile);
        if (tile == lock) {
            g_string_append_printf(map->locks, "    {%d, %d, %d, 0},\n", place, at.x, at.y);
            map->lock_count++;
        }

        gboolean is_high = map->is_packed && cell % 2 == 0;
        byte |= MAX(tile, 0) << (is_high ? 4 : 0);
        if (!is_high || cell == count - 1) {
            g_string_append_printf(map->cells, "%s%d,", cell <= map->is_packed ? "\n    " : " ", byte);
            byte = 0;
        }
    }
    return TRUE;
}

/* Not every compiler for these machines allows one before the brace. */
static const char *cut_last_comma(GString *list)
{
    return g_string_truncate(list, g_strrstr(list->str, ",") - list->str)->str;
}

static GString *print_map(const Map *map, BalRect bounds, int start)
{
    const BalPlayArea *area = &map->project->area;
    BalPoint hero = bal_point_to_cell(map->project->play.start, area->tile_size);
    GString *text = g_string_new("// Exported by Baldosa. The next export replaces this file.\n");
    g_string_append_printf(text,
                           "// For config.h: MAP_W %d, MAP_H %d, SCR_INICIO %d, and UNPACKED_MAP %s.\n"
                           "// Also VIEWPORT_X %d, VIEWPORT_Y %d, PLAYER_INI_X %d and PLAYER_INI_Y %d.\n\n"
                           "unsigned char mapa [] = {%s\n};\n\n"
                           "#define MAX_CERROJOS %d\n\n"
                           "typedef struct {\n    unsigned char np, x, y, st;\n} CERROJOS;\n\n",
                           bounds.width, bounds.height, start, map->is_packed ? "not defined" : "defined", area->column,
                           area->row, hero.x, hero.y, cut_last_comma(map->cells), map->lock_count);
    if (map->lock_count)
        g_string_append_printf(text, "CERROJOS cerrojos [MAX_CERROJOS] = {\n%s\n};\n", cut_last_comma(map->locks));
    else
        g_string_append(text, "CERROJOS *cerrojos;\n");
    return text;
}

static gboolean write_map(const BalProject *project, gboolean is_packed, BalFiles *files, GPtrArray *notes,
                          GError **error)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    if ((gint64)bounds.width * bounds.height > MOST_PLACES)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the rooms are spread over %dx%d places, and MK1 counts at most %d"),
                        bounds.width, bounds.height, MOST_PLACES);

    g_autoptr(GString) cells = g_string_new(NULL);
    g_autoptr(GString) locks = g_string_new(NULL);
    Map map = {.project = project, .is_packed = is_packed, .cells = cells, .locks = locks};
    for (int place = 0; place < bounds.width * bounds.height; place++) {
        BalPoint at = {bounds.x + place % bounds.width, bounds.y + place / bounds.width};
        if (!add_place(&map, place, bal_world_room_at(world, at), error))
            return FALSE;
    }
    BalPoint start = bal_project_find_room(project, project->start_room)->place;
    bal_files_add(files, g_strdup("mapa.h"),
                  print_map(&map, bounds, (start.y - bounds.y) * bounds.width + start.x - bounds.x));

    if (project->area.width != ROOM_WIDTH || project->area.height != ROOM_HEIGHT)
        bal_add_note(notes, _("MK1’s rooms are 15x10 tiles, and these are %dx%d."), project->area.width,
                     project->area.height);
    if (project->area.tile_size != TILE_SIZE)
        bal_add_note(notes, _("MK1’s tiles are 16 pixels a side, and these are %d."), project->area.tile_size);
    if (map.has_gaps)
        bal_add_note(notes,
                     _("MK1 has a room at every place of the grid, so places with none were filled with tile 0."));
    if (map.is_renumbered)
        bal_add_note(notes,
                     _("MK1 numbers rooms by their places, in rows, so their numbers differ from the project’s."));
    if (map.has_empty_cells)
        bal_add_note(notes, _("MK1 has no empty cells, so they became tile 0."));
    return TRUE;
}

static gboolean write_packed(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_check_cells(project, error) && write_map(project, TRUE, files, notes, error);
}

static gboolean write_unpacked(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_check_cells(project, error) && write_map(project, FALSE, files, notes, error);
}

const BalFormat bal_mk1_format = {
    .info = {"mk1", N_("MK1 map, packed"), bal_zx_videos, BAL_USES_MK1},
    .write = write_packed,
    .omits = {BAL_OMITS_ALL_BUT_LOCKS | BAL_OMITS_SPRITES | BAL_OMITS_HERO | BAL_OMITS_SCENERY | BAL_OMITS_OVERRIDES |
                  BAL_OMITS_TILESETS | BAL_OMITS_TITLES | BAL_OMITS_EXITS | BAL_OMITS_MOVES |
                  BAL_OMITS_SCREENS_AND_TEXT,
              BAL_OMITS_ALL_BITS},
};

const BalFormat bal_mk1_unpacked_format = {
    .info = {"mk1-unpacked", N_("MK1 map, unpacked"), bal_zx_videos, BAL_USES_MK1},
    .write = write_unpacked,
    .omits = {BAL_OMITS_ALL_BUT_LOCKS | BAL_OMITS_SPRITES | BAL_OMITS_HERO | BAL_OMITS_SCENERY | BAL_OMITS_OVERRIDES |
                  BAL_OMITS_TILESETS | BAL_OMITS_TITLES | BAL_OMITS_EXITS | BAL_OMITS_MOVES |
                  BAL_OMITS_SCREENS_AND_TEXT,
              BAL_OMITS_ALL_BITS},
};
