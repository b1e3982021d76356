#include "bal-cli-project.h"
#include "bal-cli-shape.h"
#include "bal-cli.h"
#include "bal-export-options.h"
#include "bal-master-import.h"
#include "bal-project-file.h"
#include "bal-project-paths.h"

#include <glib/gi18n.h>

static char *output, *into, *tileset, *as, *tiles_path, *palette_path, *layer, *empty_id, *first_id, *map_width,
    *attributes, *frame_size, *clear, *collision_layer;
static gboolean compacts, flattens, skips_empty;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The project file to write"), N_("PROJECT")},
    {"into", 0, 0, G_OPTION_ARG_FILENAME, &into, N_("A project to add to; it is rewritten unless -o names another"),
     N_("PROJECT")},
    {"tileset", 0, 0, G_OPTION_ARG_STRING, &tileset,
     N_("Its tileset to use or replace, from 0 (default: the likeliest)"), "N|new"},
    {"as", 0, 0, G_OPTION_ARG_STRING, &as, N_("What the file shows (default: a picture is tiles)"),
     "tiles|rooms|sprites|font|screen"},
    {"frame-size", 0, 0, G_OPTION_ARG_STRING, &frame_size,
     N_("Of the sprites in a picture, in pixels (default: the likeliest)"), N_("WxH")},
    {"clear", 0, 0, G_OPTION_ARG_STRING, &clear, N_("What is clear in a sprite (default: masks are looked for)"),
     "alpha|masks|corner|RRGGBB"},
    {"tiles", 0, 0, G_OPTION_ARG_FILENAME, &tiles_path,
     N_("The tiles' pictures (default: the file's, or numbered placeholders)"), N_("FILE")},
    {"palette", 0, 0, G_OPTION_ARG_FILENAME, &palette_path, N_("The colours of SCREEN 5 (default: the picture's)"),
     N_("FILE")},
    {"layer", 0, 0, G_OPTION_ARG_STRING, &layer, N_("The layer, label or array to read"), N_("NAME")},
    {"flatten", 0, 0, G_OPTION_ARG_NONE, &flattens, N_("Lay a Tiled map's visible layers over one another"), NULL},
    {"collision-layer", 0, 0, G_OPTION_ARG_STRING, &collision_layer, N_("The Tiled layer that marks what cells do"),
     N_("NAME")},
    {"skip-empty", 0, 0, G_OPTION_ARG_NONE, &skips_empty, N_("Make no room where the map has no tile"), NULL},
    {"empty", 0, 0, G_OPTION_ARG_STRING, &empty_id, N_("The number of an empty cell, besides -1"), N_("ID")},
    {"first-id", 0, 0, G_OPTION_ARG_STRING, &first_id, N_("The number of the first tile (default: 0)"), "N"},
    {"map-width", 0, 0, G_OPTION_ARG_STRING, &map_width, N_("The length of a row, where the file does not give it"),
     N_("TILES")},
    {"attributes", 0, 0, G_OPTION_ARG_STRING, &attributes, N_("Where they stand among tiles written as numbers"),
     "none|each|end"},
    {"compact", 0, 0, G_OPTION_ARG_NONE, &compacts, N_("Keep only the tiles that a Tiled map uses, renumbered"), NULL},
    G_OPTION_ENTRY_NULL,
};

/* In the order of their enums, after the default. */
static const char *const as_names[] = {"tiles", "rooms", "sprites", "font", "screen", NULL};
static const char *const order_names[] = {"none", "each", "end", NULL};
static const char *const clear_names[] = {"alpha", "masks", "corner", NULL};

static int find_choice(const char *name, const char *const *choices)
{
    for (int i = 0; name && choices[i]; i++)
        if (g_str_equal(choices[i], name))
            return i + 1;
    return 0;
}

static gboolean choose_tileset(BalImportOptions *options, GError **error)
{
    if (!tileset)
        return TRUE;
    if (!options->into)
        return bal_wrong_call(error, _("--tileset needs --into"));
    options->into_tileset = BAL_NEW_TILESET;
    if (g_str_equal(tileset, "new"))
        return TRUE;
    int index = 0;
    if (!bal_cli_parse_int("--tileset", tileset, 0, bal_list_length(options->into->tilesets) - 1, &index, error))
        return FALSE;
    options->into_tileset = bal_list_at(BalTileset, options->into->tilesets, index)->value.id;
    return TRUE;
}

