/* The assets of one simple kind, with the controls that add, duplicate, move and delete them. All that it shows comes
 * from the kind's row in bal-kind.h.
 *
 * "kind" is the row's key. With "compact" it shows thumbnails alone, in a few lines. "extra-button" and "extra-menu"
 * are what a page adds to the header and to the menu. "added" is emitted after the user has added one. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ASSET_LIST (bal_asset_list_get_type())
G_DECLARE_FINAL_TYPE(BalAssetList, bal_asset_list, BAL, ASSET_LIST, BalPanel)
