#include "bal-cast-json.h"
#include "bal-disk.h"
#include "bal-error.h"
#include "bal-output-json.h"
#include "bal-project-file.h"
#include "bal-project-json.h"
#include "bal-scenery-json.h"
#include "bal-techniques-json.h"

#include <glib/gi18n.h>
#include <string.h>

static json_t *id_to_json(BalId id)
{
    return json_integer(id);
}

static json_t *tile_to_json(gconstpointer item)
{
    const BalTile *tile = item;
    return json_pack("{s:o, s:s, s:i, s:o*, s:o*, s:o*, s:o}", "id", id_to_json(tile->value.id), "name", tile->name,
                     "properties", tile->properties, "pinned", tile->pinned ? json_true() : NULL, "link_place",
                     tile->link_place ? json_integer(tile->link_place) : NULL, "shadow",
                     tile->shadow ? id_to_json(tile->shadow) : NULL, "picture", bal_picture_to_json(tile->picture));
}

static json_t *brush_to_json(gconstpointer item)
{
    json_t *json = json_pack("{s:o}", "id", id_to_json(((const BalValue *)item)->id));
    json_object_update_new(json, bal_brush_to_json(item));
    return json;
}

static json_t *tileset_to_json(gconstpointer item)
{
    const BalTileset *tileset = item;
    return json_pack("{s:o, s:s, s:o*, s:o, s:o*}", "id", id_to_json(tileset->value.id), "name", tileset->name, "link",
                     tileset->link ? bal_link_to_json(tileset->link) : NULL, "tiles",
                     bal_list_to_json(tileset->tiles, tile_to_json), "brushes",
                     bal_list_length(tileset->brushes) ? bal_list_to_json(tileset->brushes, brush_to_json) : NULL);
}

static json_t *backdrop_to_json(gconstpointer item)
{
    const BalBackdrop *backdrop = item;
    return json_pack("{s:o, s:s, s:o}", "id", id_to_json(backdrop->value.id), "name", backdrop->name, "picture",
                     bal_picture_to_json(backdrop->picture));
}

static json_t *layout_to_json(gconstpointer item)
{
    const BalLayout *layout = item;
    return json_pack("{s:o, s:o}", "id", id_to_json(layout->value.id), "cells", bal_cells_to_json(layout));
}

static json_t *background_to_json(const BalBackground *background)
{
    const char *kind = bal_json_background_kinds[background->kind];
    if (background->kind == BAL_BACKGROUND_NONE)
        return json_pack("{s:s}", "kind", kind);
    if (background->kind == BAL_BACKGROUND_PLAIN)
        return json_pack("{s:s, s:i, s:i}", "kind", kind, "paper", background->paper, "ink", background->ink);
    return json_pack("{s:s, s:o}", "kind", kind, "source", id_to_json(background->source));
}

static json_t *exits_to_json(const BalRoom *room)
{
    json_t *exits = json_object();
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalId target = room->exits[direction];
        if (target != BAL_EXIT_FOLLOWS_GRID)
            json_object_set_new(exits, bal_json_directions[direction],
                                target == BAL_EXIT_CLOSED ? json_null() : id_to_json(target));
    }
    return exits;
}

static json_t *room_to_json(gconstpointer item)
{
    const BalRoom *room = item;
    json_t *json =
        json_pack("{s:o, s:s, s:o, s:o, s:i, s:i, s:o, s:o, s:o*, s:s*, s:o*}", "id", id_to_json(room->value.id),
                  "title", room->title, "layout", id_to_json(room->layout), "tileset", id_to_json(room->tileset), "x",
                  room->place.x, "y", room->place.y, "background", background_to_json(&room->background), "exits",
                  exits_to_json(room), "intended", room->intended ? bal_warnings_to_json(room->intended) : NULL,
                  "encoding", *room->encoding ? room->encoding : NULL, "objects", bal_objects_to_json(room));
    return bal_add_scenery_to_json(room, json);
}

