/* Measures one room in every encoding, on another thread, so that the figures follow the brush without slowing it.
 * Emits "changed" when they arrive. */
#pragma once

#include "bal-budget.h"

#define BAL_TYPE_METER (bal_meter_get_type())
G_DECLARE_FINAL_TYPE(BalMeter, bal_meter, BAL, METER, GObject)

BalMeter *bal_meter_new(void);

/* Does nothing without a plan, or while it is busy: ask again after "changed". */
void bal_meter_measure(BalMeter *self, BalPlan *plan, const BalProject *project, const BalRoom *room);

/* The newest BalRoomSize array, which may be of an earlier version of the room; NULL where there is none for it. */
const GArray *bal_meter_get_sizes(BalMeter *self, BalId room);

/* Of those, the encoding that the plan gave the room, or else the smallest; or NULL. */
const BalRoomSize *bal_meter_get_exported(BalMeter *self, BalId room);

/* The bits that each cell costs in that encoding, as floats by rows; or NULL. */
GBytes *bal_meter_get_heat(BalMeter *self, BalId room);
