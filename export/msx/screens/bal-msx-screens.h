/* The MSX's screens and printing. */
#pragma once

#include "msx/bal-msx-target.h"

void bal_msx_add_glyph_drawing(BalPlan *plan, BalUnit *text);
void bal_msx_add_screens(BalPlan *plan, BalUnit *screens);

/* Chooses the temporary memory of both, past all that the work area keeps; and says how much of it is needed. */
void bal_msx_place_scratch(BalPlan *plan);
void bal_msx_use_scratch(BalPlan *plan, int bytes);

/* Appends the routines that find patterns for new cells. The scratch has been placed. */
void bal_msx_add_slots(BalPlan *plan, BalUnit *unit);
