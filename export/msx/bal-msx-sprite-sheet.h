/* The MSX's sprites.asm. */
#pragma once

#include "bal-plan-private.h"

void bal_msx_add_sprites(BalPlan *plan, BalUnit *unit);
