#include "bal-import.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-importer.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

enum { DEFAULT_TILE_SIZE = 16 };

/* The first that recognises a file reads it. CSV takes any text, so it goes last. */
static const BalImporter *const importers[] = {&bal_png_importer, &bal_asm_importer, &bal_csv_importer};

const BalMachine *bal_import_options_get_machine(const BalImportOptions *options)
{
    return options->machine ? options->machine : bal_machines[0];
}

BalPlayArea bal_import_options_get_area(const BalImportOptions *options)
{
    BalPlayArea area = bal_play_area_full_screen(bal_import_options_get_machine(options),
                                                 options->tile_size ? options->tile_size : DEFAULT_TILE_SIZE);
    if (options->room_width || options->room_height) {
        area.width = options->room_width;
        area.height = options->room_height;
    }
    return area;
}

void bal_imported_clear(BalImported *imported)
{
    g_clear_pointer(&imported->map, bal_value_release);
    g_clear_pointer(&imported->tiles, g_ptr_array_unref);
}

void bal_prefix_notes_with_path(GPtrArray *notes, guint first, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    for (guint i = first; i < notes->len; i++) {
        g_autofree char *bare = notes->pdata[i];
        notes->pdata[i] = g_strdup_printf("%s: %s", name, bare);
    }
}

gboolean bal_source_has_suffix(const BalSource *source, const char *suffix)
{
    g_autofree char *lower = g_ascii_strdown(source->path, -1);
    return g_str_has_suffix(lower, suffix);
}

static gboolean read_source(const BalSource *source, BalImported *imported, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(importers); i++)
        if (importers[i]->recognises(source))
            return importers[i]->read(source, imported, error);
    return bal_fail(error, BAL_ERROR_INVALID,
                    _("is neither a PNG nor plain text. If it is a map, save it as CSV in UTF-8"));
}

static gboolean read_file(const char *path, const BalImportOptions *options, BalImported *imported, GPtrArray *notes,
                          GError **error)
{
    g_autoptr(GBytes) contents = bal_disk_read(path, error);
    if (!contents)
        return FALSE;

    guint first_note = notes->len;
    if (!read_source(&(BalSource){path, contents, options, notes}, imported, error)) {
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    bal_prefix_notes_with_path(notes, first_note, path);
    return TRUE;
}

static gboolean read_companion_tiles(const BalImportOptions *options, BalImported *imported, GPtrArray *notes,
                                     GError **error)
{
    if (!options->tiles_path)
        return TRUE;
    if (imported->tiles)
        return bal_fail(error, BAL_ERROR_INVALID, _("holds tiles of its own, so --tiles cannot be used with it"));

    imported->tiles = bal_tile_sheet_load(options->tiles_path, bal_import_options_get_machine(options),
                                          bal_import_options_get_area(options).tile_size, notes, error);
    if (!imported->tiles)
        g_prefix_error(error, "%s: ", _("its tiles"));
    return imported->tiles != NULL;
}

BalProject *bal_import(const char *path, const BalImportOptions *options, GPtrArray *notes, GError **error)
{
    BalPlayArea area = bal_import_options_get_area(options);
    g_auto(BalImported) imported = {0};
    if (!bal_play_area_check(&area, bal_import_options_get_machine(options), error) ||
        !read_file(path, options, &imported, notes, error))
        return NULL;

    BalProject *project = NULL;
    if (read_companion_tiles(options, &imported, notes, error)) {
        guint first_note = notes->len;
        project = bal_import_build(&imported, options, notes, error);
        bal_prefix_notes_with_path(notes, first_note, path);
    }
    if (!project)
        bal_prefix_error_with_path(error, path);
    return project;
}

BalLayout *bal_import_map(const char *path, const BalImportOptions *options, GPtrArray *notes, GError **error)
{
    g_auto(BalImported) imported = {0};
    if (!read_file(path, options, &imported, notes, error))
        return NULL;
    if (!imported.map) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("holds no map"));
        bal_prefix_error_with_path(error, path);
    }
    return g_steal_pointer(&imported.map);
}
