#include "bal-master-import.h"

#include "bal-engine-table.h"
#include "bal-import.h"
#include "bal-project-paths.h"

typedef enum { NUMBER, TEXT, PATH } OptionKind;

/* Whatever changes how a game is read, but for the machine. Zero and NULL are not stored. */
static const struct {
    const char *name;
    gsize offset;
    OptionKind kind;
    int least, most;
} remembered[] = {
    {"tile_size", offsetof(BalImportOptions, tile_size), NUMBER, 0, 32},
    {"room_width", offsetof(BalImportOptions, room_width), NUMBER, 0, G_MAXUINT8},
    {"room_height", offsetof(BalImportOptions, room_height), NUMBER, 0, G_MAXUINT8},
    {"map_width", offsetof(BalImportOptions, map_width), NUMBER, 0, BAL_MAX_MAP_CELLS},
    {"has_empty_id", offsetof(BalImportOptions, has_empty_id), NUMBER, FALSE, TRUE},
    {"empty_id", offsetof(BalImportOptions, empty_id), NUMBER, G_MININT16, G_MAXUINT16},
    {"has_first_id", offsetof(BalImportOptions, has_first_id), NUMBER, FALSE, TRUE},
    {"first_id", offsetof(BalImportOptions, first_id), NUMBER, 0, G_MAXUINT16},
    {"colour_order", offsetof(BalImportOptions, colour_order), NUMBER, 0, BAL_COLOURS_AT_END},
    {"compact", offsetof(BalImportOptions, compacts), NUMBER, FALSE, TRUE},
    {"skip_empty", offsetof(BalImportOptions, skips_empty), NUMBER, FALSE, TRUE},
    {"collision_layer", offsetof(BalImportOptions, collision_layer), TEXT, 0, 0},
    {"layer", offsetof(BalImportOptions, layer), TEXT, 0, 0},
    {"tiles", offsetof(BalImportOptions, tiles_path), PATH, 0, 0},
    {"enemies", offsetof(BalImportOptions, enemies_path), PATH, 0, 0},
    {"palette", offsetof(BalImportOptions, palette_path), PATH, 0, 0},
};

static void set_path(BalMaster *master, const char *name, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    bal_entries_set(&master->paths, name, absolute);
}

static void remember_options(BalMaster *master, const BalImportOptions *options)
{
    if (options->machine)
        bal_entries_set(&master->options, "machine", options->machine->name);
    for (gsize i = 0; i < G_N_ELEMENTS(remembered); i++) {
        gboolean is_number = remembered[i].kind == NUMBER;
        int number = is_number ? G_STRUCT_MEMBER(int, options, remembered[i].offset) : 0;
        g_autofree char *digits = number ? g_strdup_printf("%d", number) : NULL;
        const char *text = is_number ? digits : G_STRUCT_MEMBER(const char *, options, remembered[i].offset);
        if (text && remembered[i].kind == PATH)
            set_path(master, remembered[i].name, text);
        else if (text)
            bal_entries_set(&master->options, remembered[i].name, text);
    }
}

BalImportOptions bal_master_get_options(const BalMaster *master)
{
    const char *machine = bal_entries_get(master->options, "machine");
    BalImportOptions options = {.machine = machine ? bal_machine_find(machine, NULL) : NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(remembered); i++) {
        const char *text =
            bal_entries_get(remembered[i].kind == PATH ? master->paths : master->options, remembered[i].name);
        gint64 number = 0;
        if (remembered[i].kind != NUMBER)
            G_STRUCT_MEMBER(const char *, &options, remembered[i].offset) = text;
        else if (text && g_ascii_string_to_signed(text, 10, remembered[i].least, remembered[i].most, &number, NULL))
            G_STRUCT_MEMBER(int, &options, remembered[i].offset) = (int)number;
    }
    return options;
}

BalProject *bal_import_game(const char *path, const BalImportOptions *options, BalImportReport *report, GError **error)
{
    BalProject *project = bal_import(path, options, report, error);
    const BalEngine *engine = bal_engine_find(report->engine);
    if (project && options->into && engine && engine->extend && engine == bal_project_get_engine(project))
        engine->extend(project, path, report);
    if (!project || !engine || options->into || (options->as != BAL_AS_FILE_SUGGESTS && options->as != BAL_AS_ROOMS))
        return project;

    BalMaster *master = bal_master_new(engine->name);
    bal_value_take(&project->master, master);
    set_path(master, "file", path);
    bal_value_set(&master->options, report->facts);
    remember_options(master, options);
    bal_master_set_origins(master, report->origins);
    g_autoptr(BalParts) parts = bal_parts_describe(engine, project);
    for (int kind = 0; engine->parts[kind].key; kind++)
        bal_entries_set(&master->digests, engine->parts[kind].key, bal_parts_get_digests(parts, kind));
    return project;
}

static void convert_paths(BalMaster *draft, const char *project_path, char *(*convert)(const char *, const char *))
{
    for (int i = 0; i < bal_list_length(draft->paths); i++) {
        BalEntry *entry = bal_list_edit(&draft->paths, i);
        g_autofree char *path = convert(project_path, entry->text);
        bal_text_set(&entry->text, path);
    }
}

BalMaster *bal_master_resolve(const BalMaster *master, const char *project_path)
{
    BalMaster *copy = bal_value_copy(master);
    convert_paths(copy, project_path, bal_path_resolve);
    return copy;
}

void bal_master_store(BalMaster *draft, const char *project_path)
{
    convert_paths(draft, project_path, bal_path_store);
}
