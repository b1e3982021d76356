#include "bal-tmx-cast.h"

#include "bal-cast-json.h"
#include "bal-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>

char *bal_tmx_cast_to_text(const BalProject *project)
{
    g_autoptr(json_t) root = json_object();
    g_autoptr(BalProject) cast = bal_value_copy(project);
    for (int index = 0; index < bal_list_length(cast->object_types); index++)
        bal_list_edit_at(BalObjectType, &cast->object_types, index)->tile = BAL_NO_ID;
    bal_add_cast_to_json(cast, root);
    char *dumped = json_dumps(root, JSON_COMPACT | JSON_ENSURE_ASCII);
    char *text = g_strdup(dumped);
    free(dumped);
    return text;
}

BalProject *bal_tmx_cast_from_text(const char *text, const BalMachine *machine, const BalPlayArea *area, GError **error)
{
    g_autoptr(json_t) root = json_loads(text, 0, NULL);
    g_autoptr(BalProject) project = bal_project_new(machine, area);
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    gboolean is_read = json_is_object(root) ? bal_take_cast(&(BalProjectReader){project, kinds, NULL}, root, error)
                                            : bal_fail(error, BAL_ERROR_INVALID, _("it is not JSON"));
    return is_read ? g_steal_pointer(&project) : NULL;
}
