/* Plain C arrays, for a game that draws by itself, as with Fusion-C: each room's tiles and which cells block the way.
 * SCREEN 5 also gets its palette, and its tiles as a picture for a hidden page. */
#include "bal-cell-bytes.h"
#include "bal-error.h"
#include "bal-format.h"
#include "bal-msx-graphics.h"
#include "bal-msx-target.h"
#include "bal-region.h"
#include "bal-touch.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEADING "/* Exported by Baldosa. The next export replaces this file. */\n"

enum { LINE_BYTES = 128, MOST_BSAVE_BYTES = 0x10000 };

static void append_array(GString *text, const char *name, int room, const BalLayout *layout, const guint8 *bytes)
{
    g_string_append_printf(text, "const unsigned char %s%d[%d][%d] = {\n", name, room, layout->height, layout->width);
    for (int i = 0; i < layout->width * layout->height; i++)
        g_string_append_printf(text, "%s%d%s", i % layout->width ? "," : "    {", bytes[i],
                               (i + 1) % layout->width ? "" : "},\n");
    g_string_append(text, "};\n");
}

/* The highest number that the room does not use, or -1. */
static int find_empty(const BalLayout *layout)
{
    gboolean is_used[BAL_MAX_TILES] = {FALSE};
    for (int i = 0; i < layout->width * layout->height; i++)
        if (layout->cells[i] != BAL_CELL_EMPTY)
            is_used[layout->cells[i]] = TRUE;
    return bal_find_unplaced_tile(is_used);
}

static gboolean renumber(const BalProject *project, const BalRoom *room, BalLayout *layout, GError **error)
{
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    int first = bal_option_get_number(&bal_first_tile_option, project->settings->output);
    int count = bal_list_length(tileset->tiles);
    for (int i = 0; i < layout->width * layout->height; i++)
        count = MAX(count, layout->cells[i] + 1);
    if (first + count > BAL_MAX_TILES)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the tileset “%s” takes %d numbers, which from %d on go past 255"),
                        tileset->name, count, first);
    for (int i = 0; i < layout->width * layout->height; i++)
        if (layout->cells[i] != BAL_CELL_EMPTY)
            layout->cells[i] = (BalCell)(layout->cells[i] + first);
    return TRUE;
}

static gboolean add_room(const BalProject *project, int number, BalFiles *files, GPtrArray *notes, GError **error)
{
    const BalRoom *room = bal_project_get_room(project, number);
    g_autoptr(BalLayout) layout = bal_value_copy(bal_project_get_layout(project, room));
    if (!renumber(project, room, layout, error))
        return FALSE;
    int empty = find_empty(layout);
    if (empty < 0 && bal_layout_has_empty_cells(layout))
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("room %d: it uses all 256 tiles, so no number is left for empty cells"), number);

    g_autofree char *title = bal_make_comment(room->title, "*?\\");
    GString *text = g_string_new(HEADING);
    g_string_append_printf(text, "/* Room %d%s%s */\n\n", number, *title ? " - " : "", title);
    if (bal_layout_has_empty_cells(layout))
        g_string_append_printf(text, "#define MAP%d_EMPTY %d\n\n", number, empty);
    g_autofree guint8 *bytes = g_malloc_n(layout->height, layout->width);
    bal_layout_to_bytes(layout, empty, bytes);
    g_string_append_printf(text, "/* The tiles of tileset %d, by row and column. */\n",
                           bal_list_index(project->tilesets, room->tileset));
    append_array(text, "map", number, layout, bytes);

    int size = project->area.tile_size;
    for (int i = 0; i < layout->width * layout->height; i++) {
        BalRect corner = {i % layout->width * size, i / layout->width * size, 1, 1};
        bytes[i] = bal_properties_have(bal_properties_in_box(project, number, corner), BAL_PROPERTY_SOLID);
    }
    g_string_append(text, "\n/* 0 is passable and 1 is blocked. */\n");
    append_array(text, "blocked", number, layout, bytes);
    bal_files_add(files, g_strdup_printf("room_%03d.h", number), text);
    return TRUE;
}

static gboolean add_page(const BalProject *project, int number, BalFiles *files, GError **error)
{
    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, number);
    int size = project->area.tile_size;
    int across = 2 * LINE_BYTES / size;
    int count = bal_list_length(tileset->tiles);
    int total = (count + across - 1) / across * size * LINE_BYTES;
    if (total > MOST_BSAVE_BYTES)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the tileset “%s” has %d tiles, and an .sc5 file holds %d of that size"), tileset->name,
                        count, MOST_BSAVE_BYTES / LINE_BYTES / size * across);

    g_autofree guint8 *file = bal_bsave_new(total);
    for (int tile = 0; tile < count; tile++)
        for (int y = 0; y < size; y++)
            memcpy(&file[BAL_BSAVE_BYTES + (tile / across * size + y) * LINE_BYTES + tile % across * size / 2],
                   &bal_tileset_get_tile(tileset, tile)->picture->bytes[y * size / 2], size / 2);
    bal_files_add(files, g_strdup_printf("tiles_%d.sc5", number),
                  g_string_new_len((const char *)file, BAL_BSAVE_BYTES + total));
    return TRUE;
}

static GString *print_palette(const BalMachine *machine)
{
    GString *text = g_string_new(HEADING "\n/* Each colour's number, red, green and blue. */\n"
                                         "const unsigned char palette[64] = {\n");
    for (int i = 0; i < BAL_PALETTE_SIZE; i++)
        g_string_append_printf(text, "    %d,%d,%d,%d,\n", i, machine->palette[i] >> 8, machine->palette[i] >> 4 & 7,
                               machine->palette[i] & 7);
    return g_string_append(text, "};\n");
}

static gboolean write_maps(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    if (project->machine->has_palette) {
        bal_files_add(files, g_strdup("palette.h"), print_palette(project->machine));
        for (int number = 0; number < bal_list_length(project->tilesets); number++)
            if (!add_page(project, number, files, error))
                return FALSE;
    }
    return bal_write_chosen_rooms(project, add_room, files, notes, error);
}

const BalFormat bal_c_map_format = {
    .info = {"c-map", N_("Plain C maps"), bal_msx_videos, BAL_USES_ROOM | BAL_USES_FIRST_TILE},
    .write = write_maps,
    .omits = {BAL_OMITS_CAST | BAL_OMITS_SCENERY | BAL_OMITS_OVERRIDES | BAL_OMITS_EXITS | BAL_OMITS_START_ROOM |
                  BAL_OMITS_MOVES | BAL_OMITS_SCREENS_AND_TEXT,
              BAL_OMITS_ALL_BITS & ~(1U << BAL_PROPERTY_SOLID)},
};
