/* A row of choices for each of a machine's colour fields, before any children that it is given. Emits "picked" with
 * the field and its new value. */
#pragma once

#include "bal-picture-edits.h"
#include "bal-wrap-box.h"

#define BAL_TYPE_PEN_BAR (bal_pen_bar_get_type())
G_DECLARE_FINAL_TYPE(BalPenBar, bal_pen_bar, BAL, PEN_BAR, BalWrapBox)

void bal_pen_bar_show(BalPenBar *self, const BalMachine *machine, const BalPen *pen, gboolean has_paper);
