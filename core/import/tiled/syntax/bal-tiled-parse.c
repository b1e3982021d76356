#include "bal-tiled-parse.h"

#include "bal-tiled-xml.h"

#include <glib/gi18n.h>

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
    const char *end = text;
    /* UTF-16 has a zero beside its first character. */
    if (memchr(source->data, 0, MIN(source->size, 2)) || !g_utf8_validate(text, -1, &end)) {
        int line = 1;
        for (const char *at = text; at < end; at++)
            line += *at == '\n';
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("line %d is not UTF-8 text; save the file as UTF-8"), line);
        return NULL;
    }
    return text[strspn(text, " \t\r\n")] == '{' ? parse_json(text, error) : bal_tiled_parse_xml(text, error);
}
