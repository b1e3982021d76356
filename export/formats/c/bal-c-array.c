#include "bal-c-array.h"

#include "bal-listing.h"

enum { WORDS_PER_LINE = 4 };

typedef struct {
    const BalItem *word; /* NULL for a byte */
    guint8 byte;
} Cell;

struct BalArray {
    char *name;
    const BalSpan *members;
    GArray *cells;
    int size, string_size;
    int per_line; /* that its bytes ask for */
};

BalArray *bal_array_new(const char *name, const BalSpan *members)
{
    BalArray *array = g_new(BalArray, 1);
    *array =
        (BalArray){g_strdup(name), members, g_array_new(FALSE, FALSE, sizeof(Cell)), .per_line = BAL_BYTES_PER_LINE};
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

/* The fewest cells after which bytes, numbers and addresses come in the same order again. */
static int find_pattern(const BalArray *array)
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

static int count_cells_in(const BalArray *array, int place, int bytes)
{
    return bytes > 0 && get_cell(array, place)->word ? bytes / 2 : bytes;
}

/* The cells of one record, or 1 where all the cells are of a kind. */
static int find_period(const BalArray *array)
{
    int pattern = find_pattern(array);
    int named = 0;
    for (const BalSpan *member = array->members; pattern > 1 && member && member->name; member++)
        named += count_cells_in(array, named, member->size);
    return named > 1 ? named : pattern;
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

/* The member of a record that begins at `place`. A table that only the routines read has no names for them. */
static int find_member(const BalArray *array, int place, int period, const char **name)
{
    *name = NULL;
    int first = 0;
    for (const BalSpan *member = array->members; member && member->name; member++) {
        int count = count_cells_in(array, first, member->size);
        if (first == place && count > 0) {
            *name = member->name;
            return count;
        }
        first += count;
    }
    return MAX(count_bytes_from(array, place, period), 1);
}

static gboolean is_member_array(const BalArray *array, int place, int count)
{
    return count > 1 || (!array->members && !get_cell(array, place)->word);
}

static void append_record_type(GString *text, const BalArray *array, const char *name, const BalPointers *pointers)
{
    int period = find_period(array);
    g_string_append_printf(text, "struct %s_entry {\n", name);
    for (int place = 0, offset = 0; place < period;) {
        const char *given = NULL;
        int count = find_member(array, place, period, &given);
        gboolean is_word = get_cell(array, place)->word != NULL;
        const char *type = find_target_type(array, pointers, place, period);
        g_autofree char *member = given ? g_ascii_strdown(given, -1)
                                        : g_strdup_printf("%s_%d",
                                                          type      ? "address"
                                                          : is_word ? "word"
                                                                    : "bytes",
                                                          offset);
        if (type)
            g_string_append_printf(text, "    const %s *%s", type, member);
        else
            g_string_append_printf(text, "    unsigned %s %s", is_word ? "short" : "char", member);
        g_string_append_printf(text, is_member_array(array, place, count) ? "[%d];\n" : ";\n", count);
        place += count;
        offset += count << is_word;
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

    for (int i = 0; i < (int)array->cells->len;) {
        int place = i % period;
        int count = period > 1 ? find_member(array, place, period, &(const char *){NULL}) : 1;
        gboolean is_braced = period > 1 && is_member_array(array, place, count);
        g_string_append(text, i % per_line ? " " : period > 1 ? "\n    {" : "\n    ");
        for (int cell = 0; cell < count; cell++, i++) {
            g_string_append(text, cell ? ", " : is_braced ? "{" : "");
            append_cell(text, get_cell(array, i), types->pdata[place], pointers, in_hex);
        }
        g_string_append(text, is_braced ? "}" : "");
        g_string_append(text, period > 1 && place + count == period ? "}," : ",");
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
