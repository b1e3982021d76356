#include "bal-engine-rules.h"

#include "bal-asset.h"
#include "bal-engine-table.h"

#include <glib/gi18n.h>

enum { MOST_TOLD = 4 };

static void clear_finding(gpointer finding)
{
    g_free(((BalFinding *)finding)->message);
}

static int put_errors_first(gconstpointer one, gconstpointer other)
{
    return (((const BalFinding *)one)->warning != BAL_NOT_A_WARNING) -
           (((const BalFinding *)other)->warning != BAL_NOT_A_WARNING);
}

GArray *bal_findings_add_engine(GArray *findings, const BalProject *project)
{
    const BalEngine *engine = bal_project_get_engine(project);
    if (engine && engine->check) {
        engine->check(project, findings);
        g_array_sort(findings, put_errors_first);
    }
    return findings;
}

GArray *bal_project_check_for_engine(const BalProject *project)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(BalFinding));
    g_array_set_clear_func(findings, clear_finding);
    return bal_findings_add_engine(findings, project);
}

typedef struct {
    GHashTable *before, *after;
    GString *text;
    int count;
} Comparison;

/* `kind` is NULL for tiles. */
static void compare_numbers(Comparison *comparison, const BalProject *project, const BalKind *kind, const BalList *list)
{
    for (int i = 0; i < bal_list_length(list); i++) {
        BalId id = ((const BalValue *)bal_list_get(list, i))->id;
        int old = bal_numbers_get(comparison->before, id);
        int now = bal_numbers_get(comparison->after, id);
        if (old == BAL_NO_ORIGIN || now == BAL_NO_ORIGIN || old == now || comparison->count++ >= MOST_TOLD)
            continue;
        g_autofree char *name =
            kind ? bal_asset_get_name(bal_project_get_asset(project, kind, i)) : g_strdup_printf(_("Tile %d"), i);
        g_string_append(comparison->text, comparison->text->len ? "\n" : "");
        g_string_append_printf(comparison->text, _("“%s” would be number %d, not %d"), name, now, old);
    }
}

char *bal_tell_renumbering(const BalProject *before, const BalProject *after)
{
    const BalEngine *engine = bal_project_get_engine(before);
    if (!engine || !engine->number || !bal_value_equal(before->master, after->master))
        return NULL;
    g_autoptr(GHashTable) old = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) now = g_hash_table_new(NULL, NULL);
    engine->number(before, old);
    engine->number(after, now);

    g_autoptr(GString) text = g_string_new(NULL);
    Comparison comparison = {old, now, text, 0};
    bal_for_each (BalTileset, tileset, before->tilesets)
        compare_numbers(&comparison, before, NULL, tileset->tiles);
    bal_for_each_kind (kind)
        compare_numbers(&comparison, before, kind, bal_kind_get_list(kind, before));
    int more = comparison.count - MOST_TOLD;
    if (more > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("%d more would change too", "%d more would change too", more), more);
    }
    return comparison.count ? g_strdup(text->str) : NULL;
}

GArray *bal_project_weigh_for_engine(const BalProject *project)
{
    const BalEngine *engine = bal_project_get_engine(project);
    GArray *costs = g_array_new(FALSE, FALSE, sizeof(BalEngineCost));
    if (engine && engine->weigh)
        engine->weigh(project, costs);
    return costs;
}
