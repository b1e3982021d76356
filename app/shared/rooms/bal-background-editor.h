/* What shows in the current room's empty cells. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_BACKGROUND_EDITOR (bal_background_editor_get_type())
G_DECLARE_FINAL_TYPE(BalBackgroundEditor, bal_background_editor, BAL, BACKGROUND_EDITOR, BalPanel)
