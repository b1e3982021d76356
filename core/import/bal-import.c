#include "bal-import.h"

#include "bal-convert.h"
#include "bal-disk.h"
#include "bal-import-build.h"
#include "bal-import-merge.h"
#include "bal-importer.h"
#include "bal-room-edits.h"
#include "mk1/bal-mk1-game.h"
#include "msx/bal-msx-files.h"

#include <glib/gi18n.h>

/* The first that recognises a file reads it: those with a signature, then those with a suffix, then text. */
static const BalImporter *const importers[] = {
    &bal_fmp_importer,        &bal_sev_importer,         &bal_png_importer, &bal_zxp_importer, &bal_nmsxtiles_importer,
    &bal_foreign_importer,    &bal_tiled_importer,       &bal_mk1_importer, &bal_ene_importer, &bal_chr_importer,
    &bal_name_table_importer, &bal_plain_bytes_importer, &bal_scr_importer, &bal_ch8_importer, &bal_sc2_importer,
    &bal_sc5_importer,        &bal_palette_importer,     &bal_map_importer, &bal_agd_importer, &bal_asm_importer,
    &bal_basic_importer,      &bal_c_importer,           &bal_csv_importer,
};

gboolean bal_imported_read(BalSource *source, BalImported *imported, GError **error)
{
    source->read_tiles = bal_import_tileset;
    if (bal_source_is_text(source) && !bal_disk_check_merged(source->contents, error))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(importers); i++)
        if (importers[i]->recognises(source)) {
            source->report->format = _(importers[i]->title);
            source->report->takes = importers[i]->takes;
            return importers[i]->read(source, imported, error);
        }
    return bal_fail(error, BAL_ERROR_INVALID,
                    _("is in no format that Baldosa reads. Save a picture as PNG and text as UTF-8; for a map of "
                      "plain bytes, use --map-width"));
}

