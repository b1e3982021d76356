/* The Tiles page: what there is to draw, the pixel editor, and what the drawing does to rooms. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TILES_PAGE (bal_tiles_page_get_type())
G_DECLARE_FINAL_TYPE(BalTilesPage, bal_tiles_page, BAL, TILES_PAGE, BalPanel)
