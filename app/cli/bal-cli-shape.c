#include "bal-cli-shape.h"

#include "bal-cli.h"

#include <glib/gi18n.h>

static char *machine_name, *tile_size, *room_size;

const GOptionEntry bal_cli_shape_entries[] = {
    {"machine", 0, 0, G_OPTION_ARG_STRING, &machine_name,
     N_("zx48 (the default), zx128, msx-screen1, msx-screen2 or msx-screen5"), N_("NAME")},
    {"tile-size", 0, 0, G_OPTION_ARG_STRING, &tile_size, N_("8, 16 or 32 pixels (default: 16)"), "N"},
    {"room-size", 0, 0, G_OPTION_ARG_STRING, &room_size, N_("In tiles (default: the full screen)"), N_("WxH")},
    G_OPTION_ENTRY_NULL,
};

gboolean bal_cli_parse_sides(const char *text, int *width, int *height)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    return g_strv_length(sides) == 2 && bal_cli_parse_int("", sides[0], 1, G_MAXINT16, width, NULL) &&
           bal_cli_parse_int("", sides[1], 1, G_MAXINT16, height, NULL);
}

static gboolean parse_room_size(BalImportOptions *options, GError **error)
{
    if (!room_size || bal_cli_parse_sides(room_size, &options->room_width, &options->room_height))
        return TRUE;
    return bal_wrong_call(error, _("--room-size takes a width and a height in tiles, such as 15x10, not “%s”"),
                          room_size);
}

/* Changes only what the call names. */
static gboolean parse_shape(BalImportOptions *options, GError **error)
{
    static const char *const tile_sizes[] = {"8", "16", "32", NULL};
    if (machine_name && !(options->machine = bal_machine_find(machine_name, error)))
        return bal_blame_call(error);
    return bal_cli_check_choice("--tile-size", tile_size, tile_sizes, error) &&
           bal_cli_parse_int("--tile-size", tile_size, 1, G_MAXINT, &options->tile_size, error) &&
           parse_room_size(options, error);
}

static gboolean check_same_shape(const BalProject *project, GError **error)
{
    const BalPlayArea *area = &project->area;
    BalImportOptions asked = {project->machine, area->tile_size, area->width, area->height, .into = NULL};
    if (!parse_shape(&asked, error))
        return FALSE;
    return (g_str_equal(asked.machine->name, project->machine->name) && asked.tile_size == area->tile_size &&
            asked.room_width == area->width && asked.room_height == area->height) ||
           bal_wrong_call(error, _("the project after --into is for %s, with rooms of %dx%d tiles of %d pixels"),
                          project->machine->name, area->width, area->height, area->tile_size);
}

gboolean bal_cli_apply_shape(BalImportOptions *options, gboolean may_learn_tile_size, GError **error)
{
    if (options->into)
        return check_same_shape(options->into, error);
    if (!parse_shape(options, error))
        return FALSE;

    BalPlayArea area = bal_import_options_get_area(options);
    if (may_learn_tile_size && !options->tile_size)
        area.tile_size = BAL_CHAR_SIZE;
    return bal_play_area_check(&area, bal_import_options_get_machine(options), error) || bal_blame_call(error);
}
