#include "bal-c-array.h"

#include "bal-listing.h"

enum { WORDS_PER_LINE = 4 };

typedef struct {
    const BalItem *word; /* NULL for a byte */
    guint8 byte;
} Cell;

struct BalArray {
    char *name;
    GArray *cells;
    int size, string_size;
    int per_line; /* that its bytes ask for */
};

BalArray *bal_array_new(const char *name)
{
    BalArray *array = g_new(BalArray, 1);
    *array = (BalArray){g_strdup(name), g_array_new(FALSE, FALSE, sizeof(Cell)), .per_line = BAL_BYTES_PER_LINE};
    return array;
}

void bal_array_free(BalArray *array)
{
    g_free(array->name);
    g_array_unref(array->cells);
    g_free(array);
}

void bal_array_add(BalArray *array, const BalItem *item)
{
    array->size += item->size;
    if (item->kind == BAL_ITEM_WORD) {
        g_array_append_vals(array->cells, &(Cell){.word = item}, 1);
        return;
    }
    if (item->kind == BAL_ITEM_STRING)
        array->string_size = item->size;
    else if (item->number > 1)
        array->per_line = item->number;
    for (int i = 0; i < item->size; i++)
        g_array_append_vals(array->cells, &(Cell){.byte = ((const guint8 *)g_bytes_get_data(item->bytes, NULL))[i]}, 1);
}

const char *bal_array_get_name(const BalArray *array)
{
    return array->name;
}

int bal_array_get_size(const BalArray *array)
{
    return array->size;
}

const char *bal_array_get_byte_type(const BalArray *array)
{
    if (array->size != (int)array->cells->len)
        return NULL;
    return array->string_size == array->size ? "char" : "unsigned char";
}

static const Cell *get_cell(const BalArray *array, int index)
{
    return &g_array_index(array->cells, Cell, index);
}

/* A word of 0 may be a number or an address. */
static gboolean are_alike(const Cell *a, const Cell *b)
{
    if (!a->word || !b->word)
        return a->word == b->word;
    const BalItem *number = a->word->text ? b->word : a->word;
    return !a->word->text == !b->word->text || number->number == 0;
}

/* The cells of one record: the fewest after which bytes, numbers and addresses come in the same order again. */
static int find_period(const BalArray *array)
{
    int count = (int)array->cells->len;
    for (int period = 1;; period++) {
        gboolean repeats = count % period == 0;
        for (int i = period; repeats && i < count; i++)
            repeats = are_alike(get_cell(array, i), get_cell(array, i % period));
        if (repeats)
            return period;
    }
}

/* What the words at one place of each record point at; NULL where they are all numbers. */
static const char *find_target_type(const BalArray *array, const BalPointers *pointers, int place, int period)
{
    const char *type = NULL;
    for (int i = place; i < (int)array->cells->len; i += period) {
        const BalItem *word = get_cell(array, i)->word;
        if (word && word->text && !pointers->is_text(word, pointers->data))
            return "unsigned char";
        type = word && word->text ? "char" : type;
    }
    return type;
}

static int count_bytes_from(const BalArray *array, int place, int period)
{
    int count = 0;
    while (place + count < period && !get_cell(array, place + count)->word)
        count++;
    return count;
}

/* A member is named after its offset on the Z80. */
static void append_record_type(GString *text, const BalArray *array, const char *name, const BalPointers *pointers)
{
    int period = find_period(array);
    g_string_append_printf(text, "struct %s_entry {\n", name);
    for (int place = 0, offset = 0; place < period;) {
        int bytes = count_bytes_from(array, place, period);
        const char *type = find_target_type(array, pointers, place, period);
        if (bytes)
            g_string_append_printf(text, "    unsigned char bytes_%d[%d];\n", offset, bytes);
        else if (type)
            g_string_append_printf(text, "    const %s *address_%d;\n", type, offset);
        else
            g_string_append_printf(text, "    unsigned short word_%d;\n", offset);
        place += MAX(bytes, 1);
        offset += bytes ? bytes : 2;
    }
    g_string_append(text, "};\n");
}

