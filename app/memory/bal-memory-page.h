/* Where the bytes go, and what can be done about it. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_MEMORY_PAGE (bal_memory_page_get_type())
G_DECLARE_FINAL_TYPE(BalMemoryPage, bal_memory_page, BAL, MEMORY_PAGE, BalPanel)
