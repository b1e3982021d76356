#include "bal-store-checks.h"

#include "bal-store-screens.h"

/* Points `finding` at the first cell whose tile does not fit, and returns that tile; NULL where none is placed. */
static const BalStored *find_placed_tile(const BalStore *store, BalFinding *finding)
{
    const BalProject *project = store->project;
    bal_for_each (BalRoom, room, project->rooms) {
        const BalLayout *layout = bal_project_get_layout(project, room);
        for (int i = 0; room->tileset == store->tileset->value.id && i < layout->width * layout->height; i++)
            if (bal_tileset_get_tile(store->tileset, layout->cells[i]) &&
                !bal_store_get(store, layout->cells[i])->fits) {
                finding->room = room->value.id;
                finding->cells = (BalRect){i % layout->width, i / layout->width, 1, 1};
                return bal_store_get(store, layout->cells[i]);
            }
    }
    return NULL;
}

/* A tile that no room places is told of in its tileset's first room, or else in the start room. */
static BalId find_room(const BalStore *store, const BalStored *stored)
{
    const BalProject *project = store->project;
    if (stored->kind != BAL_STORED_TILE)
        return bal_project_get_room(project, stored->number)->value.id;
    bal_for_each (BalRoom, each, project->rooms)
        if (each->tileset == store->tileset->value.id)
            return each->value.id;
    return project->start_room;
}

static void report_overflow(const BalStore *store, const BalStored *first, GArray *findings)
{
    BalFinding finding = {.room = find_room(store, first), .warning = BAL_NOT_A_WARNING, .object = BAL_NO_ID};
    const BalStored *placed = find_placed_tile(store, &finding);
    finding.message = bal_store_describe_misfit(store, placed ? placed : first);
    g_array_prepend_val(findings, finding);
}

GArray *bal_project_find_problems(const BalProject *project, const guint8 *reached)
{
    GArray *findings = bal_project_check_within(project, reached);
    g_autoptr(BalStore) largest = NULL;
    for (int number = bal_list_length(project->tilesets); number-- > 0;) {
        g_autoptr(BalStore) store = bal_store_new(project, bal_list_at(BalTileset, project->tilesets, number));
        const BalStored *first = store ? bal_store_find_overflow(store) : NULL;
        if (first) {
            report_overflow(store, first, findings);
        } else if (store && (!largest || store->pixels->len >= largest->pixels->len)) {
            g_clear_pointer(&largest, bal_store_free);
            largest = g_steal_pointer(&store);
        }
    }
    if (largest)
        bal_store_find_crowding(largest, findings);
    return findings;
}
