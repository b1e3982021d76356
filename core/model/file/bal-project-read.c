#include "bal-cast-json.h"
#include "bal-disk.h"
#include "bal-error.h"
#include "bal-output-json.h"
#include "bal-project-file.h"
#include "bal-project-json.h"
#include "bal-scenery-json.h"
#include "bal-techniques-json.h"
#include "bal-world.h"

#include <glib/gi18n.h>
#include <string.h>

/* Reads the "picture" that is all that is left of `object`. */
static gboolean read_last_picture(const BalProjectReader *reader, json_t *object, const BalPicture **picture,
                                  GError **error)
{
    json_t *json = NULL;
    if (!bal_json_unpack(object, error, "{s:o}", "picture", &json))
        return FALSE;
    *picture = bal_picture_from_json(json, reader->project->machine, error);
    return *picture != NULL;
}

static gpointer read_tile(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalTile) tile = bal_tile_new(id, NULL);
    int properties = 0;
    if (!bal_json_take_text(json, "name", &tile->name, error) ||
        !bal_json_take_int(json, "properties", 0, 255, &properties, error) ||
        !bal_json_take_flag(json, "pinned", &tile->pinned, error) ||
        (json_object_get(json, "link_place") &&
         !bal_json_take_int(json, "link_place", 1, BAL_MAX_TILES, &tile->link_place, error)) ||
        (json_object_get(json, "shadow") && !bal_take_id(reader, json, "shadow", &tile->shadow, error)) ||
        !read_last_picture(reader, json, &tile->picture, error))
        return NULL;

    int size = reader->project->area.tile_size;
    if (tile->picture->columns * BAL_CHAR_SIZE != size || tile->picture->rows * BAL_CHAR_SIZE != size) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("a tile must be %dx%d pixels"), size, size);
        return NULL;
    }
    tile->properties = (guint8)properties;
    return g_steal_pointer(&tile);
}

static gboolean take_link(json_t *object, BalTileset *tileset, GError **error)
{
    json_t *json = json_object_get(object, "link");
    if (!json)
        return TRUE;
    tileset->link = bal_link_from_json(json, error);
    json_object_del(object, "link");
    return bal_json_within("link", tileset->link != NULL, error);
}

static gpointer read_brush(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    return bal_brush_from_json(json, id, error);
}

static gpointer read_tileset(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalTileset) tileset = bal_tileset_new(id, "");
    if (!bal_json_take_text(json, "name", &tileset->name, error) || !take_link(json, tileset, error) ||
        !bal_take_list(reader, json, "tiles", 1, BAL_MAX_TILES, read_tile, &tileset->tiles, error) ||
        !bal_tileset_check_shadows(tileset, error) ||
        !bal_take_list(reader, json, "brushes", 0, G_MAXINT, read_brush, &tileset->brushes, error) ||
        !bal_json_check_empty(json, error))
        return NULL;
    return g_steal_pointer(&tileset);
}

static gpointer read_backdrop(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalBackdrop) backdrop = bal_backdrop_new(id, "", NULL);
    if (!bal_json_take_text(json, "name", &backdrop->name, error) ||
        !read_last_picture(reader, json, &backdrop->picture, error))
        return NULL;
    return g_steal_pointer(&backdrop);
}

static gpointer read_layout(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalLayout) layout = bal_layout_new(id, reader->project->area.width, reader->project->area.height);
    json_t *cells = NULL;
    if (!bal_json_unpack(json, error, "{s:o}", "cells", &cells) || !bal_cells_from_json(cells, layout, error))
        return NULL;
    return g_steal_pointer(&layout);
}

static gboolean take_background_kind(json_t *json, BalBackgroundKind *kind, GError **error)
{
    const char *name = json_string_value(json_object_get(json, "kind"));
    for (gsize i = 0; i < G_N_ELEMENTS(bal_json_background_kinds); i++)
        if (g_strcmp0(name, bal_json_background_kinds[i]) == 0) {
            *kind = (BalBackgroundKind)i;
            json_object_del(json, "kind");
            return TRUE;
        }
    return bal_fail(error, BAL_ERROR_INVALID, _("“kind” must be none, plain, tile or picture"));
}

