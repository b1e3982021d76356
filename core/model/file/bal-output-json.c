#include "bal-output-json.h"

enum { MOST_ENGINE_SETTINGS = 64 };

static gboolean take_option(json_t *settings, const char *key, const BalOption *option, BalOutput *draft,
                            GError **error)
{
    gpointer slot = G_STRUCT_MEMBER_P(draft, option->offset);
    if (option->kind == BAL_OPTION_NUMBER)
        return bal_json_take_int(settings, key, option->least, option->most, slot, error);
    if (option->kind == BAL_OPTION_FLAG)
        return bal_json_take_flag(settings, key, slot, error);

    const char *text = NULL;
    return bal_json_within(key,
                           bal_json_unpack(json_object_get(settings, key), error, "s", &text) &&
                               bal_option_parse(option, text, draft, error),
                           error) &&
           json_object_del(settings, key) == 0;
}

/* Any whole number that is left, but for "max_frames", which the caller reads last. The caller refuses all else. */
static gboolean take_engine_settings(json_t *settings, BalOutput *draft, GError **error)
{
    g_autoptr(json_t) left = json_copy(settings);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(left, key, value)
    {
        int number = 0;
        if (!json_is_integer(value) || g_str_equal(key, "max_frames") ||
            bal_list_length(draft->engine_settings) == MOST_ENGINE_SETTINGS)
            continue;
        if (!bal_json_take_int(settings, key, G_MININT, G_MAXINT, &number, error))
            return FALSE;
        bal_output_set_engine_setting(draft, key, number);
    }
    return TRUE;
}

gboolean bal_take_output(json_t *settings, BalOutput *draft, GError **error)
{
    for (const BalOption *option = bal_options; option->name; option++) {
        g_autofree char *key = bal_option_get_key(option);
        if (json_object_get(settings, key) && !take_option(settings, key, option, draft, error))
            return FALSE;
    }
    return take_engine_settings(settings, draft, error);
}

json_t *bal_add_output_to_json(const BalOutput *output, json_t *settings)
{
    g_autoptr(BalOutput) defaults = bal_output_new();
    for (const BalOption *option = bal_options; option->name; option++) {
        g_autofree char *key = bal_option_get_key(option);
        g_autofree char *text = bal_option_print(option, output);
        g_autofree char *usual = bal_option_print(option, defaults);
        if (g_str_equal(text, usual))
            continue;
        if (option->kind == BAL_OPTION_NUMBER)
            json_object_set_new(settings, key, json_integer(G_STRUCT_MEMBER(int, output, option->offset)));
        else
            json_object_set_new(settings, key, option->kind == BAL_OPTION_FLAG ? json_true() : json_string(text));
    }
    bal_for_each (BalEngineSetting, setting, output->engine_settings)
        json_object_set_new(settings, setting->key, json_integer(setting->number));
    return settings;
}
