#include "bal-master-json.h"

#include "bal-error.h"

#include <glib/gi18n.h>

enum { MOST_ENTRIES = 64 };

static json_t *entries_to_json(const BalList *entries)
{
    json_t *json = json_object();
    bal_for_each (BalEntry, entry, entries)
        json_object_set_new(json, entry->name, json_string(entry->text));
    return json;
}

static void add_ids(GHashTable *ids, const BalList *list)
{
    for (int i = 0; i < bal_list_length(list); i++)
        g_hash_table_add(ids, GUINT_TO_POINTER(((const BalValue *)bal_list_get(list, i))->id));
}

/* Of all that can have an origin. */
static GHashTable *gather_ids(const BalProject *project)
{
    GHashTable *ids = g_hash_table_new(NULL, NULL);
    bal_for_each_kind (kind)
        add_ids(ids, bal_kind_get_list(kind, project));
    bal_for_each (BalTileset, tileset, project->tilesets)
        add_ids(ids, tileset->tiles);
    bal_for_each (BalRoom, room, project->rooms)
        add_ids(ids, room->objects);
    return ids;
}

void bal_add_master_to_json(const BalProject *project, json_t *root)
{
    const BalMaster *master = project->master;
    if (!master)
        return;
    g_autoptr(GHashTable) ids = gather_ids(project);
    g_autoptr(GString) origins = g_string_new(NULL);
    for (int i = 0; i < bal_master_count_origins(master); i++) {
        const BalOrigin *origin = &master->origins->items[i];
        if (g_hash_table_contains(ids, GUINT_TO_POINTER(origin->id)))
            g_string_append_printf(origins, "%s%u:%d", origins->len ? " " : "", origin->id, origin->number);
    }
    json_object_set_new(root, "master",
                        json_pack("{s:s, s:o, s:o, s:o, s:s}", "engine", master->engine, "paths",
                                  entries_to_json(master->paths), "options", entries_to_json(master->options),
                                  "digests", entries_to_json(master->digests), "origins", origins->str));
}

static gboolean take_entries(json_t *json, const char *key, const BalList **entries, GError **error)
{
    json_t *object = json_object_get(json, key);
    gboolean is_read = json_is_object(object) && json_object_size(object) <= MOST_ENTRIES;
    for (void *each = json_object_iter(object); is_read && each; each = json_object_iter_next(object, each)) {
        const char *text = json_string_value(json_object_iter_value(each));
        is_read = text != NULL;
        if (is_read)
            bal_entries_set(entries, json_object_iter_key(each), text);
    }
    json_object_del(json, key);
    return is_read ||
           bal_fail(error, BAL_ERROR_INVALID, _("“%s” must hold at most %d texts by name"), key, MOST_ENTRIES);
}

static gboolean read_origins(const BalProjectReader *reader, const char *text, BalMaster *master, GError **error)
{
    g_autoptr(GHashTable) ids = gather_ids(reader->project);
    g_autoptr(GHashTable) by_file_id = g_hash_table_new(NULL, NULL);
    for (char *rest = (char *)text; *rest;) {
        guint64 id = g_ascii_strtoull(rest, &rest, 10);
        guint64 number = *rest == ':' ? g_ascii_strtoull(rest + 1, &rest, 10) : G_MAXUINT64;
        if (id > G_MAXINT32 || number > G_MAXINT32)
            return bal_fail(error, BAL_ERROR_INVALID, _("“origins” must be pairs of numbers, as in “12:0 13:1”"));
        bal_numbers_set(by_file_id, (BalId)id, (int)number);
    }

    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    gpointer id = NULL;
    for (g_hash_table_iter_init(&each, ids); g_hash_table_iter_next(&each, &id, NULL);) {
        int number = bal_numbers_get(by_file_id, bal_get_file_id(reader, GPOINTER_TO_UINT(id)));
        if (number != BAL_NO_ORIGIN)
            bal_numbers_set(numbers, GPOINTER_TO_UINT(id), number);
    }
    bal_master_set_origins(master, numbers);
    return TRUE;
}

static gboolean read_master(const BalProjectReader *reader, json_t *json, GError **error)
{
    BalMaster *master = bal_master_new("");
    reader->project->master = master;
    const char *origins = NULL;
    return bal_json_take_text(json, "engine", &master->engine, error) &&
           take_entries(json, "paths", &master->paths, error) &&
           take_entries(json, "options", &master->options, error) &&
           take_entries(json, "digests", &master->digests, error) &&
           bal_json_unpack(json, error, "{s:s}", "origins", &origins) && read_origins(reader, origins, master, error) &&
           (bal_entries_get(master->paths, "file") || bal_fail(error, BAL_ERROR_INVALID, _("“paths” names no “file”")));
}

gboolean bal_take_master(const BalProjectReader *reader, json_t *root, GError **error)
{
    json_t *json = json_object_get(root, "master");
    gboolean is_read = !json || bal_json_within("master", read_master(reader, json, error), error);
    json_object_del(root, "master");
    return is_read;
}
