#include "bal-tiled-tree.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_NUMBER = 1000 * 1000 * 1000 };

static json_t *parse_json(const char *text, GError **error)
{
    json_error_t fault;
    if (!bal_json_check_weight(text, strlen(text), error))
        return NULL;
    json_t *root = json_loads(text, JSON_DECODE_INT_AS_REAL, &fault);
    if (!root) {
        g_autofree char *reason = g_utf8_make_valid(fault.text, -1);
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("line %d, column %d: %s"), fault.line, fault.column, reason);
        return NULL;
    }

    /* Older versions do not name the type. */
    static const char *const signs[][2] = {
        {"layers", "map"},
        {"maps", "world"},
        {"patterns", "world"},
        {"tilewidth", "tileset"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(signs) && !json_object_get(root, "type"); i++)
        if (json_object_get(root, signs[i][0]))
            json_object_set_new(root, "type", json_string(signs[i][1]));
    return root;
}

json_t *bal_tiled_parse(const BalSource *source, GError **error)
{
    g_autofree char *text = bal_source_get_text(source);
    return text[strspn(text, " \t\r\n")] == '{' ? parse_json(text, error) : bal_tiled_parse_xml(text, error);
}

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

json_t *bal_tiled_read_properties(const json_t *json)
{
    json_t *list = json_object_get(json, "properties");
    /* Before Tiled 1.2 they were already in this form. */
    if (json_is_object(list))
        return json_copy(list);
    json_t *values = json_object();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *value = json_object_get(json_array_get(list, i), "value");
        json_object_set(values, bal_tiled_get_text(json_array_get(list, i), "name"), value ? value : json_null());
    }
    return values;
}

void bal_tiled_prefix_line(GError **error, const json_t *json)
{
    if (json_object_get(json, "line"))
        g_prefix_error(error, _("line %d: "), bal_tiled_get_int(json, "line", 0));
}
