#include "bal-tiled-classes.h"

#include "bal-tiled-parse.h"

#include <glib/gi18n.h>

#define SUFFIX ".tiled-project"

enum { MOST_FOLDERS_UP = 4 };

void bal_tiled_add_types(BalTiled *tiled, const json_t *types)
{
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_t *type = json_array_get(types, i);
        if (!json_object_get(tiled->types, bal_tiled_get_text(type, "name")))
            json_object_set(tiled->types, bal_tiled_get_text(type, "name"), type);
    }
}

static gboolean holds_file(const json_t *project, const char *folder, const char *file)
{
    const json_t *folders = json_object_get(project, "folders");
    for (size_t i = 0; i < json_array_size(folders); i++) {
        const char *name = json_string_value(json_array_get(folders, i));
        g_autofree char *path = g_canonicalize_filename(name ? name : "", folder);
        if (g_str_has_prefix(file, path) && G_IS_DIR_SEPARATOR(file[strlen(path)]))
            return TRUE;
    }
    return FALSE;
}

/* One beside the map is its own. One further up must list the map's folder. */
static gboolean try_project(BalTiled *tiled, const char *folder, const char *name, const char *map, gboolean is_beside)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_auto(BalSource) source = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) project = bal_source_open(&source, path, tiled->source->options, tiled->source->report, &error)
                                    ? bal_tiled_parse(&source, &error)
                                    : NULL;
    if (!project && is_beside)
        bal_note(tiled->source, _("the defaults of its classes were left out, since %s cannot be read: %s"), name,
                 error->message);
    if (!project || !(is_beside || holds_file(project, folder, map)))
        return FALSE;
    bal_tiled_add_types(tiled, json_object_get(project, "propertyTypes"));
    return TRUE;
}

void bal_tiled_read_project(BalTiled *tiled)
{
    g_autofree char *map = g_canonicalize_filename(tiled->source->path, NULL);
    g_autofree char *inside = g_strdup(map);
    for (int up = 0; up <= MOST_FOLDERS_UP; up++) {
        g_autoptr(GPtrArray) names = bal_tiled_list_folder(inside);
        g_autofree char *child = inside;
        inside = g_path_get_dirname(child);
        for (guint i = 0; i < names->len; i++)
            if (g_str_has_suffix(names->pdata[i], SUFFIX) && try_project(tiled, inside, names->pdata[i], map, up == 0))
                return;
    }
}

/* A word of an enum stands for its place there, and words of an enum of flags for their bits. NULL for other values. */
static json_t *number_words(const json_t *type, const json_t *value)
{
    const json_t *words = json_object_get(type, "values");
    if (!words || !json_is_string(value) || g_str_equal(bal_tiled_get_text(type, "storageType"), "int"))
        return NULL;
    gboolean are_flags = json_is_true(json_object_get(type, "valuesAsFlags"));
    g_auto(GStrv) given = g_strsplit(json_string_value(value), ",", are_flags ? -1 : 1);
    guint found = 0;
    json_int_t number = 0;
    for (size_t i = 0; i < json_array_size(words) && (!are_flags || i < 32); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        if (word && g_strv_contains((const char *const *)given, word)) {
            number |= are_flags ? (json_int_t)1 << i : (json_int_t)i;
            found++;
        }
    }
    return found == g_strv_length(given) && (found || are_flags) ? json_integer(number) : NULL;
}

/* A map spells the key "propertytype", and a project "propertyType". */
static json_t *read_values(const BalTiled *tiled, const json_t *json, const char *type_key)
{
    json_t *values = bal_tiled_read_properties(json);
    const json_t *list = json_object_get(json, "properties");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *property = json_array_get(list, i);
        json_t *number = number_words(json_object_get(tiled->types, bal_tiled_get_text(property, type_key)),
                                      json_object_get(property, "value"));
        if (number)
            json_object_set_new(values, bal_tiled_get_text(property, "name"), number);
    }
    return values;
}

json_t *bal_tiled_read_defaults(const BalTiled *tiled, const char *class)
{
    g_autoptr(json_t) holder = json_object();
    json_object_set(holder, "properties", json_object_get(json_object_get(tiled->types, class), "members"));
    return read_values(tiled, holder, "propertyType");
}

json_t *bal_tiled_read_values(const BalTiled *tiled, const json_t *json)
{
    return read_values(tiled, json, "propertytype");
}
