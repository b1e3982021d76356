/* The Screens page: titles, panels and other whole pictures. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SCREENS_PAGE (bal_screens_page_get_type())
G_DECLARE_FINAL_TYPE(BalScreensPage, bal_screens_page, BAL, SCREENS_PAGE, BalPanel)
