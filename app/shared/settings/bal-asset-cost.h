/* The bytes of the chosen asset of the kind whose key is the property "kind", and the choice to keep it unpacked. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ASSET_COST (bal_asset_cost_get_type())
G_DECLARE_FINAL_TYPE(BalAssetCost, bal_asset_cost, BAL, ASSET_COST, BalPanel)
