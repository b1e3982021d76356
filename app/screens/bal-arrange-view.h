/* The whole display, on which the chosen screen, its places and the play area are dragged. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ARRANGE_VIEW (bal_arrange_view_get_type())
G_DECLARE_FINAL_TYPE(BalArrangeView, bal_arrange_view, BAL, ARRANGE_VIEW, BalPanel)

/* A new array of BalOutline for the places of a screen and, on the panel, the play area. They are measured from the
 * character cell `origin`. */
GArray *bal_screen_list_outlines(const BalProject *project, const BalScreenArt *art, BalPoint origin);
