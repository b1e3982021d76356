/* The files that an export would write, and the text of one; or why there would be none. It works on another thread,
 * and emits "changed" when it has an answer. */
#pragma once

#include "bal-plan.h"

#include <adwaita.h>

#define BAL_TYPE_EXPORT_PREVIEW (bal_export_preview_get_type())
G_DECLARE_FINAL_TYPE(BalExportPreview, bal_export_preview, BAL, EXPORT_PREVIEW, AdwBin)

/* `plan` may be NULL. It saves a search if it is of the same game. */
void bal_export_preview_show(BalExportPreview *self, const BalProject *project, BalPlan *plan);

/* Whether the project that was last given is known not to export. */
gboolean bal_export_preview_has_failed(BalExportPreview *self);
