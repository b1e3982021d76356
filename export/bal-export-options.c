#include "bal-export-options.h"

#include "bal-disk.h"
#include "bal-format.h"
#include "bal-json.h"
#include "bal-project-file.h"

const BalOption *bal_export_get_option(int index)
{
    int place = 0;
    for (const BalOption *option = bal_options; option->name; option++) {
        if (place++ == index)
            return option;
        for (const BalOption *const *engines = bal_engine_options; *engines; engines++)
            if (g_str_equal((*engines)->follows, option->name) && place++ == index)
                return *engines;
    }
    g_assert(place <= BAL_MOST_OPTIONS);
    return NULL;
}

/* They are read as the keys that they were, so that a fault is worded like any other of the project file. */
static gboolean check_engine_settings(const BalOutput *output, GError **error)
{
    g_autoptr(json_t) keys = json_object();
    bal_for_each (BalEngineSetting, setting, output->engine_settings)
        json_object_set_new(keys, setting->key, json_integer(setting->number));
    for (const BalOption *const *option = bal_engine_options; *option; option++) {
        g_autofree char *key = bal_option_get_key(*option);
        if (json_object_get(keys, key) &&
            !bal_json_take_int(keys, key, (*option)->least, (*option)->most, &(int){0}, error))
            return FALSE;
    }
    return bal_json_check_empty(keys, error);
}

BalProject *bal_export_load_project(const char *path, char **checksum, GError **error)
{
    g_autofree char *sum = NULL;
    g_autoptr(BalProject) project = bal_project_load_summed(path, checksum ? &sum : NULL, error);
    if (!project)
        return NULL;
    if (!bal_json_within("export", check_engine_settings(project->settings->output, error), error)) {
        bal_prefix_error_with_path(error, path);
        return NULL;
    }
    if (checksum)
        *checksum = g_steal_pointer(&sum);
    return g_steal_pointer(&project);
}
