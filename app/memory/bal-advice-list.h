/* The savings that an adviser has measured, each with a button that applies it. */
#pragma once

#include "bal-adviser.h"
#include "bal-panel.h"

#define BAL_TYPE_ADVICE_LIST (bal_advice_list_get_type())
G_DECLARE_FINAL_TYPE(BalAdviceList, bal_advice_list, BAL, ADVICE_LIST, BalPanel)

void bal_advice_list_show(BalAdviceList *self, BalAdviser *adviser);
