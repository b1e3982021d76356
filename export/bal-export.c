#include "bal-export.h"

#include "bal-encoding.h"
#include "bal-error.h"
#include "bal-format.h"
#include "bal-omissions.h"
#include "bal-plan-private.h"
#include "bal-tile-objects.h"

#include <glib/gi18n.h>

const BalFormatInfo *bal_export_get_format(int index)
{
    for (int i = 0; bal_formats[i]; i++)
        if (i == index)
            return &bal_formats[i]->info;
    return NULL;
}

gboolean bal_format_serves(const BalFormatInfo *format, const BalMachine *machine)
{
    return !format->videos || g_strv_contains(format->videos, machine->video);
}

gboolean bal_preset_serves(BalPreset preset, const BalMachine *machine)
{
    return bal_preset_find(preset, machine) != NULL;
}

const char *bal_export_get_encoding_name(int index)
{
    for (int i = 0; bal_encodings[i]; i++)
        if (i == index)
            return bal_encodings[i]->name;
    return NULL;
}

static const BalFormat *find_format(const BalProject *project, GError **error)
{
    const char *name = project->settings->format;
    g_autoptr(GString) known = g_string_new(NULL);
    gboolean exists = FALSE;
    for (gsize i = 0; bal_formats[i]; i++) {
        gboolean is_named = g_str_equal(bal_formats[i]->info.name, name);
        exists |= is_named;
        if (!bal_format_serves(&bal_formats[i]->info, project->machine))
            continue;
        if (is_named)
            return bal_formats[i];
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", bal_formats[i]->info.name);
    }
    if (exists)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("the format “%s” is not for the %s; choose from: %s"), name,
                    project->machine->title, known->str);
    else
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("“%s” is not an output format; choose from: %s"), name,
                    known->str);
    return NULL;
}

gboolean bal_export_check_format(const BalProject *project, GError **error)
{
    return find_format(project, error) != NULL;
}

BalUses bal_export_get_uses(const BalProject *project)
{
    const BalFormat *format = find_format(project, NULL);
    if (!format || !format->print)
        return format ? format->info.uses : 0;
    const BalPresetRow *preset = bal_preset_find(project->settings->output->preset, project->machine);
    BalUses uses = preset ? preset->uses : 0;
    /* The entries for USR need a format that can begin with them, a preset that has routines, and to lie in RAM. */
    BalUses usr = bal_target_for(project->machine)->is_in_rom ? 0 : format->info.uses & uses & BAL_USES_USR;
    return ((format->info.uses | uses) & ~BAL_USES_USR) | usr;
}

/* Whether the plan's project differs from this one only in how it is printed. */
static gboolean is_plan_of(const BalPlan *plan, const BalProject *project)
{
    const BalSettings *planned = plan->project->settings;
    g_autoptr(BalProject) draft = bal_value_copy(project);
    BalSettings *settings = bal_project_edit_settings(draft);
    bal_value_set(&settings->output, planned->output);
    bal_text_set(&settings->format, planned->format);
    bal_text_set(&settings->folder, planned->folder);
    return planned->output->has_usr == project->settings->output->has_usr && bal_value_equal(draft, plan->source);
}

static gboolean print_plan(const BalFormat *format, const BalProject *project, BalPreview *preview, GPtrArray *notes,
                           GError **error)
{
    const BalBudget *budget = &preview->plan->budget;
    bal_add_notes(notes, bal_plan_get_notes(preview->plan));
    if (budget->total > budget->limit)
        bal_add_note(notes, _("The game takes %d bytes, which is %d over its memory limit of %d."), budget->total,
                     budget->total - budget->limit, budget->limit);
    return format->print(&(BalListing){project, preview->plan->units, &preview->plan->memory}, preview->files, error);
}

static gboolean print_preset(const BalFormat *format, const BalProject *project, BalFiles *files, GPtrArray *notes,
                             GError **error)
{
    BalPreset preset = project->settings->output->preset;
    const BalPresetRow *row = bal_preset_find(preset, project->machine);
    if (!row)
        return bal_fail(error, BAL_ERROR_INVALID, _("that preset is not for the %s; choose “game” or “graphics”"),
                        project->machine->title);
    g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func((GDestroyNotify)bal_unit_free);
    g_ptr_array_add(units, bal_unit_new("game", BAL_PART_TABLES));
    bal_unit_comment(units->pdata[0], "Everything. It is all data.");
    bal_note_preset_omissions(preset, project, notes);
    g_autoptr(BalProject) baked = bal_project_bake_tile_objects(project);
    return row->add_units(baked, units, notes, error) &&
           format->print(&(BalListing){project, units, &(BalMemory){.ceiling = BAL_END_OF_MEMORY}}, files, error);
}

BalPreview *bal_preview_new(const BalProject *project, BalPlan *earlier, GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(project, NULL);
    const BalFormat *format = find_format(project, error);
    if (!format)
        return NULL;

    g_autoptr(BalPreview) preview = g_new0(BalPreview, 1);
    g_autoptr(GPtrArray) notes = bal_notes_new();
    preview->files = bal_files_new();
    gboolean is_made = FALSE;
    if (format->write) {
        g_autoptr(BalProject) baked = bal_project_bake_tile_objects(project);
        /* A format that has a place for such objects is given them as they are. */
        is_made = format->write(format->omits.parts & BAL_OMITS_OTHER_OBJECTS ? baked : project, preview->files, notes,
                                error);
        bal_note_format_omissions(format->omits, project, notes);
    } else if (project->settings->output->preset != BAL_PRESET_GAME) {
        is_made = print_preset(format, project, preview->files, notes, error);
    } else {
        preview->plan = earlier && is_plan_of(earlier, project)
                            ? bal_plan_ref(earlier)
                            : bal_plan_new_after(project, earlier, NULL, cancellable, error);
        is_made = preview->plan && print_plan(format, project, preview, notes, error);
    }
    const BalTarget *target = bal_target_for(project->machine);
    if (is_made && target->add_loading_file && !format->holds_loading_screen)
        target->add_loading_file(project, preview->files);
    preview->notes = g_strdupv((GStrv)notes->pdata);
    return is_made ? g_steal_pointer(&preview) : NULL;
}

void bal_preview_free(BalPreview *preview)
{
    g_tree_unref(preview->files);
    g_strfreev(preview->notes);
    g_clear_pointer(&preview->plan, bal_plan_unref);
    g_free(preview);
}

void bal_export_report_free(BalExportReport *report)
{
    g_strfreev(report->notes);
    g_free(report);
}

BalExportReport *bal_export(const BalProject *project, const char *folder, GError **error)
{
    g_return_val_if_fail(project && folder, NULL);
    g_autoptr(BalPreview) preview = bal_preview_new(project, NULL, NULL, error);
    if (!preview)
        return NULL;

    g_autoptr(BalExportReport) report = g_new0(BalExportReport, 1);
    g_autoptr(GPtrArray) notes = bal_notes_new();
    bal_add_notes(notes, (const char *const *)preview->notes);
    const BalFormat *format = find_format(project, NULL);
    if (!bal_folder_update(folder, format->info.name, format->generated, preview->files, report, notes, error))
        return NULL;
    report->notes = g_strdupv((GStrv)notes->pdata);
    return g_steal_pointer(&report);
}
