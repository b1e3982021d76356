#include "bal-tiled.h"

#include "bal-disk.h"
#include "bal-tiled-parse.h"
#include "bal-tmx-names.h"

#include <glib/gi18n.h>

/* For all the maps and tilesets that one import reads. */
enum { MOST_COMPANION_BYTES = 2 * BAL_MAX_FILE_BYTES };

json_t *bal_tiled_load(BalTiled *tiled, const char *holder, const char *name, const char *type, char **path,
                       GError **error)
{
    *path = bal_find_companion(holder, name);
    if (!*path) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_DISK, _("%s: there is no such file"), name);
        return NULL;
    }
    g_auto(BalSource) source = {0};
    if (!bal_source_open(&source, *path, tiled->source->options, tiled->source->report, error))
        return NULL;

    tiled->bytes_read += (gint64)source.size;
    g_autoptr(json_t) json = NULL;
    if (tiled->bytes_read > MOST_COMPANION_BYTES)
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("the files together are past the limit of %d MB"),
                    MOST_COMPANION_BYTES >> 20);
    else
        json = bal_tiled_parse(&source, error);
    if (json && g_str_equal(bal_tiled_get_text(json, "type"), type))
        return g_steal_pointer(&json);
    if (json)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    g_str_equal(type, "map")        ? _("is not a Tiled map")
                    : g_str_equal(type, "template") ? _("is not a Tiled template")
                                                    : _("is not a Tiled tileset"));
    bal_prefix_error_with_path(error, *path);
    return NULL;
}

gboolean bal_tiled_is_own(const json_t *json)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(json);
    return json_object_get(properties, BAL_TMX_OWN) != NULL;
}

void bal_tiled_mention(BalTiled *tiled, BalTiledTopic topic, const char *name)
{
    if (g_hash_table_add(tiled->mentioned, g_strdup_printf("%d %s", topic, name)))
        bal_mentions_add_name(&tiled->topics[topic], name);
}

void bal_tiled_mention_extras(BalTiled *tiled, const json_t *json)
{
    static const char *const settings[] = {"backgroundcolor", "parallaxx", "parallaxy",      "wangsets",
                                           "terraintypes",    "terrains",  "tilerendersize", "fillmode"};
    static const char *const known[] = {BAL_TMX_ROOM_WIDTH, BAL_TMX_ROOM_HEIGHT, BAL_TMX_ROOM_COLUMN, BAL_TMX_ROOM_ROW,
                                        NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        if (json_object_get(json, settings[i]))
            bal_tiled_mention(tiled, BAL_TILED_EXTRAS, settings[i]);

    g_autoptr(json_t) properties = bal_tiled_read_properties(json);
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *name = json_object_iter_key(at);
        if (!g_str_has_prefix(name, BAL_TMX_OWN) && !g_strv_contains(known, name))
            bal_tiled_mention(tiled, BAL_TILED_EXTRAS, name);
    }
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *bal_tiled_list_folder(const char *path)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
        if (g_utf8_validate(name, -1, NULL))
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}
