#include "bal-c-program.h"

typedef struct {
    BalProgram *program;
    const BalUnit *root;
    GPtrArray *labels; /* BalItems that wait to learn whether data or code follows */
    const char *unit;  /* the last to be included */
    BalArray *array;   /* that data goes on into, or NULL */
    gboolean has_code;
} Sorter;

static void add_entry(Sorter *sorter, const BalItem *item, BalArray *array)
{
    g_array_append_vals(sorter->program->entries, &(BalCEntry){item, array, sorter->root}, 1);
}

static void add_routine(BalProgram *program, const char *name)
{
    if (!g_ptr_array_find_with_equal_func(program->routines, name, g_str_equal, NULL))
        g_ptr_array_add(program->routines, g_strdup(name));
}

/* The last label names the array. A unit's bytes before its first label make an array of their own. */
static void begin_array(Sorter *sorter)
{
    BalProgram *program = sorter->program;
    const BalItem **labels = (const BalItem **)sorter->labels->pdata;
    guint count = sorter->labels->len;
    g_autofree char *name = count ? g_strdup(labels[count - 1]->name) : g_strdup_printf("bal_%s_head", sorter->unit);
    for (guint i = 0; i + 1 < count; i++)
        add_entry(sorter, labels[i], NULL);
    for (guint i = 0; i < count; i++)
        g_hash_table_insert(program->places, labels[i]->name, GUINT_TO_POINTER(program->entries->len));
    sorter->array = bal_array_new(name, count ? labels[count - 1]->members : NULL);
    add_entry(sorter, NULL, sorter->array);
    g_ptr_array_set_size(sorter->labels, 0);
}

/* The words of the lines that are wholly comments. */
static GHashTable *find_mentioned_words(const char *code)
{
    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line != ';')
            continue;
        g_auto(GStrv) parts = g_strsplit(g_strcanon(*line, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_", ' '), " ", -1);
        for (char **part = parts; *part; part++)
            g_hash_table_add(words, g_strdup(*part));
    }
    return words;
}

/* A routine is a label that begins an item or that a comment speaks of. The others are its own affair. */
static void add_code(Sorter *sorter, const char *code)
{
    BalProgram *program = sorter->program;
    for (guint i = 0; i < sorter->labels->len; i++) {
        const char *name = ((const BalItem *)sorter->labels->pdata[i])->name;
        g_string_append_printf(program->assembly, "%s:\n", name);
        add_routine(program, name);
    }
    g_ptr_array_set_size(sorter->labels, 0);
    g_string_append_printf(program->assembly, "\n%s", code);
    sorter->has_code = TRUE;

    g_autoptr(GHashTable) mentioned = find_mentioned_words(code);
    g_autoptr(GRegex) label = g_regex_new("^(bal_\\w+):$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(label, code, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        int start = 0;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        if (start == 0 || g_hash_table_contains(mentioned, name))
            add_routine(program, name);
    }
}

static void add_item(Sorter *sorter, const BalItem *item)
{
    BalProgram *program = sorter->program;
    /* The game's opening words are for those who include it in assembly. */
    gboolean is_heading = item->kind == BAL_ITEM_COMMENT && g_str_equal(sorter->unit, "game");
    if (item->kind == BAL_ITEM_LABEL) {
        g_ptr_array_add(sorter->labels, (gpointer)item);
        sorter->array = NULL;
    } else if (item->kind == BAL_ITEM_INCLUDE) {
        sorter->unit = item->name;
        sorter->array = NULL;
    } else if (item->kind == BAL_ITEM_CODE) {
        add_code(sorter, item->text);
    } else if (item->size > 0) {
        if (!sorter->array)
            begin_array(sorter);
        bal_array_add(sorter->array, item);
    } else if (item->kind != BAL_ITEM_BYTES && item->kind != BAL_ITEM_RULE && !is_heading) {
        add_entry(sorter, item, NULL);
    }

    if (item->kind == BAL_ITEM_CONSTANT || item->kind == BAL_ITEM_ADDRESS) {
        g_hash_table_insert(program->constants, item->name, (gpointer)item);
        g_string_append_printf(program->assembly, "%s: equ %d\n", item->name, item->number);
    }
}

/* What an alias or a word points at is a routine unless it is data, a constant or a buffer. */
static void follow_references(BalProgram *program, const GPtrArray *items, const BalMemory *memory)
{
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        gpointer place = NULL;
        if (item->kind != BAL_ITEM_ALIAS)
            continue;
        gboolean is_data = g_hash_table_lookup_extended(program->places, item->text, NULL, &place);
        if (is_data && item->number == 0)
            g_hash_table_insert(program->places, item->name, place);
        else
            g_string_append_printf(program->assembly, "%s: equ %s + %d\n", item->name, item->text, item->number);
        if (!is_data)
            add_routine(program, item->name);
    }
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        if (item->kind == BAL_ITEM_WORD && item->text && !g_hash_table_contains(program->places, item->text) &&
            !g_hash_table_contains(program->constants, item->text) && !bal_memory_find(memory, item->text))
            add_routine(program, item->text);
    }
}

static void clear_entry(gpointer entry)
{
    g_clear_pointer(&((BalCEntry *)entry)->array, bal_array_free);
}

BalProgram *bal_program_new(const BalListing *listing)
{
    BalProgram *program = g_new(BalProgram, 1);
    *program = (BalProgram){g_array_new(FALSE, FALSE, sizeof(BalCEntry)), g_hash_table_new(g_str_hash, g_str_equal),
                            g_hash_table_new(g_str_hash, g_str_equal),    g_string_new(NULL),
                            g_ptr_array_new_with_free_func(g_free),       bal_functions_new(listing)};
    g_array_set_clear_func(program->entries, clear_entry);

    g_autoptr(GPtrArray) roots = bal_listing_find_roots(listing);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    Sorter sorter = {.program = program, .labels = labels};
    for (guint i = 0; i < roots->len; i++) {
        guint first = items->len;
        sorter.root = roots->pdata[i];
        sorter.unit = sorter.root->name;
        sorter.array = NULL;
        g_ptr_array_extend_and_steal(items, bal_listing_flatten(listing, sorter.root));
        for (guint j = first; j < items->len; j++)
            add_item(&sorter, items->pdata[j]);
    }
    follow_references(program, items, listing->memory);
    for (guint i = 0; i < program->functions->len; i++)
        add_routine(program, g_array_index(program->functions, BalFunction, i).routine);
    if (!sorter.has_code)
        g_string_truncate(program->assembly, 0);
    return program;
}

void bal_program_free(BalProgram *program)
{
    g_array_unref(program->entries);
    g_hash_table_unref(program->places);
    g_hash_table_unref(program->constants);
    g_string_free(program->assembly, TRUE);
    g_ptr_array_unref(program->routines);
    g_array_unref(program->functions);
    g_free(program);
}

const BalArray *bal_program_locate(const BalProgram *program, const char *label, int *offset)
{
    gpointer place = NULL;
    if (!g_hash_table_lookup_extended(program->places, label, NULL, &place))
        return NULL;
    const BalArray *found = g_array_index(program->entries, BalCEntry, GPOINTER_TO_UINT(place)).array;
    for (guint i = GPOINTER_TO_UINT(place) + 1; i < program->entries->len && *offset >= bal_array_get_size(found); i++)
        if (g_array_index(program->entries, BalCEntry, i).array) {
            *offset -= bal_array_get_size(found);
            found = g_array_index(program->entries, BalCEntry, i).array;
        }
    return found;
}