static gboolean read_background(const BalProjectReader *reader, json_t *json, BalBackground *background, GError **error)
{
    if (!take_background_kind(json, &background->kind, error))
        return FALSE;

    if (background->kind == BAL_BACKGROUND_PLAIN) {
        int last_colour = reader->project->machine->colour_count - 1;
        if (!bal_json_take_int(json, "paper", 0, last_colour, &background->paper, error) ||
            !bal_json_take_int(json, "ink", 0, last_colour, &background->ink, error))
            return FALSE;
    } else if (background->kind != BAL_BACKGROUND_NONE) {
        const char *list = background->kind == BAL_BACKGROUND_TILE ? "tiles" : "backdrops";
        if (!bal_take_reference(reader, json, "source", list, &background->source, error))
            return FALSE;
    }
    return bal_json_check_empty(json, error);
}

/* An exit may name a later room, so check_rooms() follows them. */
static gboolean read_exits(const BalProjectReader *reader, json_t *json, BalRoom *room, GError **error)
{
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        const char *key = bal_json_directions[direction];
        json_t *target = json_object_get(json, key);
        if (json_is_null(target)) {
            room->exits[direction] = BAL_EXIT_CLOSED;
            json_object_del(json, key);
        } else if (target && !bal_take_id(reader, json, key, &room->exits[direction], error)) {
            return FALSE;
        }
    }
    return bal_json_check_empty(json, error);
}

static gpointer read_room(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalRoom) room = bal_room_new(id);
    json_t *background = NULL;
    json_t *exits = NULL;
    json_t *intended = NULL;
    if (!bal_json_take_text(json, "title", &room->title, error) ||
        (json_object_get(json, "encoding") && !bal_json_take_text(json, "encoding", &room->encoding, error)) ||
        !bal_take_objects(reader, json, room, error) || !bal_take_scenery(reader, json, room, error) ||
        !bal_take_reference(reader, json, "layout", "layouts", &room->layout, error) ||
        !bal_take_reference(reader, json, "tileset", "tilesets", &room->tileset, error) ||
        !bal_json_take_int(json, "x", -BAL_MAX_WORLD_PLACE, BAL_MAX_WORLD_PLACE, &room->place.x, error) ||
        !bal_json_take_int(json, "y", -BAL_MAX_WORLD_PLACE, BAL_MAX_WORLD_PLACE, &room->place.y, error) ||
        !bal_json_unpack(json, error, "{s:o, s:o, s?o}", "background", &background, "exits", &exits, "intended",
                         &intended) ||
        (intended && !bal_json_within("intended", bal_warnings_from_json(intended, &room->intended, error), error)) ||
        !bal_json_within("background", read_background(reader, background, &room->background, error), error) ||
        !bal_json_within("exits", read_exits(reader, exits, room, error), error))
        return NULL;
    return g_steal_pointer(&room);
}

static gboolean check_room(const BalProjectReader *reader, const BalWorld *world, int number, GError **error)
{
    const BalRoom *room = bal_project_get_room(reader->project, number);
    int occupant = bal_world_room_at(world, room->place);
    if (occupant != number)
        return bal_fail(error, BAL_ERROR_INVALID, _("stands in the same place as room %d"), occupant);

    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalId target = room->exits[direction];
        if (target != BAL_EXIT_FOLLOWS_GRID && target != BAL_EXIT_CLOSED &&
            !bal_check_reference(reader, bal_json_directions[direction], target, "rooms", error))
            return bal_json_within("exits", FALSE, error);
    }
    return TRUE;
}

static gboolean check_rooms(const BalProjectReader *reader, GError **error)
{
    g_autoptr(BalWorld) world = bal_world_new(reader->project);
    for (int number = 0; number < bal_project_count_rooms(reader->project); number++)
        if (!check_room(reader, world, number, error)) {
            g_prefix_error(error, "rooms[%d]: ", number);
            return FALSE;
        }
    return TRUE;
}

static gboolean read_property(json_t *json, BalProject *project, int bit, GError **error)
{
    const char *colour = NULL;
    guint64 rgb = 0;
    gboolean has_no_rule = FALSE;
    if (!bal_json_take_text(json, "name", &project->property_names[bit], error) ||
        (bal_property_can_lose_rule(bit) && !bal_json_take_flag(json, "no_rule", &has_no_rule, error)) ||
        !bal_json_unpack(json, error, "{s:s}", "colour", &colour))
        return FALSE;
    if (strlen(colour) != 7 || colour[0] != '#' || !g_ascii_string_to_unsigned(colour + 1, 16, 0, 0xffffff, &rgb, NULL))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not a colour such as #3584e4"), colour);
    project->property_colours[bit] = (guint32)rgb;
    project->ruleless_properties |= (guint32)has_no_rule << bit;
    return TRUE;
}

