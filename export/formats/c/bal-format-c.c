/* Arrays and a header for any C compiler. SDCC also sees the routines, as inline assembly. They count on its laying
 * the arrays out one after another. z88dk's compilers rewrite inline assembly, so they include the whole game as a file
 * that only their assembler sees. */
#include "bal-banking.h"
#include "bal-c-functions.h"
#include "bal-c-program.h"
#include "bal-export-z80.h"
#include "bal-format.h"
#include "bal-rule-text.h"
#include "bal-sdas.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEADING "/* Exported by Baldosa. The next export replaces this file. */\n"

typedef struct {
    const BalListing *listing;
    const BalProgram *program;
    const char *prefix;
    BalPointers pointers;
} Writer;

/* Prints our own text, with the project's prefix on every name. */
G_GNUC_PRINTF(3, 4) static void print(const Writer *writer, GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *plain = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *prefixed = bal_apply_prefix(plain, writer->prefix, NULL);
    g_string_append(text, prefixed);
}

static gboolean points_at_text(const BalItem *word, gpointer data)
{
    int offset = word->number;
    const BalArray *array = bal_program_locate(((const Writer *)data)->program, word->text, &offset);
    return array && g_strcmp0(bal_array_get_byte_type(array), "char") == 0;
}

static char *print_pointer(const BalItem *word, const char *type, gpointer data)
{
    const Writer *writer = data;
    int offset = word->number;
    const BalArray *array = bal_program_locate(writer->program, word->text, &offset);
    GString *text = g_string_new(NULL);
    if (g_hash_table_contains(writer->program->constants, word->text))
        print(writer, text, "(const %s *)(%s + %d)", type, word->text, offset);
    else if (!array)
        print(writer, text, offset ? "BAL_IN_ASSEMBLY(%s + %d)" : "BAL_IN_ASSEMBLY(%s)", word->text, offset);
    else if (g_strcmp0(bal_array_get_byte_type(array), type) != 0)
        print(writer, text, offset ? "(const %s *)&%s + %d" : "(const %s *)%s", type, bal_array_get_name(array),
              offset);
    else
        print(writer, text, offset ? "%s + %d" : "%s", bal_array_get_name(array), offset);
    return g_string_free(text, FALSE);
}

/* Without an asterisk nothing ends the comment, and without a question mark or a backslash nothing joins lines. */
static void print_comment(GString *text, const BalItem *item)
{
    g_autofree char *comment = bal_make_comment(item->text, "*?\\");
    g_string_append_printf(text, "%s/* %s */\n", g_str_has_suffix(text->str, "*/\n") ? "" : "\n", comment);
}

static void declare_entry(const Writer *writer, GString *header, const BalCEntry *entry)
{
    const BalItem *item = entry->item;
    if (entry->array) {
        g_autofree char *declaration = bal_array_declare(entry->array, writer->prefix, &writer->pointers);
        g_string_append(header, declaration);
    } else if (item->kind == BAL_ITEM_COMMENT) {
        print_comment(header, item);
    } else if (item->kind == BAL_ITEM_CONSTANT || item->kind == BAL_ITEM_ADDRESS) {
        print(writer, header, item->kind == BAL_ITEM_CONSTANT ? "#define %s %d\n" : "#define %s 0x%04X\n", item->name,
              item->number);
    } else {
        int offset = item->number;
        const BalArray *array = bal_program_locate(writer->program, item->text ? item->text : item->name, &offset);
        if (array)
            print(writer, header, offset ? "#define %s ((const unsigned char *)&%s + %d)\n" : "#define %s %s\n",
                  item->name, bal_array_get_name(array), offset);
    }
}

static gboolean loads_tiles(const Writer *writer)
{
    return writer->listing->project->machine->video_bytes > 0;
}

/* The routines that C calls as functions, each through its way in, bal_c_NAME. */
static const char *const *list_wrapped(const Writer *writer)
{
    static const char *const always[] = {"bal_unpack_room", "bal_draw_room", "bal_call", NULL};
    static const char *const with_vdp[] = {"bal_unpack_room", "bal_draw_room", "bal_call", "bal_load_tiles", NULL};
    return loads_tiles(writer) ? with_vdp : always;
}

static void print_linked(const Writer *writer, GString *text, const char *storage)
{
    const BalMemory *memory = writer->listing->memory;
    for (const BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++)
        if (buffer->traits & BAL_BUFFER_IS_LINKED)
            print(writer, text, "%sunsigned char %s[%s];\n", storage, buffer->label, buffer->size_name);
}

