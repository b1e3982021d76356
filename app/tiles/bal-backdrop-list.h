/* The pictures that backgrounds repeat, to choose from for drawing. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_BACKDROP_LIST (bal_backdrop_list_get_type())
G_DECLARE_FINAL_TYPE(BalBackdropList, bal_backdrop_list, BAL, BACKDROP_LIST, BalPanel)
