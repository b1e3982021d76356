#include "bal-json.h"

#include "bal-error.h"
#include "bal-value.h"

#include <glib/gi18n.h>

gboolean bal_json_unpack(json_t *json, GError **error, const char *format, ...)
{
    json_error_t failure;
    va_list arguments;
    va_start(arguments, format);
    int status = json_vunpack_ex(json, &failure, JSON_STRICT, format, arguments);
    va_end(arguments);
    if (status == 0)
        return TRUE;
    g_autofree char *reason = g_utf8_make_valid(failure.text, -1);
    return bal_fail(error, BAL_ERROR_INVALID, "%s", reason);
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
