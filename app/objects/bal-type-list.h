/* The object types, to choose, add and edit. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TYPE_LIST (bal_type_list_get_type())
G_DECLARE_FINAL_TYPE(BalTypeList, bal_type_list, BAL, TYPE_LIST, BalPanel)
