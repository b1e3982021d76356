/* Writing a project out, in one of the output formats. */
#pragma once

#include "bal-export-options.h"
#include "bal-folder.h"
#include "bal-format-info.h"
#include "bal-plan.h"

/* Static. NULL past the last. */
const BalFormatInfo *bal_export_get_format(int index);

gboolean bal_format_serves(const BalFormatInfo *format, const BalMachine *machine);
gboolean bal_preset_serves(BalPreset preset, const BalMachine *machine);

/* Fails unless the project names a format that its machine has. */
gboolean bal_export_check_format(const BalProject *project, GError **error);

/* The settings that bear on the format and the preset that the project names. */
BalUses bal_export_get_uses(const BalProject *project);

/* The names that --encoding accepts besides "auto". NULL past the last. */
const char *bal_export_get_encoding_name(int index);

/* An export that has not been written yet. */
typedef struct {
    GTree *files;  /* contents (GBytes) by name */
    GStrv notes;   /* for the user: the plan's, and a warning when over the memory limit */
    BalPlan *plan; /* where the format needed one */
} BalPreview;

/* `earlier` may be NULL, or a plan that is used again if it is as good as a new one. The caller frees the
 * preview, which holds its own reference to its plan. */
BalPreview *bal_preview_new(const BalProject *project, BalPlan *earlier, GCancellable *cancellable, GError **error);
void bal_preview_free(BalPreview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPreview, bal_preview_free)

void bal_export_report_free(BalExportReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalExportReport, bal_export_report_free)

/* Exports in the format that the project's settings name, making `folder` if need be. Unchanged files keep their time
 * stamps and those of an earlier export that are no longer needed are removed. A failure leaves the folder as it was.
 * The caller frees the report. */
BalExportReport *bal_export(const BalProject *project, const char *folder, GError **error);
