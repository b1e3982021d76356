#include "bal-tiled-template.h"

#include "bal-tiled-tileset.h"

#include <glib/gi18n.h>

typedef struct {
    json_t *object;
    BalTiledCell cell;
} Template;

static void template_free(gpointer template)
{
    json_decref(((Template *)template)->object);
    g_free(template);
}

GHashTable *bal_tiled_templates_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, template_free);
}

/* XML has a list where JSON has the one member. */
static json_t *get_only(const json_t *root, const char *key, const char *list)
{
    json_t *member = json_object_get(root, key);
    return member ? member : json_array_get(json_object_get(root, list), 0);
}

/* Its tile counts from its own tileset, which the map may number otherwise or not have at all. */
static gboolean read_cell(BalTiled *tiled, const char *path, const json_t *root, Template *template, GError **error)
{
    guint32 gid = bal_tiled_get_gid(template->object);
    json_t *tileset = get_only(root, "tileset", "tilesets");
    if (!gid || !json_is_object(tileset))
        return TRUE;
    int tile = (int)(gid & BAL_TILED_GID_MASK) - MAX(bal_tiled_get_int(tileset, "firstgid", 1), 1);
    int index = bal_tiled_declare_tileset(tiled, path, tileset, error);
    if (index >= 0 && tile >= 0 && tile < 1 << BAL_TILED_TILE_BITS)
        template->cell = (gid & BAL_TILED_FLIPS) | bal_tiled_cell(index, tile);
    return index >= 0;
}

static const Template *load(BalTiled *tiled, const char *holder, const char *name, GHashTable *templates,
                            GError **error)
{
    Template *template = g_hash_table_lookup(templates, name);
    if (template)
        return template;
    g_autofree char *path = NULL;
    g_autoptr(json_t) root = bal_tiled_load(tiled, holder, name, "template", &path, error);
    if (!root)
        return NULL;
    json_t *object = get_only(root, "object", "objects");
    if (!json_is_object(object)) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("%s: it holds no object"), name);
        return NULL;
    }
    template = g_new(Template, 1);
    *template = (Template){json_incref(object), 0};
    g_hash_table_insert(templates, g_strdup(name), template);
    return read_cell(tiled, path, root, template, error) ? template : NULL;
}

/* Of two properties with one name, the later counts. */
static json_t *join_properties(const json_t *template, const json_t *instance)
{
    json_t *list = json_array();
    json_array_extend(list, json_object_get(template, "properties"));
    json_array_extend(list, json_object_get(instance, "properties"));
    return list;
}

/* As in Tiled, an empty name, class or size overrides nothing. */
static json_t *detach(json_t *template, json_t *instance)
{
    json_t *merged = json_copy(template);
    json_object_update(merged, instance);
    json_object_set_new(merged, "properties", join_properties(template, instance));
    json_object_set_new(merged, "class",
                        json_string(bal_tiled_get_class(*bal_tiled_get_class(instance) ? instance : template)));
    if (!*bal_tiled_get_text(instance, "name"))
        json_object_set(merged, "name", json_object_get(template, "name"));
    if (bal_tiled_get_number(instance, "width") <= 0 || bal_tiled_get_number(instance, "height") <= 0) {
        json_object_set(merged, "width", json_object_get(template, "width"));
        json_object_set(merged, "height", json_object_get(template, "height"));
    }
    return merged;
}

gboolean bal_tiled_apply_template(BalTiled *tiled, const char *holder, GHashTable *templates, BalTiledObject *object,
                                  GError **error)
{
    const char *name = bal_tiled_get_text(object->json, "template");
    if (!*name)
        return TRUE;
    const Template *template = load(tiled, holder, name, templates, error);
    if (!template) {
        g_prefix_error(error, _("the template of object %d: "), bal_tiled_get_int(object->json, "id", 0));
        bal_tiled_prefix_line(error, object->json);
        return FALSE;
    }
    g_autoptr(json_t) instance = object->json;
    object->cell = bal_tiled_get_gid(instance) ? object->cell : template->cell;
    object->json = detach(template->object, instance);
    return TRUE;
}
