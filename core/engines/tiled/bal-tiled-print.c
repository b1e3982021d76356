#include "bal-tiled-print.h"

enum { DIGITS = 12 };

char *bal_tiled_print_value(const json_t *value, gboolean is_json)
{
    if (!is_json && json_is_string(value))
        return g_markup_escape_text(json_string_value(value), -1);
    size_t flags = JSON_ENCODE_ANY | JSON_SORT_KEYS | JSON_ESCAPE_SLASH | JSON_REAL_PRECISION(DIGITS);
    size_t length = json_dumpb(value, NULL, 0, flags);
    char *text = g_malloc0(length + 1);
    json_dumpb(value, text, length, flags);
    return text;
}

static void print_element(GString *text, const char *list, const json_t *item, const char *margin);

static void print_children(GString *text, const char *key, const json_t *value, const char *margin)
{
    g_autofree char *deeper = g_strconcat(margin, " ", NULL);
    if (g_str_equal(key, "point")) {
        g_string_append_printf(text, "%s<point/>", margin);
    } else if (json_is_string(value)) {
        g_string_append(text, json_string_value(value));
    } else if (g_str_equal(key, "properties")) {
        g_string_append_printf(text, "%s<properties>", margin);
        print_children(text, "property", value, deeper);
        g_string_append_printf(text, "%s</properties>", margin);
    } else {
        for (size_t i = 0; i < json_array_size(value); i++)
            print_element(g_string_append(text, margin), key, json_array_get(value, i), margin);
    }
}

static void print_element(GString *text, const char *list, const json_t *item, const char *margin)
{
    if (json_is_integer(item)) {
        g_string_append_printf(text, json_integer_value(item) ? "<tile gid=\"%u\"/>" : "<tile/>",
                               (guint)json_integer_value(item));
        return;
    }
    gboolean is_layer = g_str_equal(list, "layers");
    const char *name = is_layer                       ? "objectgroup"
                       : g_str_equal(list, "chunks")  ? "chunk"
                       : g_str_equal(list, "objects") ? "object"
                                                      : "property";
    g_autofree char *deeper = g_strconcat(margin, " ", NULL);
    g_autoptr(GString) children = g_string_new(NULL);
    g_string_append_printf(text, "<%s", name);
    for (void *at = json_object_iter((json_t *)item); at; at = json_object_iter_next((json_t *)item, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);
        if (json_is_array(value) || g_str_equal(key, "data") || g_str_equal(key, "point")) {
            print_children(children, key, value, deeper);
        } else if (!g_str_equal(key, "type") ||
                   !(is_layer || (g_str_equal(name, "property") && g_str_equal(json_string_value(value), "string")))) {
            g_autofree char *printed = bal_tiled_print_value(value, FALSE);
            g_string_append_printf(text, " %s=\"%s\"", key, printed);
        }
    }
    if (children->len == 0)
        g_string_append(text, "/>");
    else
        g_string_append_printf(text, ">%s%s</%s>", children->str,
                               json_is_string(json_object_get(item, "data")) ? "" : margin, name);
}

/* Tiled's JSON spells out what its XML leaves to be assumed, and readers count on that. */
static void add_defaults(const char *list, json_t *item)
{
    const json_t *objects = json_object_get(item, "objects");
    if (g_str_equal(list, "objects"))
        json_object_update_missing_new(item, json_pack("{s:s, s:i, s:i, s:i, s:b}", "name", "", "width", 0, "height", 0,
                                                       "rotation", 0, "visible", TRUE));
    if (g_str_equal(list, "objects") && !json_object_get(item, "class"))
        json_object_update_missing_new(item, json_pack("{s:s}", "type", ""));
    if (g_str_equal(list, "layers"))
        json_object_update_missing_new(item, json_pack("{s:s, s:i, s:b, s:i, s:i}", "draworder", "topdown", "opacity",
                                                       1, "visible", TRUE, "x", 0, "y", 0));
    for (size_t i = 0; i < json_array_size(objects); i++)
        add_defaults("objects", json_array_get(objects, i));
}

char *bal_tiled_print_item(const char *list, const json_t *item, gboolean is_json, const char *margin)
{
    if (is_json) {
        g_autoptr(json_t) whole = json_deep_copy(item);
        add_defaults(list, whole);
        return bal_tiled_print_value(whole, TRUE);
    }
    GString *text = g_string_new(NULL);
    print_element(text, list, item, margin);
    return g_string_free(text, FALSE);
}