static gboolean parse_frame_size(BalPoint *size, GError **error)
{
    return !frame_size ||
           (bal_cli_parse_sides(frame_size, &size->x, &size->y) && size->x % BAL_CHAR_SIZE == 0 &&
            size->y % BAL_CHAR_SIZE == 0) ||
           bal_wrong_call(
               error, _("--frame-size takes a width and a height in multiples of 8 pixels, such as 16x24, not “%s”"),
               frame_size);
}

static gboolean parse_clear(BalImportOptions *options, GError **error)
{
    options->clear_rule = find_choice(clear, clear_names);
    if (!clear || options->clear_rule)
        return TRUE;
    const char *digits = clear + (*clear == '#');
    guint64 colour = 0;
    if (strlen(digits) != strlen("RRGGBB") || !g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &colour, NULL))
        return bal_wrong_call(error, _("--clear takes alpha, masks, corner or a colour such as FF00FF, not “%s”"),
                              clear);
    options->clear_rule = BAL_CLEAR_BY_COLOUR;
    options->clear_colour = (guint32)colour;
    return TRUE;
}

static gboolean apply_options(BalImportOptions *options, GError **error)
{
    options->as = find_choice(as, as_names);
    options->colour_order = find_choice(attributes, order_names);
    options->tiles_path = tiles_path;
    options->palette_path = palette_path;
    options->layer = layer;
    options->collision_layer = collision_layer;
    options->flattens = flattens;
    options->skips_empty = skips_empty;
    options->compacts = compacts;
    options->has_empty_id = empty_id != NULL;
    options->has_first_id = first_id != NULL;
    return bal_cli_apply_shape(options, TRUE, error) && choose_tileset(options, error) &&
           parse_frame_size(&options->frame_size, error) && parse_clear(options, error) &&
           bal_cli_check_choice("--as", as, as_names, error) &&
           bal_cli_check_choice("--attributes", attributes, order_names, error) &&
           bal_cli_parse_int("--empty", empty_id, G_MININT16, G_MAXUINT16, &options->empty_id, error) &&
           bal_cli_parse_int("--first-id", first_id, 0, G_MAXUINT16, &options->first_id, error) &&
           bal_cli_parse_int("--map-width", map_width, 1, BAL_MAX_MAP_CELLS, &options->map_width, error);
}

/* `old` is the project that was added to, or NULL. */
static gboolean save(BalProject *draft, const BalProject *old, const char *target, GError **error)
{
    if (!old) {
        if (draft->master)
            bal_master_store(bal_value_edit(&draft->master), target);
        return bal_cli_replace_project(draft, BAL_MADE_FROM_FILES, target, error);
    }
    bal_project_move_links(draft, into, target);
    if (!bal_cli_is_same_file(into, target))
        return bal_cli_replace_project(draft, bal_cli_derive_provenance(old), target, error);
    bal_project_seal(draft, bal_project_get_provenance(old));
    return bal_project_save(draft, target, error);
}

static gboolean run_import(const BalCommand *command, GStrv *words, GError **error)
{
    if (!bal_cli_parse(command, words, entries, bal_cli_shape_entries, error))
        return FALSE;
    const char *target = output ? output : into;
    if (!bal_cli_require("-o", target, error) || !bal_cli_protect_source((*words)[1], target, error) ||
        !bal_cli_protect_source(tiles_path, target, error) || !bal_cli_protect_source(palette_path, target, error))
        return FALSE;

    g_autoptr(BalProject) old = into ? bal_export_load_project(into, NULL, error) : NULL;
    BalImportOptions options = {.into = old};
    if ((into && !old) || !apply_options(&options, error))
        return FALSE;

    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalProject) project = bal_import_game((*words)[1], &options, report, error);
    if (!project)
        return FALSE;
    for (guint i = 0; i < report->files->len; i++)
        if (!bal_cli_protect_source(report->files->pdata[i], target, error))
            return FALSE;
    if (!save(project, old, target, error))
        return FALSE;
    bal_cli_tell_notes(report->notes);
    return TRUE;
}

const BalCommand bal_import_command = {
    .name = "import",
    .operand = N_("FILE"),
    .usage = N_("FILE -o PROJECT"),
    .summary = N_("Make a project of a map, a game or graphics, or add them to one"),
    .run = run_import,
};