static gboolean read_properties(json_t *json, BalProject *project, GError **error)
{
    if (json_array_size(json) != BAL_PROPERTY_COUNT)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” must be a list of length %d"), "properties",
                        BAL_PROPERTY_COUNT);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (!read_property(json_array_get(json, bit), project, bit, error)) {
            g_prefix_error(error, "properties[%d]: ", bit);
            return FALSE;
        }
    return TRUE;
}

static gboolean take_reserved(json_t *json, BalSettings *settings, GError **error)
{
    json_t *array = json_object_get(json, "reserved");
    if (array && (!json_is_array(array) || json_array_size(array) > BAL_MAX_RESERVATIONS))
        return bal_fail(error, BAL_ERROR_INVALID, _("“reserved” must be a list of at most %d regions"),
                        BAL_MAX_RESERVATIONS);
    for (gsize i = 0; i < json_array_size(array); i++) {
        json_t *item = json_array_get(array, i);
        BalReservation *region = bal_reservation_new("", 0);
        bal_list_append(&settings->reserved, region);
        if (!bal_json_take_text(item, "name", &region->name, error) ||
            !bal_json_take_int(item, "bytes", 0, BAL_MAX_MEMORY_LIMIT, &region->bytes, error) ||
            !bal_json_check_empty(item, error)) {
            g_prefix_error(error, "reserved[%d]: ", (int)i);
            return FALSE;
        }
    }
    json_object_del(json, "reserved");
    return TRUE;
}

static gboolean read_settings(json_t *json, BalSettings *settings, GError **error)
{
    if (!bal_json_take_int(json, "memory_limit", 1, BAL_MAX_MEMORY_LIMIT, &settings->memory_limit, error) ||
        !bal_json_take_text(json, "prefix", &settings->prefix, error) || !bal_prefix_check(settings->prefix, error) ||
        !bal_json_take_text(json, "folder", &settings->folder, error) ||
        !bal_json_take_text(json, "format", &settings->format, error) ||
        !bal_json_take_text(json, "encoding", &settings->encoding, error) ||
        !bal_json_take_int(json, "free_scratch", 0, G_MAXUINT16, &settings->free_scratch, error) ||
        !bal_json_take_flag(json, "draw_fast", &settings->draws_fast, error) ||
        (json_object_get(json, "zx0_routine") &&
         !bal_json_take_text(json, "zx0_routine", &settings->zx0_routine, error)) ||
        (json_object_get(json, "zx0_format") &&
         !bal_json_take_int(json, "zx0_format", 1, 2, &settings->zx0_format, error)) ||
        (json_object_get(json, "object_order") &&
         !bal_json_take_text(json, "object_order", &settings->object_order, error)) ||
        !bal_zx0_routine_check(settings->zx0_routine, error) || !take_reserved(json, settings, error) ||
        !bal_take_output(json, bal_value_edit(&settings->output), error) ||
        !bal_json_unpack(json, error, "{s:F}", "max_frames", &settings->max_frames))
        return FALSE;
    if (settings->max_frames < 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("“max_frames” is negative"));
    return TRUE;
}

static gboolean read_area(json_t *json, const BalMachine *machine, BalPlayArea *area, GError **error)
{
    return bal_json_take_int(json, "tile_size", 0, G_MAXINT16, &area->tile_size, error) &&
           bal_json_take_int(json, "width", 0, G_MAXINT16, &area->width, error) &&
           bal_json_take_int(json, "height", 0, G_MAXINT16, &area->height, error) &&
           bal_json_take_int(json, "column", 0, G_MAXINT16, &area->column, error) &&
           bal_json_take_int(json, "row", 0, G_MAXINT16, &area->row, error) && bal_json_check_empty(json, error) &&
           bal_play_area_check(area, machine, error);
}

static gboolean take_format(json_t *root, GError **error)
{
    int format = 0;
    if (!bal_json_take_int(root, "format", 1, G_MAXINT, &format, NULL))
        return bal_fail(error, BAL_ERROR_INVALID, _("is not a Baldosa project: it has no “format” number"));
    if (format > BAL_PROJECT_FORMAT)
        return bal_fail(error, BAL_ERROR_NEWER,
                        _("was saved by a newer Baldosa, in format %d; this one reads up to format %d"), format,
                        BAL_PROJECT_FORMAT);
    return TRUE;
}

