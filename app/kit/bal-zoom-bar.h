/* The buttons and keys that zoom the BalCanvas in its "canvas" property. */
#pragma once

#include <adwaita.h>

#define BAL_TYPE_ZOOM_BAR (bal_zoom_bar_get_type())
G_DECLARE_FINAL_TYPE(BalZoomBar, bal_zoom_bar, BAL, ZOOM_BAR, AdwBin)