static void declare_routines(const Writer *writer, GString *header)
{
    const BalMemory *memory = writer->listing->memory;
    print(writer, header, "\n#if defined(__SDCC) || defined(__Z88DK)\n");
    print_linked(writer, header, "extern ");
    for (int i = 0; i < memory->count; i++)
        if (!(memory->buffers[i].traits & BAL_BUFFER_IS_LINKED))
            print(writer, header, "extern unsigned char %s[];\n", memory->buffers[i].label);
    print(writer, header,
          "\n"
          "void bal_unpack_room(unsigned room) __z88dk_fastcall;\n"
          "void bal_draw_room(unsigned room) __z88dk_fastcall;\n");
    if (loads_tiles(writer))
        print(writer, header, "void bal_load_tiles(unsigned room) __z88dk_fastcall;\n");
    print(writer, header,
          "\n"
          "/* Calls one of the routines below, and brings its registers back. game.c says what each one takes. */\n"
          "struct bal_registers {\n"
          "    const unsigned char *routine;\n"
          "    unsigned ix;\n"
          "    unsigned char f, a, c, b;\n"
          "    unsigned de, hl;\n"
          "};\n"
          "void bal_call(struct bal_registers *registers) __z88dk_fastcall;\n");
    g_autoptr(GString) text = g_string_new(NULL);
    bal_c_declare_runners(text);
    for (guint i = 0; i < writer->program->routines->len; i++) {
        const char *routine = writer->program->routines->pdata[i];
        const BalFunction *function = bal_functions_find(writer->program->functions, routine);
        if (g_strv_contains(list_wrapped(writer), routine))
            continue;
        g_string_append_printf(text, "extern const unsigned char %s[];\n", routine);
        if (function)
            bal_c_define_function(text, function);
    }
    print(writer, header, "%s#endif\n", text->str);
}

static GString *print_header(const Writer *writer)
{
    GString *header = g_string_new(HEADING);
    print(writer, header, "#ifndef BAL_GAME_H\n#define BAL_GAME_H\n");
    const GArray *entries = writer->program->entries;
    for (guint i = 0; i < entries->len; i++)
        declare_entry(writer, header, &g_array_index(entries, BalCEntry, i));
    if (writer->program->assembly->len)
        declare_routines(writer, header);
    return g_string_append(header, "\n#endif\n");
}

static void add_rename(const Writer *writer, GHashTable *renames, const char *name, const char *c_name)
{
    g_autofree char *prefixed = bal_apply_prefix(c_name, writer->prefix, NULL);
    g_hash_table_insert(renames, (gpointer)name, g_strconcat("_", prefixed, NULL));
}

static void append_ways_in(const Writer *writer, GString *source)
{
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    bal_symbols_set(symbols, "BAL_LOADS_TILES", loads_tiles(writer));
    bal_routine_expand(&bal_z80_c_calls, symbols, "", source);
}

/* Gives a label the name by which C knows it. */
static void publish(const Writer *writer, GString *assembly, gboolean for_z88dk, const char *name, const char *label)
{
    g_autofree char *c_name = bal_apply_prefix(name, writer->prefix, NULL);
    if (for_z88dk)
        g_string_append_printf(assembly, "        GLOBAL _%s\n", c_name);
    g_string_append_printf(assembly, for_z88dk ? "_%s: equ " : "_%s == ", c_name);
    print(writer, assembly, "%s\n", label);
}

static void publish_routines(const Writer *writer, GString *assembly, gboolean for_z88dk)
{
    const char *const *lists[] = {list_wrapped(writer), bal_c_runners};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const char *const *name = lists[i]; *name; name++) {
            g_autofree char *way_in = g_strconcat("bal_c_", *name + strlen("bal_"), NULL);
            publish(writer, assembly, for_z88dk, *name, way_in);
        }
    for (guint i = 0; i < writer->program->routines->len; i++) {
        const char *routine = writer->program->routines->pdata[i];
        if (!g_strv_contains(list_wrapped(writer), routine))
            publish(writer, assembly, for_z88dk, routine, routine);
    }
}

/* z88dk puts variables after the code, where a bank may hide them. */
static gboolean has_buffers_first(const Writer *writer)
{
    return bal_project_pages(writer->listing->project);
}

