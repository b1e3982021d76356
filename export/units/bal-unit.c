#include "bal-unit.h"

#include <string.h>

static void item_clear(gpointer data)
{
    BalItem *item = data;
    g_free(item->name);
    g_free(item->text);
    g_bytes_unref(item->bytes);
    g_free(item->members);
}

BalUnit *bal_unit_new(const char *name, BalPart part)
{
    BalUnit *unit = g_new(BalUnit, 1);
    *unit = (BalUnit){g_strdup(name), g_array_new(FALSE, FALSE, sizeof(BalItem)), .part = part};
    g_array_set_clear_func(unit->items, item_clear);
    return unit;
}

void bal_unit_free(BalUnit *unit)
{
    g_free(unit->name);
    g_array_unref(unit->items);
    g_free(unit);
}

static void add(BalUnit *unit, BalItem item)
{
    item.part = unit->part;
    item.asset = unit->asset;
    g_array_append_val(unit->items, item);
}

void bal_unit_comment(BalUnit *unit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(unit, (BalItem){BAL_ITEM_COMMENT, .text = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

void bal_unit_label(BalUnit *unit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(unit, (BalItem){BAL_ITEM_LABEL, .name = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

void bal_unit_constant(BalUnit *unit, const char *name, int value)
{
    add(unit, (BalItem){BAL_ITEM_CONSTANT, .name = g_strdup(name), .number = value});
}

void bal_unit_address(BalUnit *unit, const char *name, int value)
{
    add(unit, (BalItem){BAL_ITEM_ADDRESS, .name = g_strdup(name), .number = value});
}

void bal_unit_alias(BalUnit *unit, const char *name, const char *label)
{
    bal_unit_alias_within(unit, name, label, 0);
}

void bal_unit_alias_within(BalUnit *unit, const char *name, const char *label, int offset)
{
    add(unit, (BalItem){BAL_ITEM_ALIAS, .name = g_strdup(name), .text = g_strdup(label), .number = offset});
}

void bal_unit_bytes(BalUnit *unit, const guint8 *bytes, gsize size, int per_line)
{
    add(unit, (BalItem){BAL_ITEM_BYTES, .bytes = g_bytes_new(bytes, size), .number = per_line, .size = (int)size});
}

void bal_unit_string(BalUnit *unit, const char *characters)
{
    gsize size = strlen(characters) + 1;
    add(unit, (BalItem){BAL_ITEM_STRING, .bytes = g_bytes_new(characters, size), .size = (int)size});
}

void bal_unit_word(BalUnit *unit, const char *label, int offset)
{
    add(unit, (BalItem){BAL_ITEM_WORD, .text = g_strdup(label), .number = offset, .size = 2});
}

void bal_unit_code(BalUnit *unit, const char *source, int size)
{
    add(unit, (BalItem){BAL_ITEM_CODE, .text = g_strdup(source), .size = size});
}

void bal_unit_jump(BalUnit *unit, const char *label)
{
    add(unit, (BalItem){BAL_ITEM_CODE, .text = g_strdup_printf("        jp %s\n", label), .size = BAL_JUMP_BYTES});
}

void bal_unit_routine(BalUnit *unit, const BalRoutine *routine, BalSymbols *symbols)
{
    bal_unit_routine_as(unit, routine, symbols, "");
}

void bal_unit_routine_as(BalUnit *unit, const BalRoutine *routine, BalSymbols *symbols, const char *form)
{
    g_autoptr(GString) source = g_string_new(NULL);
    int size = bal_routine_expand(routine, symbols, form, source);
    bal_unit_code(unit, source->str, size);
}

void bal_unit_include(BalUnit *unit, const char *name)
{
    add(unit, (BalItem){BAL_ITEM_INCLUDE, .name = g_strdup(name)});
}

void bal_unit_origin(BalUnit *unit, int address)
{
    add(unit, (BalItem){BAL_ITEM_ORIGIN, .number = address});
}

void bal_unit_entry(BalUnit *unit, const char *label)
{
    add(unit, (BalItem){BAL_ITEM_ENTRY, .name = g_strdup(label)});
}

void bal_unit_rule(BalUnit *unit, BalRule rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(unit, (BalItem){BAL_ITEM_RULE, .text = g_strdup_vprintf(format, arguments), .rule = rule});
    va_end(arguments);
}

void bal_unit_numbers(BalUnit *unit, const int *numbers, int count, gboolean wide, int per_line)
{
    if (wide) {
        for (int i = 0; i < count; i++)
            bal_unit_word(unit, NULL, (guint16)numbers[i]);
        return;
    }
    g_autofree guint8 *bytes = g_malloc(count);
    for (int i = 0; i < count; i++)
        bytes[i] = (guint8)numbers[i];
    bal_unit_bytes(unit, bytes, count, per_line);
}

GHashTable *bal_names_by_bytes_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
}

const char *bal_unit_bytes_once(BalUnit *unit, GHashTable *stored, const char *format, const guint8 *bytes, gsize size)
{
    g_autoptr(GBytes) key = g_bytes_new(bytes, size);
    char *label = g_hash_table_lookup(stored, key);
    if (!label) {
        label = g_strdup_printf(format, g_hash_table_size(stored));
        g_hash_table_insert(stored, g_steal_pointer(&key), label);
        bal_unit_label(unit, "%s", label);
        bal_unit_bytes(unit, bytes, size, BAL_BYTES_PER_LINE);
    }
    return label;
}

int bal_unit_offsets(BalUnit *unit, const char *start, const BalSpan *spans, int offset)
{
    for (const BalSpan *span = spans; span->name; span++) {
        g_autofree char *name = g_strconcat(start, span->name, NULL);
        bal_unit_constant(unit, name, offset);
        offset += span->size;
    }
    return offset;
}

void bal_unit_name_members(BalUnit *unit, const BalSpan *members)
{
    BalItem *label = &g_array_index(unit->items, BalItem, unit->items->len - 1);
    g_return_if_fail(label->kind == BAL_ITEM_LABEL && !label->members);
    gsize count = 0;
    while (members[count].name)
        count++;
    label->members = g_memdup2(members, (count + 1) * sizeof *members);
}

static gboolean is_in_name(char character)
{
    return g_ascii_isalnum(character) || character == '_';
}

static gboolean rename_in(char **text, const char *name, const char *new_name)
{
    if (!*text || !strstr(*text, name))
        return FALSE;
    GString *renamed = g_string_new(NULL);
    const char *rest = *text;
    for (const char *at = *text; (at = strstr(at, name)); at += strlen(name))
        if ((at == *text || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)])) {
            g_string_append(g_string_append_len(renamed, rest, at - rest), new_name);
            rest = at + strlen(name);
        }
    gboolean is_found = rest != *text;
    g_string_append(renamed, rest);
    g_free(*text);
    *text = g_string_free(renamed, FALSE);
    return is_found;
}

gboolean bal_unit_rename(BalUnit *unit, const char *name, const char *new_name)
{
    gboolean is_found = FALSE;
    for (guint i = 0; i < unit->items->len; i++) {
        BalItem *item = &g_array_index(unit->items, BalItem, i);
        is_found |= rename_in(&item->name, name, new_name);
        if (item->kind != BAL_ITEM_COMMENT)
            is_found |= rename_in(&item->text, name, new_name);
    }
    return is_found;
}

int bal_unit_count_bytes(const BalUnit *unit)
{
    int bytes = 0;
    for (guint i = 0; i < unit->items->len; i++)
        bytes += g_array_index(unit->items, BalItem, i).size;
    return bytes;
}

BalUnit *bal_units_find(const GPtrArray *units, const char *name)
{
    for (guint i = 0; i < units->len; i++)
        if (g_str_equal(((const BalUnit *)units->pdata[i])->name, name))
            return units->pdata[i];
    return NULL;
}
