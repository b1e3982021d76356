/* What a file holds: its rooms under their grid, its sprites, its tiles, a screen or a font, with the cells that
 * had to change outlined. */
#pragma once

#include "bal-canvas.h"
#include "bal-import.h"

#define BAL_TYPE_IMPORT_PREVIEW (bal_import_preview_get_type())
G_DECLARE_FINAL_TYPE(BalImportPreview, bal_import_preview, BAL, IMPORT_PREVIEW, BalCanvas)

typedef enum {
    BAL_PREVIEW_TILES,
    BAL_PREVIEW_ROOMS,
    BAL_PREVIEW_SPRITES,
    BAL_PREVIEW_SCREEN,
    BAL_PREVIEW_FONT
} BalPreviewKind;

/* `report` is NULL, or has found something and lives until the next call. */
void bal_import_preview_show(BalImportPreview *self, const BalImportReport *report, BalPreviewKind kind);
