/* A picture repeated edge to edge, to show its seams. It flashes as it would on the machine. */
#pragma once

#include "bal-cairo.h"

#define BAL_TYPE_REPEAT_VIEW (bal_repeat_view_get_type())
G_DECLARE_FINAL_TYPE(BalRepeatView, bal_repeat_view, BAL, REPEAT_VIEW, GtkWidget)

void bal_repeat_view_show(BalRepeatView *self, const BalPicture *picture);
