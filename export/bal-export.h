/* Writing a project out, in one of the output formats. */
#pragma once

#include "bal-plan.h"

typedef struct {
    const char *name;  /* as in --format */
    const char *title; /* to be translated */
} BalFormatInfo;

/* NULL past the last. */
const BalFormatInfo *bal_export_get_format(int index);

/* The names that --encoding accepts besides "auto". NULL past the last. */
const char *bal_export_get_encoding_name(int index);

typedef struct {
    int written, unchanged, removed; /* files */
    GStrv notes;                     /* for the user: the plan's, and a warning when over the memory limit */
} BalExportReport;

void bal_export_report_free(BalExportReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalExportReport, bal_export_report_free)

/* Exports in the format that the project's settings name, making `folder` if need be. Unchanged files keep their time
 * stamps and those of an earlier export that are no longer needed are removed. A failure leaves the folder as it was.
 */
BalExportReport *bal_export(const BalProject *project, const char *folder, GError **error);
