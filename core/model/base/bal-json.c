#include "bal-json.h"

#include "bal-error.h"
#include "bal-value.h"

#include <glib/gi18n.h>
#include <string.h>

/* jansson ends its own words with the key, except where a value has the wrong type. */
static gboolean explain(const json_error_t *failure, const char *first_key, GError **error)
{
    g_autofree char *reason = g_utf8_make_valid(failure->text, -1);
    const char *colon = strstr(reason, ": ");
    if (colon && json_error_code(failure) == json_error_item_not_found)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is missing"), colon + 2);
    if (colon && json_error_code(failure) == json_error_end_of_input_expected)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not a known key"), colon + 2);
    if (first_key)
        return bal_fail(error, BAL_ERROR_INVALID, "%s: %s", first_key, reason);
    return bal_fail(error, BAL_ERROR_INVALID, "%s", reason);
}

gboolean bal_json_unpack(json_t *json, GError **error, const char *format, ...)
{
    json_error_t failure;
    va_list arguments;
    va_start(arguments, format);
    int status = json_vunpack_ex(json, &failure, JSON_STRICT, format, arguments);
    va_end(arguments);
    if (status == 0)
        return TRUE;
    va_start(arguments, format);
    const char *first_key = *format == '{' && json_is_object(json) ? va_arg(arguments, const char *) : NULL;
    va_end(arguments);
    return explain(&failure, first_key, error);
}

gboolean bal_json_take_int(json_t *object, const char *key, int least, int most, int *number, GError **error)
{
    json_t *json = json_object_get(object, key);
    json_int_t found = json_integer_value(json);
    if (!json_is_integer(json))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is missing or not a whole number"), key);
    if (found < least || found > most)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is %lld, but must be from %d to %d"), key, (long long)found,
                        least, most);
    *number = (int)found;
    json_object_del(object, key);
    return TRUE;
}

gboolean bal_json_take_flag(json_t *object, const char *key, gboolean *flag, GError **error)
{
    json_t *json = json_object_get(object, key);
    if (json && !json_is_boolean(json))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” must be true or false"), key);
    *flag = json_is_true(json);
    json_object_del(object, key);
    return TRUE;
}

gboolean bal_json_take_text(json_t *object, const char *key, const char **text, GError **error)
{
    const char *found = json_string_value(json_object_get(object, key));
    if (!found)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is missing or not a string"), key);
    bal_text_set(text, found);
    json_object_del(object, key);
    return TRUE;
}

gboolean bal_json_check_empty(json_t *object, GError **error)
{
    if (!json_is_object(object))
        return bal_fail(error, BAL_ERROR_INVALID, _("must be an object"));
    if (json_object_size(object) > 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not a known key"),
                        json_object_iter_key(json_object_iter(object)));
    return TRUE;
}

gboolean bal_json_within(const char *key, gboolean succeeded, GError **error)
{
    if (!succeeded)
        g_prefix_error(error, "%s: ", key);
    return succeeded;
}

static gboolean take_choice(json_t *object, const char *key, const char *const *words, int *chosen, GError **error)
{
    for (*chosen = 0; words[*chosen]; ++*chosen)
        if (g_strcmp0(json_string_value(json_object_get(object, key)), words[*chosen]) == 0)
            return json_object_del(object, key) == 0;
    g_autofree char *offered = g_strjoinv(", ", (char **)words);
    return bal_fail(error, BAL_ERROR_INVALID, _("“%s” must be one of: %s"), key, offered);
}

gboolean bal_json_take_members(json_t *object, const BalJsonMember *members, gpointer into, GError **error)
{
    gboolean is_read = TRUE;
    for (const BalJsonMember *member = members; member->key && is_read; member++) {
        int *slot = G_STRUCT_MEMBER_P(into, member->offset);
        if (member->kind == BAL_JSON_CHOICE)
            is_read = take_choice(object, member->key, member->words, slot, error);
        else if (member->kind == BAL_JSON_FLAG)
            is_read = bal_json_take_flag(object, member->key, slot, error);
        else
            is_read = bal_json_take_int(object, member->key, member->least, member->most, slot, error);
    }
    return is_read;
}

json_t *bal_json_add_members(json_t *object, const BalJsonMember *members, gconstpointer from)
{
    for (const BalJsonMember *member = members; member->key; member++) {
        int value = G_STRUCT_MEMBER(int, from, member->offset);
        if (member->kind == BAL_JSON_CHOICE)
            json_object_set_new(object, member->key, json_string(member->words[value]));
        else if (member->kind == BAL_JSON_NUMBER || value)
            json_object_set_new(object, member->key, member->kind == BAL_JSON_FLAG ? json_true() : json_integer(value));
    }
    return object;
}

gboolean bal_json_check_weight(const char *text, gsize size, GError **error)
{
    /* About the bytes that jansson takes for what each mark brings. */
    static const guint8 weights[G_MAXUINT8 + 1] = {[','] = 48, ['"'] = 24, [':'] = 48, ['['] = 128, ['{'] = 224};
    enum { MOST_BYTES = 512 * 1024 * 1024 };
    guint64 weight = 0;
    for (gsize i = 0; i < size; i++)
        weight += weights[(guint8)text[i]];
    if (weight > MOST_BYTES)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("has more values than can be read within the limit of %d MB of memory"), MOST_BYTES >> 20);
    return TRUE;
}
