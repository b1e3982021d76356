#include "bal-pairing.h"

#include "bal-cast-edits.h"

typedef struct {
    const BalProject *project, *read;
    GHashTable *origins;
} Pairing;

static void pair(const Pairing *pairing, const BalValue *own, const BalValue *other)
{
    int origin = own && other ? bal_master_find_origin(pairing->read->master, other->id) : BAL_NO_ORIGIN;
    if (origin != BAL_NO_ORIGIN)
        bal_numbers_set(pairing->origins, own->id, origin);
}

static void pair_lists(const Pairing *pairing, const BalList *own, const BalList *others)
{
    for (int i = 0; i < bal_list_length(own); i++)
        pair(pairing, bal_list_get(own, i), bal_list_get(others, i));
}

static gboolean is_same_type(const Pairing *pairing, const BalObject *own, const BalObject *other)
{
    return g_str_equal(bal_project_get_object_type(pairing->project, own)->name,
                       bal_project_get_object_type(pairing->read, other)->name);
}

/* Those that have not moved go first. */
static void pair_objects(const Pairing *pairing, const BalList *objects, const BalList *others)
{
    g_autoptr(GHashTable) paired = g_hash_table_new(NULL, NULL);
    for (int has_moved = FALSE; has_moved <= TRUE; has_moved++)
        bal_for_each (BalObject, own, objects)
            bal_for_each (BalObject, other, others)
                if (!g_hash_table_contains(paired, own) && !g_hash_table_contains(paired, other) &&
                    (has_moved || bal_point_equal(own->at, other->at)) && is_same_type(pairing, own, other)) {
                    pair(pairing, &own->value, &other->value);
                    g_hash_table_add(paired, (gpointer)own);
                    g_hash_table_add(paired, (gpointer)other);
                }
}

void bal_pair_with_import(BalProject *draft, const BalProject *read)
{
    g_autoptr(GHashTable) origins = g_hash_table_new(NULL, NULL);
    const Pairing pairing = {draft, read, origins};
    pair_lists(&pairing, draft->tilesets, read->tilesets);
    for (int i = 0; i < MIN(bal_list_length(draft->tilesets), bal_list_length(read->tilesets)); i++)
        pair_lists(&pairing, bal_list_at(BalTileset, draft->tilesets, i)->tiles,
                   bal_list_at(BalTileset, read->tilesets, i)->tiles);
    pair_lists(&pairing, draft->sprites, read->sprites);
    pair_lists(&pairing, draft->screens, read->screens);
    pair_lists(&pairing, draft->fonts, read->fonts);
    pair_lists(&pairing, draft->texts, read->texts);
    pair_lists(&pairing, draft->rooms, read->rooms);
    bal_for_each (BalObjectType, type, draft->object_types)
        pair(&pairing, &type->value,
             bal_list_get(read->object_types, bal_object_types_find(read->object_types, type->name)));
    for (int number = MIN(bal_project_count_rooms(draft), bal_project_count_rooms(read)) - 1; number >= 0; number--) {
        const BalRoom *room = bal_project_get_room(draft, number);
        const BalRoom *other = bal_project_get_room(read, number);
        pair(&pairing, &bal_project_get_layout(draft, room)->value, &bal_project_get_layout(read, other)->value);
        pair_objects(&pairing, room->objects, other->objects);
    }
    bal_master_set_origins(bal_value_edit(&draft->master), origins);
}

gboolean bal_project_resembles(const BalProject *project, const BalProject *read)
{
    if (project->area.width != read->area.width || project->area.height != read->area.height ||
        bal_project_count_rooms(project) < bal_project_count_rooms(read))
        return FALSE;
    /* Any two games agree on their blank cells. */
    int lead = 0;
    for (int number = 0; number < bal_project_count_rooms(read); number++) {
        const BalLayout *own = bal_project_get_layout(project, bal_project_get_room(project, number));
        const BalLayout *other = bal_project_get_layout(read, bal_project_get_room(read, number));
        for (int i = 0; i < own->width * own->height; i++)
            lead += own->cells[i] != other->cells[i] ? -1 : own->cells[i] > 0;
    }
    return lead >= 0;
}
