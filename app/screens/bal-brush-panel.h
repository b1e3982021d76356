/* The options of the tool that is in use on a screen. */
#pragma once

#include "bal-picture-editor.h"

#define BAL_TYPE_BRUSH_PANEL (bal_brush_panel_get_type())
G_DECLARE_FINAL_TYPE(BalBrushPanel, bal_brush_panel, BAL, BRUSH_PANEL, BalPanel)

void bal_brush_panel_serve(BalBrushPanel *self, BalPictureEditor *pixels);
