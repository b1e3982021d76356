#include "bal-agd-list.h"

void bal_agd_list_clear(List *list)
{
    g_free(list->bases);
    g_ptr_array_unref(list->things);
    g_array_unref(list->slots);
    g_array_unref(list->stays);
    g_array_unref(list->numbers);
}

List bal_agd_list_new(const Part *parts, int count, Statement shape)
{
    return (List){
        .parts = parts,
        .count = count,
        .bases = g_new0(const Thing *, count + 1),
        .things = g_ptr_array_new(),
        .slots = g_array_new(FALSE, TRUE, sizeof(int)),
        .stays = g_array_new(FALSE, TRUE, sizeof(int)),
        .numbers = g_array_new(FALSE, TRUE, sizeof(int)),
        .shape = shape,
    };
}

void bal_agd_list_insert(List *list, guint index, const Thing *thing, int slot)
{
    slot = slot >= 0 && slot < list->count && list->bases[slot] ? slot : NO_SLOT;
    g_ptr_array_insert(list->things, (int)index, (gpointer)thing);
    g_array_insert_val(list->slots, index, slot);
}

/* As many as can keep their order stay where they are. */
static void choose_stayers(List *list)
{
    int count = (int)list->things->len;
    g_autofree int *runs = g_new0(int, count + 1);
    g_autofree int *before = g_new0(int, count + 1);
    int best = -1;
    for (int i = 0; i < count; i++) {
        if (int_at(list->slots, i) == NO_SLOT)
            continue;
        runs[i] = 1;
        before[i] = -1;
        for (int j = 0; j < i; j++)
            if (runs[j] >= runs[i] && int_at(list->slots, j) < int_at(list->slots, i)) {
                runs[i] = runs[j] + 1;
                before[i] = j;
            }
        best = best < 0 || runs[i] > runs[best] ? i : best;
    }
    g_array_set_size(list->stays, count);
    for (; best >= 0; best = before[best])
        int_at(list->stays, best) = TRUE;
}

void bal_agd_list_settle(List *list)
{
    choose_stayers(list);
    g_array_set_size(list->numbers, list->things->len);
    for (int i = 0, number = 0, passed = 0; i < (int)list->things->len; i++) {
        for (; int_at(list->stays, i) && passed < int_at(list->slots, i); passed++)
            number += list->bases[passed] == NULL;
        int_at(list->numbers, i) = number++;
    }
}

List bal_agd_list_things(const GArray *parts, const GArray *bases, const GArray *things, Statement shape)
{
    List list = bal_agd_list_new((const Part *)(gconstpointer)parts->data, (int)parts->len, shape);
    for (guint i = 0; i < bases->len; i++) {
        const Thing *base = bal_thing_at(bases, i);
        if (base->origin >= 0 && base->origin < list.count)
            list.bases[base->origin] = base;
    }
    for (guint i = 0; i < things->len; i++)
        bal_agd_list_insert(&list, i, bal_thing_at(things, i), bal_thing_at(things, i)->origin);
    bal_agd_list_settle(&list);
    return list;
}

GArray *bal_agd_list_renumber(const List *list)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (int slot = 0; slot < list->count; slot++)
        g_array_append_vals(numbers, &(int){list->bases[slot] ? NO_SLOT : slot}, 1);
    for (guint i = 0; i < list->things->len; i++)
        if (int_at(list->slots, i) != NO_SLOT)
            int_at(numbers, int_at(list->slots, i)) = int_at(list->numbers, i);
    return numbers;
}

char *bal_agd_list_write_thing(const Writer *writer, const List *list, int index, const Part *neighbour)
{
    const Thing *thing = list->things->pdata[index];
    int slot = int_at(list->slots, index);
    const Part *part = slot == NO_SLOT ? NULL : &list->parts[slot];
    const Thing *base = part ? list->bases[slot] : NULL;
    g_autofree guint8 *bytes = g_memdup2(thing->bytes->data, thing->bytes->len);
    gboolean is_comparable =
        base && list->shape.keyword && base->bytes->len == thing->bytes->len && part->bytes->len == thing->bytes->len;
    for (guint i = 0; is_comparable && i < thing->bytes->len; i++)
        bytes[i] = base->bytes->data[i] == bytes[i] ? part->bytes->data[i] : bytes[i];
    if (list->mend)
        list->mend(writer, part, base, thing, bytes);

    Statement statement = list->shape;
    statement.type = list->shape.type < 0 || (base && base->type == thing->type) ? -1 : thing->type;
    statement.bytes = bytes;
    statement.count = thing->bytes->len;
    if (!part || !base || !int_at(list->stays, index))
        return bal_script_spell(writer->script,
                                part        ? part
                                : neighbour ? neighbour
                                            : list->model,
                                part != NULL, &statement);
    if (list->shape.keyword || base->bytes->len != statement.count ||
        memcmp(base->bytes->data, bytes, statement.count) != 0)
        bal_script_change(writer->script, part, &statement);
    return NULL;
}

int bal_agd_list_find_thing(const List *list, int slot)
{
    for (int i = 0; i < (int)list->things->len; i++)
        if (int_at(list->slots, i) == slot)
            return i;
    return NO_SLOT;
}

void bal_agd_list_remove_others(const Writer *writer, const List *list)
{
    for (int slot = 0; slot < list->count; slot++) {
        int thing = bal_agd_list_find_thing(list, slot);
        if (list->bases[slot] && (thing == NO_SLOT || !int_at(list->stays, thing)))
            bal_script_remove(writer->script, list->parts[slot].whole, thing != NO_SLOT);
    }
}

void bal_agd_insert_early(const Writer *writer, const char *text)
{
    Span screen = g_array_index(writer->agd->screens, Part, 0).whole;
    Span event = writer->agd->first_event;
    bal_script_insert_before(writer->script, event.end && event.start < screen.start ? event : screen, text);
}

void bal_agd_list_write(const Writer *writer, const List *list, Span opening, int first_origin)
{
    const Part *last = NULL;
    for (int i = 0; i < (int)list->things->len; i++) {
        g_autofree char *text = bal_agd_list_write_thing(writer, list, i,
                                                         last          ? last
                                                         : list->count ? list->parts
                                                                       : NULL);
        if (!text)
            last = &list->parts[int_at(list->slots, i)];
        else if (last || opening.end)
            bal_script_insert_after(writer->script, last ? last->whole : opening, text);
        else if (list->count > 0)
            bal_script_insert_before(writer->script, list->parts->whole, text);
        else
            bal_agd_insert_early(writer, text);
        const Thing *thing = list->things->pdata[i];
        if (thing->id)
            bal_numbers_set(writer->writing->origins, thing->id, first_origin + int_at(list->numbers, i));
    }
    bal_agd_list_remove_others(writer, list);
}
