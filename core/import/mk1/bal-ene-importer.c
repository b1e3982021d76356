/* An .ene outside a game's folder, or one that is added to a project. */
#include "bal-disk.h"
#include "bal-ene.h"
#include "bal-import-build.h"
#include "bal-import-objects.h"
#include "bal-mk1-config.h"
#include "bal-mk1-facts.h"
#include "bal-mk1-items.h"

#include <glib/gi18n.h>

static gboolean ene_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".ene");
}

static char *find_named_file(const BalSource *ene, int offset)
{
    g_autofree char *name = bal_ene_get_name(ene->contents, offset);
    g_autofree char *bare = bal_ene_get_file_name(ene->contents, offset);
    char *path = bal_find_companion(ene->path, name);
    return path ? path : bal_find_companion(ene->path, bare);
}

char *bal_ene_find_map(const BalSource *ene)
{
    return find_named_file(ene, BAL_ENE_MAP_NAME);
}

void bal_ene_bring_tiles(const BalSource *ene, const BalSource *source, BalImported *imported)
{
    const BalImportOptions *options = source->options;
    g_autofree char *name = bal_ene_get_name(ene->contents, BAL_ENE_TILES_NAME);
    if (!*name || options->tiles_path || options->into || options->as == BAL_AS_TILES ||
        imported->draft->area.tile_size != BAL_MK1_TILE_SIZE)
        return;

    g_autofree char *path = find_named_file(ene, BAL_ENE_TILES_NAME);
    g_autoptr(GError) fault = NULL;
    if (path)
        imported->given_tiles = source->read_tiles(path, imported->draft, options, source->report, &fault);
    g_autofree char *quoted = bal_quote(name);
    if (fault)
        bal_note(source, _("placeholders stand in for its tiles: %s"), fault->message);
    else if (!path)
        bal_note(source, _("its tileset “%s” is not beside it, so placeholders stand in; use --tiles"), quoted);
}

/* Leaves the map empty unless the one that the header names is beside the file. */
static gboolean read_map(const BalSource *source, BalLayout *map, GError **error)
{
    g_autofree char *name = bal_ene_get_name(source->contents, BAL_ENE_MAP_NAME);
    g_autofree char *path = bal_ene_find_map(source);
    g_auto(BalSource) file = {0};
    if (path && !bal_source_open(&file, path, source->options, source->report, error))
        return FALSE;
    if (!path) {
        g_autofree char *quoted = bal_quote(name);
        bal_note(source,
                 _("its map “%s”, of %d bytes, is not beside it, so the rooms are empty. To add it to a project that "
                   "has them, use --into"),
                 quoted, map->width * map->height);
        return TRUE;
    }
    if ((int)file.size != map->width * map->height) {
        g_autofree char *shown = g_filename_display_name(path);
        return bal_fail(error, BAL_ERROR_INVALID, _("its world of %dx%d cells takes %d bytes, but its map %s has %d"),
                        map->width, map->height, map->width * map->height, shown, (int)file.size);
    }
    bal_mk1_report_map(source->report, source->options);
    source->report->takes |= BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID;
    for (gsize i = 0; i < file.size; i++)
        if (!bal_import_convert_cell(source->options, file.data[i], &map->cells[i], error)) {
            g_prefix_error(error, _("byte %d: "), (int)i);
            bal_prefix_error_with_path(error, path);
            return FALSE;
        }
    return TRUE;
}

static gboolean make_rooms(const BalSource *source, const BalEne *ene, BalImported *imported, GError **error)
{
    if (!bal_imported_begin(source, imported, (BalPlayArea){.width = ene->room.x, .height = ene->room.y}, error))
        return FALSE;
    const BalPlayArea *area = &imported->draft->area;
    if (area->width != ene->room.x || area->height != ene->room.y)
        return bal_fail(error, BAL_ERROR_INVALID, _("its rooms are %dx%d tiles, and cannot become rooms of %dx%d"),
                        ene->room.x, ene->room.y, area->width, area->height);

    g_autoptr(BalLayout) map = bal_layout_new(BAL_NO_ID, ene->rooms.x * ene->room.x, ene->rooms.y * ene->room.y);
    if (!read_map(source, map, error))
        return FALSE;
    bal_import_hint_at_first_id(source, map);
    bal_ene_bring_tiles(source, source, imported);
    for (int number = 0; number < ene->count; number++)
        bal_imported_add_room(imported, map, (BalPoint){number % ene->rooms.x, number / ene->rooms.x}, NULL);
    return TRUE;
}