static void print_z88dk_rules(const Writer *writer, GString *text)
{
    g_autoptr(GPtrArray) items = bal_listing_flatten(writer->listing, bal_listing_find(writer->listing, "game"));
    g_string_append(text, "\n; These lines stop the linker if an address is wrong, and add no byte.\n");
    for (guint i = 0, offset = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        g_autofree char *lines =
            item->kind == BAL_ITEM_RULE ? bal_rule_print_z88dk(item, writer->listing->memory, (int)offset) : NULL;
        if (lines)
            print(writer, text, "%s", lines);
        offset += item->size;
    }
}

static GString *print_z88dk_assembly(const Writer *writer)
{
    GString *text = g_string_new("; Exported by Baldosa. The next export replaces this file.\n"
                                 "; Under z88dk, game.c includes this in place of its own arrays and routines.\n");
    const BalMemory *memory = writer->listing->memory;
    for (const BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++)
        if (buffer->traits & BAL_BUFFER_IS_LINKED && has_buffers_first(writer))
            print(writer, text, "%s: ds %d\n", buffer->label, buffer->size);
    print(writer, text, "bal_code:\n");
    g_autofree char *game = bal_asm_print_game(writer->listing);
    g_string_append_printf(text, "%s\n", game);
    g_autoptr(GString) ways_in = g_string_new(NULL);
    append_ways_in(writer, ways_in);
    print(writer, text, "%s\n", ways_in->str);

    publish_routines(writer, text, TRUE);
    for (const BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++) {
        g_autofree char *label = bal_apply_prefix(buffer->label, writer->prefix, NULL);
        if (buffer->traits & BAL_BUFFER_IS_LINKED && !has_buffers_first(writer))
            g_string_append_printf(text, "%s: equ _%s\n", label, label);
        else
            publish(writer, text, TRUE, buffer->label, buffer->label);
    }
    for (guint i = 0; i < writer->program->entries->len; i++) {
        const BalCEntry *entry = &g_array_index(writer->program->entries, BalCEntry, i);
        const char *name = entry->array ? bal_array_get_name(entry->array) : NULL;
        if (name && g_str_equal(entry->root->name, "game") && g_hash_table_contains(writer->program->places, name))
            publish(writer, text, TRUE, name, name);
    }
    print_z88dk_rules(writer, text);
    return text;
}

/* SDCC puts an underscore before each name that C defines. */
static char *make_assembly(const Writer *writer)
{
    const BalProgram *program = writer->program;
    g_autoptr(GHashTable) renames = bal_renames_new(writer->listing->project->settings);
    const BalMemory *memory = writer->listing->memory;
    for (int i = 0; i < memory->count; i++)
        add_rename(writer, renames, memory->buffers[i].label, memory->buffers[i].label);
    GHashTableIter each;
    gpointer name = NULL;
    for (g_hash_table_iter_init(&each, program->places); g_hash_table_iter_next(&each, &name, NULL);)
        add_rename(writer, renames, name, bal_array_get_name(bal_program_locate(program, name, &(int){0})));

    g_autoptr(GString) source = g_string_new(program->assembly->str);
    append_ways_in(writer, source);
    g_autofree char *translated = bal_sdas_translate(source->str);
    g_autofree char *renamed = bal_apply_prefix(translated, writer->prefix, renames);
    GString *assembly = g_string_new(renamed);
    publish_routines(writer, assembly, FALSE);
    return g_string_free(assembly, FALSE);
}

static void print_rules(const Writer *writer, GString *source)
{
    g_autoptr(GPtrArray) items = bal_listing_flatten(writer->listing, bal_listing_find(writer->listing, "game"));
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        g_autofree char *lines = item->kind == BAL_ITEM_RULE ? bal_rule_print_c(item, writer->listing->memory) : NULL;
        if (lines)
            print(writer, source, "%s", lines);
    }
}

/* A buffer that the linker does not place has its default address, unless the game defines a macro. */
static void define_buffers(const Writer *writer, GString *source)
{
    const BalMemory *memory = writer->listing->memory;
    print(writer, source, "\n#if defined(__SDCC) || defined(__Z88DK)\n");
    g_string_append(source, has_buffers_first(writer) ? "#ifndef __Z88DK\n" : "");
    print_linked(writer, source, "");
    g_string_append(source, has_buffers_first(writer) ? "#endif\n" : "");
    print(writer, source, "\n#define BAL_QUOTE(text) #text\n#define BAL_QUOTE_VALUE(macro) BAL_QUOTE(macro)\n");
    for (const BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++) {
        g_autofree char *macro = g_ascii_strup(buffer->label, -1);
        if (!(buffer->traits & BAL_BUFFER_IS_LINKED))
            print(writer, source, "#ifndef %s_AT\n#define %s_AT 0x%04X\n#endif\n", macro, macro, buffer->address);
    }
    print_rules(writer, source);
    print(writer, source, "#endif\n");
}

