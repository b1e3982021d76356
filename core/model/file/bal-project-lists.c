#include "bal-project-lists.h"

#include "bal-error.h"
#include "bal-project-json.h"

#include <glib/gi18n.h>

/* Ids are read as ints. */
#define LAST_READABLE_ID G_MAXINT32

static int compare_ids(gconstpointer one, gconstpointer other)
{
    return (int)*(const BalId *)one - (int)*(const BalId *)other;
}

GArray *bal_list_file_ids(const BalProjectReader *reader)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(BalId));
    GHashTableIter each;
    gpointer id = NULL;
    for (g_hash_table_iter_init(&each, reader->kinds); g_hash_table_iter_next(&each, &id, NULL);)
        g_array_append_vals(ids, &(BalId){GPOINTER_TO_UINT(id)}, 1);
    g_array_sort(ids, compare_ids);
    return ids;
}

BalId bal_get_file_id(const BalProjectReader *reader, BalId id)
{
    return reader->file_ids ? g_array_index(reader->file_ids, BalId, id - 1) : id;
}

gboolean bal_take_id(const BalProjectReader *reader, json_t *object, const char *key, BalId *id, GError **error)
{
    int number = 0;
    if (!bal_json_take_int(object, key, 1, LAST_READABLE_ID, &number, error))
        return FALSE;
    *id = number;
    guint index = 0;
    if (reader->file_ids && g_array_binary_search(reader->file_ids, id, compare_ids, &index))
        *id = index + 1;
    return TRUE;
}

gboolean bal_check_reference(const BalProjectReader *reader, const char *key, BalId id, const char *list,
                             GError **error)
{
    if (g_strcmp0(g_hash_table_lookup(reader->kinds, GUINT_TO_POINTER(id)), list) == 0)
        return TRUE;
    return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is %u, but nothing in “%s” has that id"), key, id, list);
}

gboolean bal_take_reference(const BalProjectReader *reader, json_t *object, const char *key, const char *list,
                            BalId *id, GError **error)
{
    return bal_take_id(reader, object, key, id, error) && bal_check_reference(reader, key, *id, list, error);
}

gboolean bal_take_optional_reference(const BalProjectReader *reader, json_t *object, const char *key, const char *list,
                                     BalId *id, GError **error)
{
    return !json_object_get(object, key) || bal_take_reference(reader, object, key, list, id, error);
}

gboolean bal_take_last_picture(const BalProjectReader *reader, json_t *object, const BalPicture **picture,
                               GError **error)
{
    json_t *json = NULL;
    if (!bal_json_unpack(object, error, "{s:o}", "picture", &json))
        return FALSE;
    *picture = bal_picture_from_json(json, reader->project->machine, error);
    return *picture != NULL;
}

static gboolean take_new_id(BalProjectReader *reader, json_t *object, const char *list, BalId *id, GError **error)
{
    if (!bal_take_id(reader, object, "id", id, error))
        return FALSE;
    if (!g_hash_table_insert(reader->kinds, GUINT_TO_POINTER(*id), (gpointer)list))
        return bal_fail(error, BAL_ERROR_INVALID, _("the id %u is used twice"), *id);
    reader->project->last_id = MAX(reader->project->last_id, *id);
    return TRUE;
}

gboolean bal_take_list(BalProjectReader *reader, json_t *object, const char *key, int least, int most,
                       BalItemReader read_item, const BalList **list, GError **error)
{
    json_t *array = json_object_get(object, key);
    if (!array && least == 0)
        return TRUE;
    if (!json_is_array(array))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is missing or not a list"), key);
    if (json_array_size(array) < (gsize)least)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is empty"), key);
    if (json_array_size(array) > (gsize)most)
        return bal_fail(error, BAL_ERROR_LIMIT, _("“%s” is longer than the limit of %d"), key, most);

    for (gsize i = 0; i < json_array_size(array); i++) {
        json_t *json = json_array_get(array, i);
        BalId id = BAL_NO_ID;
        gpointer item = take_new_id(reader, json, key, &id, error) ? read_item(reader, json, id, error) : NULL;
        if (!item) {
            g_prefix_error(error, "%s[%d]: ", key, (int)i);
            return FALSE;
        }
        bal_list_append(list, item);
    }
    json_object_del(object, key);
    return TRUE;
}

json_t *bal_optional_id_to_json(BalId id)
{
    return id ? json_integer(id) : NULL;
}

json_t *bal_named_to_json(const BalValue *value, const char *name, const BalJsonMember *members)
{
    return bal_json_add_members(json_pack("{s:i, s:s}", "id", value->id, "name", name), members, value);
}

json_t *bal_list_to_json(const BalList *list, json_t *(*write_item)(gconstpointer item))
{
    json_t *array = json_array();
    for (int i = 0; i < bal_list_length(list); i++)
        json_array_append_new(array, write_item(bal_list_get(list, i)));
    return array;
}

gboolean bal_take_assets(BalProjectReader *reader, json_t *root, const BalKind *kind, GError **error)
{
    return bal_take_list(reader, root, kind->key, kind->least, kind->most, kind->read,
                         bal_kind_edit_list(kind, reader->project), error) &&
           (!kind->check || kind->check(reader, error));
}

void bal_add_assets_to_json(const BalProject *project, const BalKind *kind, json_t *root)
{
    const BalList *list = bal_kind_get_list(kind, project);
    json_t *assets = json_array();
    for (int number = 0; number < bal_list_length(list); number++)
        json_array_append_new(assets, kind->write(project, bal_list_get(list, number)));
    json_object_set_new(root, kind->key, assets);
}
