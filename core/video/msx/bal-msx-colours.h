/* A colour byte of the MSX has the ink above the paper. */
#pragma once

enum { BAL_MSX_INK_SHIFT = 4, BAL_MSX_TRANSPARENT = 0, BAL_MSX_BLACK = 1 };
