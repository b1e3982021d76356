#include "bal-tiled-write-fields.h"

#include "bal-fields.h"

static const json_t *find_in_list(const json_t *list, const char *name)
{
    for (size_t i = json_array_size(list); i-- > 0;)
        if (g_str_equal(bal_tiled_get_text(json_array_get(list, i), "name"), name))
            return json_array_get(list, i);
    return NULL;
}

const json_t *bal_tiled_find_property(const json_t *object, const char *name)
{
    return find_in_list(json_object_get(object, "properties"), name);
}

static const json_t *find_member(const BalTiled *tiled, const char *class, const char *name)
{
    return find_in_list(json_object_get(json_object_get(tiled->types, class), "members"), name);
}

/* One of the same class is the better guide. */
static const json_t *find_example(const BalTiled *tiled, const char *class, const char *name)
{
    const json_t *any = NULL;
    for (guint i = 0; i < tiled->objects->len; i++) {
        const json_t *object = g_array_index(tiled->objects, BalTiledObject, i).json;
        const json_t *property = bal_tiled_find_property(object, name);
        if (property && g_str_equal(bal_tiled_get_class(object), class))
            return property;
        any = any ? any : property;
    }
    return find_member(tiled, class, name) ? find_member(tiled, class, name) : any;
}

/* The words of an enum of flags that the bits stand for. */
static json_t *name_flags(const json_t *words, int bits)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(json_array_size(words), 16); i++)
        if (bits >> i & 1 && json_is_string(json_array_get(words, i)))
            g_string_append_printf(text, "%s%s", text->len ? "," : "", json_string_value(json_array_get(words, i)));
    return json_string(text->str);
}

static json_t *make_value(const BalTiled *tiled, const BalField *field, int value, const char **kind,
                          const char *custom)
{
    const json_t *words = json_object_get(json_object_get(tiled->types, custom), "values");
    gboolean is_text = !**kind || g_str_equal(*kind, "string");
    if (field->kind == BAL_FIELD_OBJECT) {
        *kind = "object";
        return json_integer(value);
    }
    if (field->kind == BAL_FIELD_CHOICE && !(words && g_str_equal(*kind, "int"))) {
        g_auto(GStrv) choices = bal_field_list_choices(field);
        const char *word = value >= 0 && value < (int)g_strv_length(choices) ? choices[value] : "";
        *kind = "string";
        return json_string(!words && g_str_equal(word, "none") ? "" : word);
    }
    if (g_str_equal(*kind, "bool") && (value == 0 || value == 1))
        return json_boolean(value);
    *kind = is_text ? "string" : g_str_equal(*kind, "float") ? "float" : "int";
    if (is_text)
        return words ? name_flags(words, value) : json_sprintf("%d", value);
    return json_integer(value);
}

json_t *bal_tiled_make_property(const BalTiled *tiled, const BalObjectType *type, const BalField *field, int value)
{
    const json_t *example = find_example(tiled, type->name, field->name);
    const char *kind = example ? bal_tiled_get_text(example, "type") : "int";
    const char *custom =
        bal_tiled_get_text(example, json_object_get(example, "propertytype") ? "propertytype" : "propertyType");
    json_t *made = make_value(tiled, field, value, &kind, custom);
    return json_pack("{s:s, s:s, s:s*, s:o}", "name", field->name, "type", kind, "propertytype",
                     *custom ? custom : NULL, "value", made);
}

gboolean bal_tiled_is_default(const BalTiled *tiled, const BalObjectType *type, const BalField *field,
                              const json_t *property)
{
    const json_t *usual = json_object_get(find_member(tiled, type->name, field->name), "value");
    const json_t *value = json_object_get(property, "value");
    if (json_is_string(value))
        return g_str_equal(json_string_value(value), json_is_string(usual) ? json_string_value(usual) : "");
    return bal_tiled_to_number(value, json_is_true(value)) == bal_tiled_to_number(usual, json_is_true(usual));
}

void bal_tiled_set_property(BalTiledDocument *document, const json_t *object, json_t *property)
{
    const char *name = bal_tiled_get_text(property, "name");
    const char *kind = bal_tiled_get_text(property, "type");
    const json_t *list = json_object_get(object, "properties");
    const json_t *own = find_in_list(list, name);
    json_t *value = json_object_get(property, "value");
    if (json_is_object(list)) {
        bal_tiled_document_set(document, list, name, json_incref(value));
    } else if (own) {
        bal_tiled_document_set(document, own, "value", json_incref(value));
        if (!g_str_equal(kind, json_object_get(own, "type") ? bal_tiled_get_text(own, "type") : "string"))
            bal_tiled_document_set(document, own, "type", json_string(kind));
    } else {
        /* Tiled keeps them in the order of their names. */
        size_t at = 0;
        while (at < json_array_size(list) && strcmp(bal_tiled_get_text(json_array_get(list, at), "name"), name) < 0)
            at++;
        bal_tiled_document_add(document, object, "properties", json_array_get(list, at), json_incref(property));
    }
}