/* Lists are read before the lists that refer to them. */
static gboolean read_contents(BalProjectReader *reader, json_t *root, GError **error)
{
    BalProject *project = reader->project;
    json_t *settings = NULL;
    json_t *properties = NULL;
    json_t *already_read = NULL;
    return (!json_object_get(root, "made_from") || bal_json_take_text(root, "made_from", &project->seal, error)) &&
           bal_take_list(reader, root, "tilesets", 1, BAL_MAX_TILESETS, read_tileset, &project->tilesets, error) &&
           bal_take_list(reader, root, "backdrops", 0, G_MAXINT, read_backdrop, &project->backdrops, error) &&
           bal_take_list(reader, root, "layouts", 1, BAL_MAX_ROOMS, read_layout, &project->layouts, error) &&
           bal_take_cast(reader, root, error) && bal_take_techniques(root, project, error) &&
           bal_take_list(reader, root, "rooms", 1, BAL_MAX_ROOMS, read_room, &project->rooms, error) &&
           check_rooms(reader, error) &&
           bal_take_reference(reader, root, "start_room", "rooms", &project->start_room, error) &&
           bal_json_unpack(root, error, "{s:o, s:o, s:o, s:o}", "machine", &already_read, "play_area", &already_read,
                           "export", &settings, "properties", &properties) &&
           bal_json_within("export", read_settings(settings, bal_project_edit_settings(project), error), error) &&
           read_properties(properties, project, error);
}

static BalProject *read_project(BalProjectReader *reader, json_t *root, GError **error)
{
    const char *machine_name = NULL;
    json_t *area_json = NULL;
    if (!take_format(root, error) ||
        !bal_json_unpack(root, error, "{s:s, s:o *}", "machine", &machine_name, "play_area", &area_json))
        return NULL;

    const BalMachine *machine = bal_machine_find(machine_name, error);
    BalPlayArea area = {0};
    if (!machine || (machine->has_palette && !bal_take_palette(root, &machine, error)) ||
        !bal_json_within("play_area", read_area(area_json, machine, &area, error), error))
        return NULL;

    g_autoptr(BalProject) project = bal_project_new(machine, &area);
    reader->project = project;
    g_hash_table_remove_all(reader->kinds);
    return read_contents(reader, root, error) ? g_steal_pointer(&project) : NULL;
}

static BalProject *read_text(BalProjectReader *reader, GBytes *text, GError **error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    gsize skipped = size >= 3 && memcmp(data, byte_order_mark, 3) == 0 ? 3 : 0;

    json_error_t failure;
    if (!bal_json_check_weight(data, size, error))
        return NULL;
    g_autoptr(json_t) root = json_loadb(size ? data + skipped : "", size - skipped, JSON_REJECT_DUPLICATES, &failure);
    if (!root && !bal_disk_check_merged(text, error))
        return NULL;
    if (!root) {
        g_autofree char *reason = json_error_code(&failure) == json_error_invalid_utf8
                                      ? g_strdup(_("its text is not UTF-8"))
                                      : g_utf8_make_valid(failure.text, -1);
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("line %d, column %d: damaged, or not a Baldosa project: %s"),
                    failure.line, failure.column, reason);
        return NULL;
    }
    return read_project(reader, root, error);
}

BalProject *bal_project_parse(GBytes *text, GError **error)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    BalProjectReader reader = {.kinds = kinds};
    BalProject *project = read_text(&reader, text, error);
    if (!project || project->last_id <= G_MAXINT32 / 2)
        return project;

    /* New ids count up from the highest, and must stay within what a file may hold. */
    bal_value_unref(project);
    g_autoptr(GArray) file_ids = bal_list_file_ids(&reader);
    reader.file_ids = file_ids;
    return read_text(&reader, text, error);
}

BalProject *bal_project_load(const char *path, GError **error)
{
    return bal_project_load_summed(path, NULL, error);
}

BalProject *bal_project_load_summed(const char *path, char **checksum, GError **error)
{
    g_autoptr(GBytes) text = bal_disk_read(path, error);
    if (!text)
        return NULL;
    BalProject *project = bal_project_parse(text, error);
    if (!project)
        bal_prefix_error_with_path(error, path);
    else if (checksum)
        *checksum = bal_disk_checksum(text);
    return project;
}