static void note_idle_options(const BalSource *source)
{
    const BalImportOptions *options = source->options;
    const struct {
        const char *name;
        BalImportTakes option;
        gboolean is_given;
    } choices[] = {
        {"--layer", BAL_TAKES_LAYER, options->layer != NULL},
        {"--map-width", BAL_TAKES_MAP_WIDTH, options->map_width != 0},
        {"--empty", BAL_TAKES_EMPTY_ID, options->has_empty_id},
        {"--first-id", BAL_TAKES_FIRST_ID, options->first_id != 0},
        {"--attributes", BAL_TAKES_COLOUR_ORDER, options->colour_order && !options->tiles_path},
        {"--compact", BAL_TAKES_COMPACT, options->compacts},
        {"--flatten", BAL_TAKES_OTHER_LAYERS, options->flattens},
        {"--collision-layer", BAL_TAKES_OTHER_LAYERS, options->collision_layer != NULL},
        {"--skip-empty", BAL_TAKES_SKIP_EMPTY, options->skips_empty},
        {"--clear", BAL_TAKES_CLEAR_RULE, options->clear_rule != BAL_CLEAR_AS_FOUND},
        {"--frame-size", BAL_TAKES_FRAME_SIZE, options->frame_size.x != 0},
        {"--palette", BAL_TAKES_PALETTE,
         options->palette && !bal_import_options_get_machine(options)->has_palette && !options->tiles_path},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        if (choices[i].is_given && !(source->report->takes & choices[i].option))
            bal_note(source, _("%s has no effect on this file"), choices[i].name);
}

static BalProject *make_project(BalSource *source, GError **error)
{
    g_auto(BalImported) imported = {0};
    if (!bal_imported_read(source, &imported, error) ||
        (!imported.is_revision && !bal_imported_finish(source, &imported, error)))
        return NULL;
    note_idle_options(source);

    const BalProject *found = source->report->found = g_steal_pointer(&imported.draft);
    if (imported.is_revision)
        source->report->first_room = 0;
    else if (source->options->into)
        return bal_import_merge(source, found, error);
    BalProject *project = bal_value_copy(found);
    if (bal_project_count_rooms(project) == 0)
        bal_project_add_room(project, (BalPoint){0, 0}, NULL);
    return project;
}

static BalProject *import_once(const char *path, const BalImportOptions *options, BalImportReport *report,
                               GError **error)
{
    g_auto(BalSource) source = {0};
    if (!bal_source_open(&source, path, options, report, error))
        return NULL;
    report->first_room = options->into ? bal_project_count_rooms(options->into) : 0;
    guint first_note = report->notes->len;
    BalProject *project = make_project(&source, error);
    bal_prefix_notes_with_path(report->notes, first_note, path);
    if (!project)
        bal_prefix_error_with_path(error, path);
    return project;
}

static BalProject *import_with_palette(const char *path, BalImportOptions options, BalImportReport *report,
                                       GError **error)
{
    if (options.palette_path && !(options.palette = bal_msx_load_palette(options.palette_path, report, error)))
        return NULL;
    const BalMachine *machine = bal_import_options_get_machine(&options);
    g_autoptr(BalProject) recoloured = NULL;
    if (options.palette && machine->has_palette) {
        options.machine = bal_machine_with_palette(machine, options.palette->palette);
        recoloured = options.into ? bal_project_convert(options.into, options.machine) : NULL;
        options.into = recoloured;
    }
    return import_once(path, &options, report, error);
}

/* The machine that a reading of the file calls for. */
static const BalMachine *learn_machine(const BalImportOptions *options, const BalImportReport *report)
{
    const BalMachine *machine = bal_import_options_get_machine(options);
    if (options->into)
        return machine;
    if (!options->machine && report->machine)
        return bal_machine_find(report->machine->name, NULL);
    return machine->has_palette && !options->palette_path ? bal_census_choose_palette(&report->census, machine)
                                                          : machine;
}

static void swap_reports(BalImportReport *one, BalImportReport *other)
{
    BalImportReport held = *one;
    *one = *other;
    *other = held;
}

/* A file's machine, and the palette that suits all its pictures, are known only when it has been read. So it is read
 * again with each, and no importer need look ahead. */
static BalProject *import_for_machine(const char *path, const BalImportOptions *options, BalImportReport *report,
                                      GError **error)
{
    BalImportOptions known = *options;
    for (gboolean is_settled = FALSE;;) {
        g_autoptr(BalImportReport) attempt = bal_import_report_new();
        g_autoptr(GError) fault = NULL;
        g_autoptr(BalProject) project = import_with_palette(path, known, attempt, &fault);
        const BalMachine *machine = learn_machine(&known, attempt);
        if (is_settled || machine == bal_import_options_get_machine(&known)) {
            swap_reports(report, attempt);
            if (fault)
                g_propagate_error(error, g_steal_pointer(&fault));
            return g_steal_pointer(&project);
        }
        is_settled = known.machine != NULL;
        known.machine = machine;
    }
}

/* Likewise, the size of a map's rooms can be judged only from the whole of it. */
BalProject *bal_import(const char *path, const BalImportOptions *options, BalImportReport *report, GError **error)
{
    g_return_val_if_fail(report->found == NULL, NULL);
    g_autofree char *in_folder = bal_mk1_find_in_folder(path);
    path = in_folder ? in_folder : path;
    g_autoptr(BalProject) project = import_for_machine(path, options, report, error);
    if (!project || !report->is_miscut)
        return g_steal_pointer(&project);

    BalPoint size = g_array_index(report->room_sizes, BalPoint, 0);
    BalImportOptions sized = *options;
    sized.room_width = size.x;
    sized.room_height = size.y;
    g_autoptr(BalImportReport) attempt = bal_import_report_new();
    BalProject *recut = import_for_machine(path, &sized, attempt, NULL);
    if (!recut)
        return g_steal_pointer(&project);
    swap_reports(report, attempt);
    bal_note(&(BalSource){.report = report},
             _("it gives no room size, so rooms are %dx%d, which cuts it evenly; for another, use --room-size"), size.x,
             size.y);
    bal_prefix_notes_with_path(report->notes, report->notes->len - 1, path);
    return recut;
}

BalTileset *bal_import_tileset(const char *path, const BalProject *project, const BalImportOptions *asked,
                               BalImportReport *report, GError **error)
{
    const BalImportOptions options = {
        .machine = project->machine,
        .tile_size = project->area.tile_size,
        .as = BAL_AS_TILES,
        .colour_order = asked->colour_order,
        .palette = asked->palette,
        .stand_ins = asked->stand_ins,
    };
    g_autoptr(BalImportReport) own = bal_import_report_new();
    g_autoptr(BalProject) holder = import_once(path, &options, own, error);
    report->machine = report->machine ? report->machine : own->machine;
    report->takes |= own->takes & BAL_TAKES_PALETTE;
    bal_census_add(&report->census, &own->census);
    if (!holder)
        return NULL;

    bal_import_report_copy_notes(own, report->notes);
    for (guint i = 0; i < own->files->len; i++)
        g_ptr_array_add(report->files, g_strdup(own->files->pdata[i]));
    report->sheet_columns = own->sheet_columns;
    report->has_snapped_tiles = own->has_snapped_tiles;
    GHashTableIter iter;
    gpointer picture = NULL;
    gpointer cells = NULL;
    for (g_hash_table_iter_init(&iter, own->recoloured_tiles); g_hash_table_iter_next(&iter, &picture, &cells);)
        g_hash_table_insert(report->recoloured_tiles, bal_value_ref(picture), cells);
    return bal_value_ref(bal_list_get(holder->tilesets, 0));
}

BalLayout *bal_import_map(const char *path, const BalImportOptions *options, GPtrArray *notes, GError **error)
{
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_auto(BalSource) source = {0};
    g_auto(BalImported) imported = {0};
    if (!bal_source_open(&source, path, options, report, error))
        return NULL;
    if (!bal_imported_read(&source, &imported, error) ||
        !(imported.map || bal_fail(error, BAL_ERROR_INVALID, _("holds no plain grid of tile numbers")))) {
        bal_prefix_error_with_path(error, path);
        return NULL;
    }
    bal_prefix_notes_with_path(report->notes, 0, path);
    bal_import_report_copy_notes(report, notes);
    return g_steal_pointer(&imported.map);
}
