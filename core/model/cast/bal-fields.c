#include "bal-fields.h"

#include "bal-cast-edits.h"

enum { KIND_BITS = 3 };

char **bal_field_list_choices(const BalField *field)
{
    return g_strsplit(field->choices, "\n", -1);
}

static int find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (g_str_equal(names[i], name))
            return i;
    return -1;
}

int bal_field_find_choice(const BalField *field, const char *name)
{
    g_auto(GStrv) names = bal_field_list_choices(field);
    return find_name((const char *const *)names, name);
}

static BalField *edit_field(BalProject *draft, BalId type, BalId field)
{
    return bal_list_edit_by_id(&bal_project_edit_object_type(draft, type)->fields, field);
}

/* `heirs` has the new value for each old one below `count`. Any other is unset. */
static void change_values(BalProject *draft, BalId field, const int *heirs, int count)
{
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        g_autoptr(BalList) objects = bal_value_ref(bal_project_get_room(draft, number)->objects);
        for (int index = 0; index < bal_list_length(objects); index++) {
            const BalObject *object = bal_list_at(BalObject, objects, index);
            for (int i = 0; i < bal_object_count_values(object); i++) {
                int old = object->values[i].value;
                if (object->values[i].field == field)
                    bal_list_replace(
                        &bal_list_edit_at(BalRoom, &draft->rooms, number)->objects, index,
                        bal_object_with_value(object, field, old >= 0 && old < count ? &heirs[old] : NULL));
            }
        }
    }
}

void bal_project_set_choices(BalProject *draft, BalId type, BalId field, const char *const *names)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (; *names && kept->len < BAL_MAX_CHOICES; names++) {
        g_autofree char *name = g_strstrip(g_strdelimit(g_strdup(*names), "\r\n", ' '));
        if (*name && find_name((const char *const *)kept->pdata, name) < 0)
            g_ptr_array_add(kept, g_steal_pointer(&name));
    }

    BalField *changed = edit_field(draft, type, field);
    g_auto(GStrv) old = bal_field_list_choices(changed);
    int heirs[BAL_MAX_CHOICES] = {0};
    int count = 0;
    for (; old[count]; count++) {
        gboolean is_renamed = count < (int)kept->len && find_name((const char *const *)old, kept->pdata[count]) < 0;
        int same = find_name((const char *const *)kept->pdata, old[count]);
        heirs[count] = same >= 0 ? same : is_renamed ? count : 0;
    }
    g_autofree char *lines = g_strjoinv("\n", (GStrv)kept->pdata);
    bal_text_set(&changed->choices, lines);
    changed->initial = changed->initial >= 0 && changed->initial < count ? heirs[changed->initial] : 0;
    change_values(draft, field, heirs, count);
}

void bal_project_set_field_kind(BalProject *draft, BalId type, BalId field, BalFieldKind kind)
{
    BalField *changed = edit_field(draft, type, field);
    if (changed->kind == kind)
        return;
    changed->kind = kind;
    changed->initial = 0;
    bal_text_set(&changed->choices, "");
    change_values(draft, field, NULL, 0);
}

static void add_referent(BalReferents *referents, gconstpointer value, BalFieldKind kind, int number)
{
    g_hash_table_insert(referents, GUINT_TO_POINTER(((const BalValue *)value)->id),
                        GINT_TO_POINTER(number << KIND_BITS | kind));
}

static void add_referents(BalReferents *referents, const BalList *list, BalFieldKind kind)
{
    for (int number = 0; number < bal_list_length(list); number++)
        add_referent(referents, bal_list_get(list, number), kind, number);
}

BalReferents *bal_referents_new(const BalProject *project)
{
    BalReferents *referents = g_hash_table_new(NULL, NULL);
    add_referents(referents, project->rooms, BAL_FIELD_ROOM);
    add_referents(referents, project->texts, BAL_FIELD_TEXT);
    bal_for_each (BalTileset, tileset, project->tilesets)
        add_referents(referents, tileset->tiles, BAL_FIELD_TILE);
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        bal_for_each (BalObject, object, bal_project_get_room(project, number)->objects)
            add_referent(referents, object, BAL_FIELD_OBJECT, number);
    return referents;
}

int bal_referents_find(BalReferents *referents, BalFieldKind kind, BalId id)
{
    int found = GPOINTER_TO_INT(g_hash_table_lookup(referents, GUINT_TO_POINTER(id)));
    return found && (BalFieldKind)(found & ((1 << KIND_BITS) - 1)) == kind ? found >> KIND_BITS : -1;
}

static BalObject *map_object(const BalProject *project, const BalObject *object, BalReferenceMap map, gpointer data)
{
    const BalObjectType *type = bal_list_find(project->object_types, object->type);
    BalObject *copy = bal_value_copy(object);
    copy->leads_to = object->leads_to ? map(BAL_FIELD_ROOM, object->leads_to, data) : BAL_NO_ID;
    copy->arrival = copy->leads_to ? object->arrival : (BalPoint){0, 0};
    for (int i = 0; i < bal_object_count_values(object); i++) {
        const BalField *field = bal_list_find(type->fields, object->values[i].field);
        if (!field || !bal_field_is_reference(field))
            continue;
        int id = object->values[i].value ? (int)map(field->kind, object->values[i].value, data) : BAL_NO_ID;
        bal_value_take(&copy, bal_object_with_value(copy, field->value.id, id ? &id : NULL));
    }
    return copy;
}

void bal_project_map_references(BalProject *draft, int room, BalReferenceMap map, gpointer data)
{
    for (int index = 0; index < bal_list_length(bal_project_get_room(draft, room)->objects); index++) {
        const BalObject *object = bal_list_at(BalObject, bal_project_get_room(draft, room)->objects, index);
        g_autoptr(BalObject) mapped = map_object(draft, object, map, data);
        if (!bal_value_equal(mapped, object))
            bal_list_replace(&bal_list_edit_at(BalRoom, &draft->rooms, room)->objects, index, g_steal_pointer(&mapped));
    }
}

static BalId swap_pair(BalFieldKind kind, BalId id, gpointer data)
{
    const BalId *pair = data;
    return id == pair[0] ? pair[1] : id;
}

void bal_project_replace_references(BalProject *draft, BalId id, BalId heir)
{
    for (int room = 0; room < bal_project_count_rooms(draft); room++)
        bal_project_map_references(draft, room, swap_pair, (BalId[]){id, heir});
}

static BalId keep_if_alive(BalFieldKind kind, BalId id, gpointer referents)
{
    return bal_referents_find(referents, kind, id) >= 0 ? id : BAL_NO_ID;
}

void bal_project_drop_dead_references(BalProject *draft)
{
    g_autoptr(GHashTable) referents = bal_referents_new(draft);
    for (int room = 0; room < bal_project_count_rooms(draft); room++)
        bal_project_map_references(draft, room, keep_if_alive, referents);
}

gboolean bal_object_refers_to(const BalProject *project, const BalObject *object, BalId id)
{
    const BalObjectType *type = bal_list_find(project->object_types, object->type);
    bal_for_each (BalField, field, type->fields)
        if (bal_field_is_reference(field) && (BalId)bal_object_get_value(object, field) == id)
            return TRUE;
    return object->leads_to == id;
}