static void begin_routines(const Writer *writer, GString *source, gboolean for_z88dk)
{
    const BalMemory *memory = writer->listing->memory;
    print(writer, source, "void bal_routines(void) __naked\n{\n    __asm__(");
    for (const BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++) {
        if (buffer->traits & BAL_BUFFER_IS_LINKED)
            continue;
        g_autofree char *macro = g_ascii_strup(buffer->label, -1);
        g_string_append(source, for_z88dk ? "\n    \"defc " : "\n    \"_");
        print(writer, source, "%s %s \" BAL_QUOTE_VALUE(%s_AT) \"\\n\"", buffer->label, for_z88dk ? "=" : "==", macro);
    }
}

/* zcc assembles a copy in another folder, so only __FILE__ knows the way to the export. */
static void define_z88dk_game(const Writer *writer, GString *source)
{
    g_string_append(source, "\n#ifdef __Z88DK\n");
    begin_routines(writer, source, TRUE);
    g_string_append(source, "\n    \"include \\\"\" __FILE__ \".inc\\\"\\n\");\n}\n#else\n");
}

static void define_routines(const Writer *writer, GString *source)
{
    print(writer, source,
          "\n#ifdef __SDCC\n/* The routines are under the 0BSD licence: use them freely, with no notice. */\n");
    begin_routines(writer, source, FALSE);
    g_autofree char *assembly = make_assembly(writer);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(assembly), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *escaped = g_strescape(*line, NULL);
        g_string_append_printf(source, "\n    \"%s\\n\"", escaped);
    }
    g_string_append(source, ");\n}\n#endif\n#endif\n");
}

static GString *print_source(const Writer *writer, const BalUnit *root)
{
    gboolean is_game = g_str_equal(root->name, "game");
    gboolean has_routines = is_game && writer->program->assembly->len;
    GString *source = g_string_new(HEADING "#include \"game.h\"\n");
    if (has_routines) {
        define_buffers(writer, source);
        define_z88dk_game(writer, source);
        print(writer, source,
              "\n#ifdef __SDCC\n#define BAL_IN_ASSEMBLY(address) address\n#else\n#define BAL_IN_ASSEMBLY(address) 0\n"
              "#endif\n");
    }
    g_autofree char *segment = g_ascii_strup(root->name, -1);
    if (!is_game)
        print(writer, source, "\n#ifdef __SDCC\n#pragma constseg %s\n#endif\n", segment);

    gboolean in_hex = writer->listing->project->settings->output->base != BAL_BASE_DECIMAL;
    for (guint i = 0; i < writer->program->entries->len; i++) {
        const BalCEntry *entry = &g_array_index(writer->program->entries, BalCEntry, i);
        if (entry->root != root || !entry->array)
            continue;
        g_autofree char *definition = bal_array_define(entry->array, writer->prefix, &writer->pointers, in_hex);
        g_string_append_printf(source, "\n%s", definition);
    }
    if (has_routines)
        define_routines(writer, source);
    return source;
}

static gboolean print_c(const BalListing *listing, BalFiles *files, GError **error)
{
    g_autoptr(BalProgram) program = bal_program_new(listing);
    Writer writer = {listing, program, listing->project->settings->prefix, {print_pointer, points_at_text, &writer}};
    bal_files_add(files, g_strdup("game.h"), print_header(&writer));
    g_autoptr(GPtrArray) roots = bal_listing_find_roots(listing);
    for (guint i = 0; i < roots->len; i++) {
        const BalUnit *root = roots->pdata[i];
        bal_files_add(files, g_strconcat(root->name, ".c", NULL), print_source(&writer, root));
    }
    if (program->assembly->len)
        bal_files_add(files, g_strdup("game.c.inc"), print_z88dk_assembly(&writer));
    bal_add_bank_files(listing, files);
    return TRUE;
}

const BalFormat bal_c_format = {
    .info = {"c", N_("C"), .uses = BAL_USES_PRESET | BAL_USES_BASE},
    .print = print_c,
};