static void append_declarator(GString *text, const BalArray *array, const char *name, const BalPointers *pointers)
{
    int period = find_period(array);
    const char *type = find_target_type(array, pointers, 0, period);
    if (period > 1)
        g_string_append_printf(text, "const struct %s_entry", name);
    else if (type)
        g_string_append_printf(text, "const %s *const", type);
    else
        g_string_append_printf(text, "const %s",
                               get_cell(array, 0)->word ? "unsigned short" : bal_array_get_byte_type(array));
    g_string_append_printf(text, " %s[%u]", name, array->cells->len / period);
}

char *bal_array_declare(const BalArray *array, const char *prefix, const BalPointers *pointers)
{
    g_autofree char *name = bal_apply_prefix(array->name, prefix, NULL);
    GString *text = g_string_new(NULL);
    if (find_period(array) > 1)
        append_record_type(text, array, name, pointers);
    append_declarator(g_string_append(text, "extern "), array, name, pointers);
    return g_string_free(g_string_append(text, ";\n"), FALSE);
}

/* A question mark could begin a trigraph. */
static void append_string(GString *text, const BalArray *array)
{
    g_string_append_c(text, '"');
    for (int i = 0; i < array->size - 1; i++) {
        char character = (char)get_cell(array, i)->byte;
        gboolean is_plain = g_ascii_isprint(character) && character != '"' && character != '\\' && character != '?';
        g_string_append_printf(text, is_plain ? "%c" : "\\%03o", (guint8)character);
    }
    g_string_append(text, "\";\n");
}

static void append_cell(GString *text, const Cell *cell, const char *type, const BalPointers *pointers, gboolean in_hex)
{
    if (!cell->word) {
        g_string_append_printf(text, in_hex ? "0x%02X" : "%d", cell->byte);
    } else if (cell->word->text) {
        g_autofree char *pointer = pointers->print(cell->word, type, pointers->data);
        g_string_append(text, pointer);
    } else {
        if (type && cell->word->number)
            g_string_append_printf(text, "(const %s *)", type);
        g_string_append_printf(text, in_hex ? "0x%04X" : "%d", (guint16)cell->word->number);
    }
}

static void append_cells(GString *text, const BalArray *array, const BalPointers *pointers, gboolean in_hex)
{
    int period = find_period(array);
    int per_line = period > 1 ? period : get_cell(array, 0)->word ? WORDS_PER_LINE : array->per_line;
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    for (int place = 0; place < period; place++)
        g_ptr_array_add(types, (gpointer)find_target_type(array, pointers, place, period));

    for (int i = 0; i < (int)array->cells->len; i++) {
        int place = i % period;
        gboolean is_member_byte = period > 1 && !get_cell(array, i)->word;
        g_string_append(text, i % per_line ? " " : period > 1 ? "\n    {" : "\n    ");
        g_string_append(text, is_member_byte && (place == 0 || get_cell(array, i - 1)->word) ? "{" : "");
        append_cell(text, get_cell(array, i), types->pdata[place], pointers, in_hex);
        g_string_append(text, is_member_byte && count_bytes_from(array, place, period) == 1 ? "}" : "");
        g_string_append(text, period > 1 && place == period - 1 ? "}," : ",");
    }
}

char *bal_array_define(const BalArray *array, const char *prefix, const BalPointers *pointers, gboolean in_hex)
{
    g_autofree char *name = bal_apply_prefix(array->name, prefix, NULL);
    GString *text = g_string_new(NULL);
    append_declarator(text, array, name, pointers);
    g_string_append(text, " = ");
    if (array->string_size == array->size) {
        append_string(text, array);
    } else {
        append_cells(g_string_append_c(text, '{'), array, pointers, in_hex);
        g_string_append(text, "\n};\n");
    }
    return g_string_free(text, FALSE);
}
