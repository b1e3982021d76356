/* The page on which objects are placed, and the hero is walked among them. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_OBJECTS_PAGE (bal_objects_page_get_type())
G_DECLARE_FINAL_TYPE(BalObjectsPage, bal_objects_page, BAL, OBJECTS_PAGE, BalPanel)
