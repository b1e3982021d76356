/* The current room's size in every encoding, smallest first. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SIZE_LIST (bal_size_list_get_type())
G_DECLARE_FINAL_TYPE(BalSizeList, bal_size_list, BAL, SIZE_LIST, BalPanel)
