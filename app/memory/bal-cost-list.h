/* Every asset of the game, or of one part of it, as a bar of its bytes. A click opens it. Emits "show-all" when
 * the user asks to leave the part. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_COST_LIST (bal_cost_list_get_type())
G_DECLARE_FINAL_TYPE(BalCostList, bal_cost_list, BAL, COST_LIST, BalPanel)

/* A BalPart, or BAL_EVERY_PART. */
void bal_cost_list_set_part(BalCostList *self, int part);
