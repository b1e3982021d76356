#include "bal-tiled-xml.h"

#include <glib/gi18n.h>

/* Layers nest, and below the deepest come its objects and their properties. */
enum { MOST_ELEMENT_DEPTH = BAL_TILED_MOST_DEPTH + 8, MOST_ELEMENTS = 1000 * 1000 };

/* Elements that join a list in their parent. Any other is a member of it. */
static const struct {
    const char *element, *list, *type;
} lists[] = {
    {"tileset", "tilesets", NULL},
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"chunk", "chunks", NULL},
    {"tile", "tiles", NULL},
    {"object", "objects", NULL},
    {"property", "properties", NULL},
    {"frame", "animation", NULL},
};

/* Elements whose attributes and children are their parent's, with this before the attributes' names. */
static const char *const merged[][2] = {{"data", ""}, {"properties", ""}, {"animation", ""}, {"image", "image"}};

typedef struct {
    json_t *root;
    json_t *open[MOST_ELEMENT_DEPTH]; /* a reference to each */
    int depth, elements;
    GString *text;
} Reader;

static json_t *get_list(json_t *parent, const char *key)
{
    if (!json_is_array(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_array());
    return json_object_get(parent, key);
}

static void set_attributes(json_t *json, const char *prefix, const char **names, const char **values)
{
    for (; *names; names++, values++) {
        g_autofree char *key = g_strconcat(prefix, *prefix && g_str_equal(*names, "source") ? "" : *names, NULL);
        json_object_set_new(json, key, json_string(*values));
    }
}

static json_t *add_element(GMarkupParseContext *context, json_t *parent, const char *name, const char **names,
                           const char **values)
{
    for (gsize i = 0; parent && i < G_N_ELEMENTS(merged); i++)
        if (g_str_equal(name, merged[i][0])) {
            set_attributes(parent, merged[i][1], names, values);
            return parent;
        }

    json_t *json = json_object();
    set_attributes(json, "", names, values);
    int line = 0;
    g_markup_parse_context_get_position(context, &line, NULL);
    json_object_set_new(json, "line", json_integer(line));
    for (gsize i = 0; parent && i < G_N_ELEMENTS(lists); i++)
        if (g_str_equal(name, lists[i].element)) {
            if (lists[i].type)
                json_object_set_new(json, "type", json_string(lists[i].type));
            json_array_append_new(get_list(parent, lists[i].list), json);
            return json;
        }
    if (parent)
        json_object_set_new(parent, name, json);
    else
        json_object_set_new(json, "type", json_string(name));
    return json;
}

static gboolean holds_cells(const char *element)
{
    return g_str_equal(element, "data") || g_str_equal(element, "chunk");
}

static void add_cell(json_t *parent, const char **names, const char **values)
{
    while (*names && !g_str_equal(*names, "gid")) {
        names++;
        values++;
    }
    g_autoptr(json_t) gid = json_string(*names ? *values : "0");
    json_array_append_new(get_list(parent, "data"), json_real(bal_tiled_to_number(gid, -1)));
}

static void on_start(GMarkupParseContext *context, const char *name, const char **names, const char **values,
                     gpointer data, GError **error)
{
    Reader *reader = data;
    const GSList *stack = g_markup_parse_context_get_element_stack(context);
    gboolean is_cell = stack->next && holds_cells(stack->next->data) && g_str_equal(name, "tile");
    if (reader->depth == MOST_ELEMENT_DEPTH)
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("the nesting is past the limit of %d levels"),
                    BAL_TILED_MOST_DEPTH);
    else if (!is_cell && ++reader->elements > MOST_ELEMENTS)
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("the elements are past the limit of %d"), MOST_ELEMENTS);
    else if (reader->depth == 0 && reader->root)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("more follows the end of the document"));
    if (*error)
        return;

    json_t *parent = reader->depth > 0 ? reader->open[reader->depth - 1] : NULL;
    if (is_cell)
        add_cell(parent, names, values);
    json_t *json = is_cell ? parent : add_element(context, parent, name, names, values);
    reader->root = reader->root ? reader->root : json_incref(json);
    reader->open[reader->depth++] = parent ? json_incref(json) : json;
    g_string_truncate(reader->text, 0);
}

static void on_end(GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
    Reader *reader = data;
    g_autoptr(json_t) json = reader->open[--reader->depth];
    const char *key = holds_cells(name) ? "data" : g_str_equal(name, "property") ? "value" : NULL;
    if (key && reader->text->str[strspn(reader->text->str, " \t\r\n")])
        json_object_set_new(json, key, json_string(reader->text->str));
    g_string_truncate(reader->text, 0);
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
    g_string_append_len(((Reader *)data)->text, text, (gssize)length);
}

json_t *bal_tiled_parse_xml(const char *text, GError **error)
{
    static const GMarkupParser parser = {.start_element = on_start, .end_element = on_end, .text = on_text};
    g_autoptr(GString) characters = g_string_new(NULL);
    Reader reader = {.text = characters};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
    g_autoptr(GError) fault = NULL;
    gboolean succeeded =
        g_markup_parse_context_parse(context, text, -1, &fault) && g_markup_parse_context_end_parse(context, &fault);
    while (reader.depth > 0)
        json_decref(reader.open[--reader.depth]);
    if (succeeded && reader.root)
        return reader.root;

    json_decref(reader.root);
    int line = 0;
    g_markup_parse_context_get_position(context, &line, NULL);
    g_autofree char *reason = g_utf8_make_valid(fault ? fault->message : "", -1);
    if (!fault)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("holds no map"));
    else if (fault->domain == BAL_ERROR)
        g_set_error(error, BAL_ERROR, fault->code, _("line %d: %s"), line, reason);
    else
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("the XML is damaged. %s"), reason);
    return NULL;
}
