/* What the Large Graphic tool places: a picture, or a tile of any tileset. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_GRAPHIC_PANEL (bal_graphic_panel_get_type())
G_DECLARE_FINAL_TYPE(BalGraphicPanel, bal_graphic_panel, BAL, GRAPHIC_PANEL, BalPanel)
