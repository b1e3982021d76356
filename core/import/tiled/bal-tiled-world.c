#include "bal-tiled-world.h"

#include "bal-disk.h"
#include "bal-tiled-map.h"

#include <glib/gi18n.h>

static gboolean add_member(BalTiled *tiled, const char *name, BalPoint origin, GError **error)
{
    if (tiled->rooms->len >= BAL_MAX_ROOMS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("a project holds at most %d rooms"), BAL_MAX_ROOMS);
    gboolean is_first = !tiled->map;
    g_autofree char *path = NULL;
    g_autoptr(json_t) map = bal_tiled_load(tiled, tiled->source->path, name, "map", &path, error);
    if (!map)
        return FALSE;
    if (!bal_tiled_add_map(tiled, path, map, origin, error)) {
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }

    BalPoint size = {bal_tiled_get_int(map, "width", 0), bal_tiled_get_int(map, "height", 0)};
    gboolean is_like_others = is_first || bal_point_equal(size, tiled->room_size);
    tiled->room_size =
        is_like_others && bal_tiled_to_flag(json_object_get(map, "infinite")) != 1 ? size : (BalPoint){0, 0};

    g_autofree char *title = bal_cut_suffix(g_filename_display_basename(path));
    BalTiledRoom room = {
        {bal_floor_divide(origin.x, tiled->tile_size.x), bal_floor_divide(origin.y, tiled->tile_size.y)},
        json_pack("{ss}", "name", title)};
    g_array_append_val(tiled->rooms, room);
    return TRUE;
}

static int read_coordinate(const GMatchInfo *match, int group, const json_t *pattern, const char *multiplier,
                           const char *offset)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    g_autoptr(json_t) index = json_string(text ? text : "");
    return bal_tiled_round((double)bal_tiled_to_int(index, 0) * bal_tiled_get_int(pattern, multiplier, 1) +
                           bal_tiled_get_int(pattern, offset, 0));
}

static gboolean add_pattern(BalTiled *tiled, const json_t *pattern, const GPtrArray *names, GError **error)
{
    g_autoptr(GRegex) regex = g_regex_new(bal_tiled_get_text(pattern, "regexp"), 0, 0, NULL);
    if (!regex || g_regex_get_capture_count(regex) != 2) {
        g_autofree char *quoted = bal_quote(bal_tiled_get_text(pattern, "regexp"));
        return bal_fail(error, BAL_ERROR_INVALID, _("the pattern “%s” is not a regular expression with two groups"),
                        quoted);
    }
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(regex, names->pdata[i], 0, &match) &&
            !add_member(tiled, names->pdata[i],
                        (BalPoint){read_coordinate(match, 1, pattern, "multiplierX", "offsetX"),
                                   read_coordinate(match, 2, pattern, "multiplierY", "offsetY")},
                        error))
            return FALSE;
    }
    return TRUE;
}

gboolean bal_tiled_add_world(BalTiled *tiled, const json_t *world, GError **error)
{
    const json_t *maps = json_object_get(world, "maps");
    for (size_t i = 0; i < json_array_size(maps); i++) {
        const json_t *map = json_array_get(maps, i);
        if (!add_member(tiled, bal_tiled_get_text(map, "fileName"),
                        (BalPoint){bal_tiled_get_int(map, "x", 0), bal_tiled_get_int(map, "y", 0)}, error))
            return FALSE;
    }
    const json_t *patterns = json_object_get(world, "patterns");
    g_autoptr(GPtrArray) names = patterns ? bal_tiled_list_folder(tiled->source->path) : NULL;
    for (size_t i = 0; names && i < json_array_size(patterns); i++)
        if (!add_pattern(tiled, json_array_get(patterns, i), names, error))
            return FALSE;

    tiled->frame = (BalRect){0};
    tiled->is_world = TRUE;
    return tiled->map || bal_fail(error, BAL_ERROR_INVALID, _("the world has no maps"));
}