static gboolean take_rooms(const BalSource *source, const BalEne *ene, BalImported *imported, GError **error)
{
    const BalProject *project = source->options->into;
    imported->draft = bal_value_copy(project);
    imported->is_revision = TRUE;
    return (project->area.width == ene->room.x && project->area.height == ene->room.y &&
            bal_project_count_rooms(project) >= ene->count) ||
           bal_fail(
               error, BAL_ERROR_INVALID,
               _("it is for %d rooms of %dx%d tiles, and the project has %d of %dx%d. Import the game's map first"),
               ene->count, ene->room.x, ene->room.y, bal_project_count_rooms(project), project->area.width,
               project->area.height);
}

gboolean bal_ene_join_map(const BalSource *source, BalImported *imported, GError **error)
{
    g_autoptr(BalLayout) map = g_steal_pointer(&imported->map);
    const BalPlayArea *area = &imported->draft->area;
    BalPoint rooms = {map->width / area->width, map->height / area->height};
    g_auto(BalSource) file = {0};
    BalEne ene;
    if (!bal_source_open(&file, source->options->enemies_path, source->options, source->report, error) ||
        !bal_ene_measure(file.contents, &ene, error))
        return FALSE;
    if (!bal_point_equal(ene.rooms, rooms))
        return bal_fail(error, BAL_ERROR_INVALID, _("it has %dx%d rooms, and its enemies are for %dx%d"), rooms.x,
                        rooms.y, ene.rooms.x, ene.rooms.y);
    for (int number = 0; number < ene.count; number++)
        bal_imported_add_room(imported, map, (BalPoint){number % rooms.x, number / rooms.x}, NULL);
    return bal_ene_add_objects(&file, imported->draft, error);
}

/* The lock tile's behaviour in the game's settings, or -1 where those cannot be found. */
static int read_lock_behaviour(const BalSource *ene)
{
    g_autofree char *path = bal_find_companion(ene->path, "../dev/my/config.h");
    path = path ? path : bal_find_companion(ene->path, "../dev/config.h");
    g_auto(BalSource) config = {0};
    if (!path || !bal_source_open(&config, path, ene->options, ene->report, NULL))
        return -1;
    BalMk1Behaviours table = bal_mk1_read_config(config.contents).behaviours;
    return table.count > BAL_MK1_LOCK_TILE ? table.numbers[BAL_MK1_LOCK_TILE].value : -1;
}

static gboolean ene_read(const BalSource *source, BalImported *imported, GError **error)
{
    BalEne ene;
    if (source->options->as == BAL_AS_TILES || source->options->as == BAL_AS_SPRITES)
        return bal_fail(error, BAL_ERROR_INVALID, _("holds the places of enemies, and no pictures"));
    if (!bal_ene_measure(source->contents, &ene, error) ||
        !(source->options->into ? take_rooms : make_rooms)(source, &ene, imported, error))
        return FALSE;
    int old_types = bal_list_length(imported->draft->object_types);
    if (!bal_ene_add_objects(source, imported->draft, error))
        return FALSE;
    bal_import_sort_types(imported->draft, old_types);
    bal_mk1_settle_items(imported, old_types, read_lock_behaviour(source));
    if (!source->options->into)
        bal_import_allow_objects(imported->draft);
    return TRUE;
}

const BalImporter bal_ene_importer = {N_("MK1 enemies"), BAL_TAKES_ROOMS_OF_PROJECT, ene_recognises, ene_read};
