/* The cells as they are: a file for each room, and one for the whole world grid. */
#include "bal-error.h"
#include "bal-format.h"
#include "bal-world.h"

#include <glib/gi18n.h>

/* A NULL layout is a place where no room stands. */
static void append_row(GString *text, const BalLayout *layout, int width, int y, gboolean ends_line)
{
    for (int x = 0; x < width; x++)
        g_string_append_printf(text, "%d%c", layout ? bal_layout_get(layout, x, y) : BAL_CELL_EMPTY,
                               ends_line && x == width - 1 ? '\n' : ',');
}

static const BalLayout *layout_of(const BalProject *project, int number)
{
    return number == BAL_NO_ROOM ? NULL : bal_project_get_layout(project, bal_project_get_room(project, number));
}

static gboolean add_world(const BalProject *project, BalFiles *files, GError **error)
{
    const BalPlayArea *area = &project->area;
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    if ((gint64)bounds.width * bounds.height * area->width * area->height > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the rooms are spread over %dx%d places, so world.csv would pass the limit of %d cells"),
                        bounds.width, bounds.height, BAL_MAX_MAP_CELLS);

    GString *text = g_string_new(NULL);
    for (int y = 0; y < bounds.height * area->height; y++)
        for (int x = 0; x < bounds.width; x++) {
            int number = bal_world_room_at(world, (BalPoint){bounds.x + x, bounds.y + y / area->height});
            append_row(text, layout_of(project, number), area->width, y % area->height, x == bounds.width - 1);
        }
    bal_files_add(files, g_strdup("world.csv"), text);
    return TRUE;
}

static gboolean write_csv(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalLayout *layout = layout_of(project, number);
        GString *text = g_string_new(NULL);
        for (int y = 0; y < project->area.height; y++)
            append_row(text, layout, project->area.width, y, TRUE);
        bal_files_add(files, g_strdup_printf("room_%03d.csv", number), text);
    }
    return add_world(project, files, error);
}

const BalFormat bal_csv_format = {
    .info = {.name = "csv", .title = N_("CSV")},
    .write = write_csv,
    .omits = {BAL_OMITS_CAST | BAL_OMITS_SCENERY | BAL_OMITS_OVERRIDES | BAL_OMITS_TILESETS | BAL_OMITS_TITLES |
                  BAL_OMITS_EXITS | BAL_OMITS_START_ROOM | BAL_OMITS_MOVES | BAL_OMITS_SCREENS_AND_TEXT,
              BAL_OMITS_ALL_BITS},
};
