#include "bal-tiled-tree.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_NUMBER = 1000 * 1000 * 1000 };

const char *bal_tiled_get_text(const json_t *json, const char *key)
{
    const char *text = json_string_value(json_object_get(json, key));
    return text ? text : "";
}

double bal_tiled_to_number(const json_t *value, double fallback)
{
    if (json_is_number(value))
        return json_number_value(value);
    const char *text = json_string_value(value);
    char *end = NULL;
    double number = text ? g_ascii_strtod(text, &end) : 0;
    return text && end != text && !*end && isfinite(number) ? number : fallback;
}

int bal_tiled_round(double number)
{
    return (int)lround(CLAMP(number, -MOST_NUMBER, MOST_NUMBER));
}

int bal_tiled_to_int(const json_t *value, int fallback)
{
    return bal_tiled_round(bal_tiled_to_number(value, fallback));
}

int bal_tiled_get_int(const json_t *json, const char *key, int fallback)
{
    return bal_tiled_to_int(json_object_get(json, key), fallback);
}

double bal_tiled_get_number(const json_t *json, const char *key)
{
    double number = bal_tiled_to_number(json_object_get(json, key), 0);
    return CLAMP(number, -MOST_NUMBER, MOST_NUMBER);
}

guint32 bal_tiled_get_gid(const json_t *json)
{
    double gid = bal_tiled_to_number(json_object_get(json, "gid"), 0);
    return gid > 0 && gid <= G_MAXUINT32 ? (guint32)gid : 0;
}

int bal_tiled_to_flag(const json_t *value)
{
    static const char *const words[][2] = {{"false", "true"}, {"no", "yes"}};
    if (json_is_boolean(value))
        return json_is_true(value);
    for (gsize i = 0; json_is_string(value) && i < G_N_ELEMENTS(words); i++)
        for (int flag = 0; flag <= 1; flag++)
            if (g_ascii_strcasecmp(json_string_value(value), words[i][flag]) == 0)
                return flag;
    double number = bal_tiled_to_number(value, -1);
    return number == 0 || number == 1 ? (int)number : -1;
}

const char *bal_tiled_get_class(const json_t *json)
{
    return bal_tiled_get_text(json, json_object_get(json, "class") ? "class" : "type");
}

static void add_property(json_t *values, const char *name, const char *type, json_t *value)
{
    static const char *const opaque[] = {"color", "file", "object", NULL};
    if (!g_strv_contains(opaque, type))
        json_object_set(values, name, value ? value : json_null());
    else if (bal_tiled_to_number(value, (double)json_string_length(value)) != 0)
        json_object_set(values, name, json_null());
    else
        json_object_del(values, name);
}

json_t *bal_tiled_read_properties(const json_t *json)
{
    json_t *list = json_object_get(json, "properties");
    json_t *values = json_object();
    /* Before Tiled 1.2 they were by name, with their types apart. */
    for (void *at = json_object_iter(list); at; at = json_object_iter_next(list, at))
        add_property(values, json_object_iter_key(at),
                     bal_tiled_get_text(json_object_get(json, "propertytypes"), json_object_iter_key(at)),
                     json_object_iter_value(at));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *property = json_array_get(list, i);
        add_property(values, bal_tiled_get_text(property, "name"), bal_tiled_get_text(property, "type"),
                     json_object_get(property, "value"));
    }
    return values;
}

void bal_tiled_prefix_line(GError **error, const json_t *json)
{
    if (json_object_get(json, "line"))
        g_prefix_error(error, _("line %d: "), bal_tiled_get_int(json, "line", 0));
}
