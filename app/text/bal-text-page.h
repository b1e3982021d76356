/* The Text page: the project's texts, or its fonts. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TEXT_PAGE (bal_text_page_get_type())
G_DECLARE_FINAL_TYPE(BalTextPage, bal_text_page, BAL, TEXT_PAGE, BalPanel)
