/* The frames and the pace of the tile on show, or of the tile of which it is a frame. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TILE_FRAMES (bal_tile_frames_get_type())
G_DECLARE_FINAL_TYPE(BalTileFrames, bal_tile_frames, BAL, TILE_FRAMES, BalPanel)
