/* objects.asm: a table of records for each room. */
#include "bal-blocks.h"
#include "bal-export-z80.h"
#include "bal-labels.h"
#include "bal-object-record.h"

#include <glib/gi18n.h>

enum { MOST_BYTES_PER_LINE = 32 };

static void add_constant(BalUnit *unit, const char *start, const char *word, int value)
{
    g_autofree char *name = bal_label_constant(start, word);
    bal_unit_constant(unit, name, value);
}

static void add_names(const BalProject *project, const BalRecord *record, BalUnit *unit)
{
    bal_unit_comment(unit, "The size of an object's record, and where each of its parts lies.");
    bal_unit_constant(unit, "BAL_RECORD_BYTES", bal_record_get_size(record));
    int offset = 0;
    const char *part = NULL;
    for (int i = 0; (part = bal_record_get_part(record, i, &offset)); i++)
        add_constant(unit, "BAL_OBJECT_", part, offset);

    g_autoptr(BalLabels) types = bal_labels_new();
    g_autoptr(BalLabels) fields = bal_labels_new();
    bal_unit_comment(unit, "Each type's number, and where each of its fields lies.");
    for (int number = 0; number < bal_list_length(project->object_types); number++) {
        const BalObjectType *type = bal_list_at(BalObjectType, project->object_types, number);
        const char *word = bal_labels_claim(types, type->name, number);
        add_constant(unit, "BAL_TYPE_", word, number);
        for (int i = 0; i < bal_list_length(type->fields); i++) {
            const BalField *field = bal_list_at(BalField, type->fields, i);
            g_autofree char *name = g_strconcat(word, " ", field->name, NULL);
            offset = bal_record_find_field(record, type, field);
            if (offset >= 0)
                add_constant(unit, "BAL_FIELD_", bal_labels_claim(fields, name, i), offset);
        }
    }
}

/* The count of a room's objects, and then their records. */
static GBytes *write_table(const BalProject *project, const BalRecord *record, int number, GError **error)
{
    const BalList *objects = bal_project_get_room(project, number)->objects;
    int size = bal_record_get_size(record);
    g_autofree guint8 *bytes = g_malloc0(1 + bal_list_length(objects) * size);
    bytes[0] = bal_list_length(objects);
    for (int i = 0; i < bal_list_length(objects); i++)
        if (!bal_record_write(record, bal_project_get_room(project, number), bal_list_at(BalObject, objects, i),
                              bytes + 1 + i * size, error)) {
            g_prefix_error(error, _("room %d: object %d: "), number, i);
            return NULL;
        }
    return g_bytes_new(bytes, 1 + bal_list_length(objects) * size);
}

/* With everything packed, the tables simply follow one another, and a routine counts its way to a room's. */
static gboolean add_in_a_row(BalPlan *plan, const BalRecord *record, BalUnit *unit, GError **error)
{
    enum { ROOM_TSTATES = 60, RECORD_TSTATES = 34, COPY_TSTATES = 21 };
    g_autoptr(GByteArray) all = g_byte_array_new();
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(BalShare));
    int largest = 0;
    int tstates = 0;
    for (int number = 0; number < bal_project_count_rooms(plan->project); number++) {
        g_autoptr(GBytes) table = write_table(plan->project, record, number, error);
        if (!table)
            return FALSE;
        gsize size = 0;
        const guint8 *bytes = g_bytes_get_data(table, &size);
        g_byte_array_append(all, bytes, size);
        g_array_append_vals(shares, &(BalShare){bal_project_get_room(plan->project, number)->value.id, (int)size}, 1);
        largest = MAX(largest, (int)size);
        tstates += ROOM_TSTATES + bytes[0] * RECORD_TSTATES;
    }

    plan->work.holds_objects = plan->work.packs_objects && all->len <= BAL_ZX0_MOST_BYTES;
    bal_symbols_set(plan->symbols, "BAL_PACKS_OBJECTS", plan->work.holds_objects);
    bal_symbols_set(plan->symbols, "BAL_WORK_SPARE", plan->work.spare);
    bal_unit_routine(unit, &bal_z80_room_objects, plan->symbols);
    bal_unit_comment(unit, "For each room, a count of objects and then their records.");
    if (!plan->work.holds_objects) {
        bal_unit_label(unit, "bal_plain_objects");
        for (guint i = 0, passed = 0; i < shares->len; passed += g_array_index(shares, BalShare, i++).size) {
            unit->asset = g_array_index(shares, BalShare, i).asset;
            bal_unit_bytes(unit, all->data + passed, g_array_index(shares, BalShare, i).size, BAL_BYTES_PER_LINE);
        }
        unit->asset = BAL_NO_ID;
        return TRUE;
    }
    bal_plan_add_block(plan, unit, "bal_packed_objects", all->data, (int)all->len, shares);
    plan->work.kept = plan->work.spare + largest;
    bal_plan_use_work(plan, plan->work.kept + (int)all->len,
                      bal_plan_weigh_block(plan, all->data, (int)all->len).tstates + tstates + largest * COPY_TSTATES);
    return TRUE;
}

gboolean bal_plan_add_objects(BalPlan *plan, GError **error)
{
    const BalProject *project = plan->project;
    g_autoptr(BalRecord) record = bal_record_new(project, project->settings->object_order, error);
    if (!record)
        return FALSE;
    BalUnit *unit = bal_plan_add_unit(plan, "objects", BAL_PART_OBJECTS);
    add_names(project, record, unit);
    bal_plan_name_choices(plan, unit);
    if (project->settings->packs_all)
        return add_in_a_row(plan, record, unit, error);

    g_autoptr(GHashTable) labels = bal_names_by_bytes_new();
    g_autoptr(GPtrArray) index = g_ptr_array_new();
    bal_unit_comment(unit, "A count of objects, and then their records. Rooms that are alike share a table.");
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        g_autoptr(GBytes) table = write_table(project, record, number, error);
        if (!table)
            return FALSE;
        char *label = g_hash_table_lookup(labels, table);
        if (!label) {
            gsize size = 0;
            const guint8 *bytes = g_bytes_get_data(table, &size);
            label = g_strdup_printf("bal_objects_%03d", number);
            unit->asset = bal_project_get_room(project, number)->value.id;
            bal_unit_label(unit, "%s", label);
            bal_unit_bytes(unit, bytes, 1, 1);
            bal_unit_bytes(unit, bytes + 1, size - 1, CLAMP(bal_record_get_size(record), 1, MOST_BYTES_PER_LINE));
            g_hash_table_insert(labels, g_steal_pointer(&table), label);
        }
        g_ptr_array_add(index, label);
    }
    unit->asset = BAL_NO_ID;
    bal_unit_comment(unit, "Each room's table.");
    bal_unit_label(unit, "bal_objects");
    for (guint number = 0; number < index->len; number++)
        bal_unit_word(unit, index->pdata[number], 0);
    return TRUE;
}
