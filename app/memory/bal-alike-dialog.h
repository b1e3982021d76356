/* Shows nearly alike tiles side by side, and merges the pairs that the user leaves ticked. */
#pragma once

#include "bal-editor.h"

/* `pairs` has each BalAlikeTiles of the editor's present project. */
void bal_alike_dialog_present(gpointer parent, BalEditor *editor, GArray *pairs);
