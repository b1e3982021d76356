#include "bal-output-json.h"

static char *get_key(const BalOption *option)
{
    return g_strdelimit(g_strdup(option->name), "-", '_');
}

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

gboolean bal_take_output(json_t *settings, BalOutput *draft, GError **error)
{
    for (const BalOption *option = bal_options; option < bal_options + BAL_OPTION_COUNT; option++) {
        g_autofree char *key = get_key(option);
        if (json_object_get(settings, key) && !take_option(settings, key, option, draft, error))
            return FALSE;
    }
    return TRUE;
}

json_t *bal_add_output_to_json(const BalOutput *output, json_t *settings)
{
    g_autoptr(BalOutput) defaults = bal_output_new();
    for (const BalOption *option = bal_options; option < bal_options + BAL_OPTION_COUNT; option++) {
        g_autofree char *key = get_key(option);
        g_autofree char *text = bal_option_print(option, output);
        g_autofree char *usual = bal_option_print(option, defaults);
        if (g_str_equal(text, usual))
            continue;
        if (option->kind == BAL_OPTION_NUMBER)
            json_object_set_new(settings, key, json_integer(G_STRUCT_MEMBER(int, output, option->offset)));
        else
            json_object_set_new(settings, key, option->kind == BAL_OPTION_FLAG ? json_true() : json_string(text));
    }
    return settings;
}
