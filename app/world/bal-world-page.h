/* The page on which rooms are arranged and connected. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_WORLD_PAGE (bal_world_page_get_type())
G_DECLARE_FINAL_TYPE(BalWorldPage, bal_world_page, BAL, WORLD_PAGE, BalPanel)
