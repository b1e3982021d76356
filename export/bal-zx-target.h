/* The ZX Spectrum's row in the table of targets. */
#pragma once

#include "bal-plan-private.h"

extern const BalTarget bal_zx_target;

void bal_zx_add_backgrounds(BalPlan *plan, BalUnit *world);

/* The routine that draws what bal_zx_add_backgrounds() wrote; NULL where no background ever shows. */
const BalRoutine *bal_zx_get_background_routine(const BalPlan *plan);

void bal_zx_add_sprites(BalPlan *plan, BalUnit *unit);
void bal_zx_add_collisions(BalPlan *plan, BalUnit *unit);

/* The size of the buffer that holds what a sprite covers. */
int bal_zx_count_saved_bytes(const BalSprite *sprite);
