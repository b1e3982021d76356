/* Chooses the current room's tileset. It shows nothing while the project has only one. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TILESET_CHOOSER (bal_tileset_chooser_get_type())
G_DECLARE_FINAL_TYPE(BalTilesetChooser, bal_tileset_chooser, BAL, TILESET_CHOOSER, BalPanel)
