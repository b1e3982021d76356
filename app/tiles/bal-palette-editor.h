/* Changes the project's palette, on a machine that has one. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_PALETTE_EDITOR (bal_palette_editor_get_type())
G_DECLARE_FINAL_TYPE(BalPaletteEditor, bal_palette_editor, BAL, PALETTE_EDITOR, BalPanel)

/* Shows it in a window that leaves `parent` usable, so that any page can be watched as the colours change. */
void bal_palette_editor_present(GtkWindow *parent, BalEditor *editor);