static json_t *properties_to_json(const BalProject *project)
{
    json_t *properties = json_array();
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        json_array_append_new(properties, json_pack("{s:s, s:o, s:o*}", "name", project->property_names[bit], "colour",
                                                    json_sprintf("#%06x", project->property_colours[bit]), "no_rule",
                                                    project->ruleless_properties >> bit & 1 ? json_true() : NULL));
    return properties;
}

static json_t *area_to_json(const BalPlayArea *area)
{
    return json_pack("{s:i, s:i, s:i, s:i, s:i}", "tile_size", area->tile_size, "width", area->width, "height",
                     area->height, "column", area->column, "row", area->row);
}

static json_t *region_to_json(gconstpointer item)
{
    const BalReservation *region = item;
    return json_pack("{s:s, s:i}", "name", region->name, "bytes", region->bytes);
}

static json_t *settings_to_json(const BalSettings *settings)
{
    return json_pack("{s:i, s:s, s:s, s:s, s:s, s:f, s:i, s:o*, s:s*, s:o*, s:s*, s:o*}", "memory_limit",
                     settings->memory_limit, "prefix", settings->prefix, "folder", settings->folder, "format",
                     settings->format, "encoding", settings->encoding, "max_frames", settings->max_frames,
                     "free_scratch", settings->free_scratch, "draw_fast", settings->draws_fast ? json_true() : NULL,
                     "zx0_routine", *settings->zx0_routine ? settings->zx0_routine : NULL, "zx0_format",
                     settings->zx0_format ? json_integer(settings->zx0_format) : NULL, "object_order",
                     *settings->object_order ? settings->object_order : NULL, "reserved",
                     bal_list_length(settings->reserved) ? bal_list_to_json(settings->reserved, region_to_json) : NULL);
}

static int append_text(const char *text, size_t size, void *string)
{
    g_string_append_len(string, text, (gssize)size);
    return 0;
}

char *bal_project_to_text(const BalProject *project)
{
    g_autoptr(json_t) root = json_object();
    json_object_set_new(root, "format", json_integer(BAL_PROJECT_FORMAT));
    if (*project->seal)
        json_object_set_new(root, "made_from", json_string(project->seal));
    json_object_set_new(root, "machine", json_string(project->machine->name));
    if (project->machine->has_palette)
        json_object_set_new(root, "palette", bal_palette_to_json(project->machine));
    json_object_set_new(root, "play_area", area_to_json(&project->area));
    json_t *settings = settings_to_json(project->settings);
    json_object_set_new(root, "export", bal_add_output_to_json(project->settings->output, settings));
    bal_add_techniques_to_json(project, root);
    json_object_set_new(root, "properties", properties_to_json(project));
    json_object_set_new(root, "start_room", id_to_json(project->start_room));
    json_object_set_new(root, "rooms", bal_list_to_json(project->rooms, room_to_json));
    json_object_set_new(root, "layouts", bal_list_to_json(project->layouts, layout_to_json));
    json_object_set_new(root, "tilesets", bal_list_to_json(project->tilesets, tileset_to_json));
    json_object_set_new(root, "backdrops", bal_list_to_json(project->backdrops, backdrop_to_json));
    bal_add_cast_to_json(project, root);

    GString *text = g_string_new(NULL);
    json_dump_callback(root, append_text, text, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}

static gboolean check_limits(const char *text, gsize size, GError **error)
{
    if (size > BAL_MAX_FILE_BYTES)
        return bal_fail(error, BAL_ERROR_LIMIT, _("would be larger than the limit of %d MB, and not open again"),
                        BAL_MAX_FILE_BYTES >> 20);
    return bal_json_check_weight(text, size, error);
}

gboolean bal_project_save(const BalProject *project, const char *path, GError **error)
{
    return bal_project_save_summed(project, path, NULL, error);
}

gboolean bal_project_save_summed(const BalProject *project, const char *path, char **checksum, GError **error)
{
    g_autofree char *text = bal_project_to_text(project);
    gsize size = strlen(text);
    if (!check_limits(text, size, error)) {
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    if (!bal_disk_write(path, text, size, error))
        return FALSE;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, size);
    if (checksum)
        *checksum = bal_disk_checksum(bytes);
    return TRUE;
}
