/* Stands for a page or tab until that is first shown, so that the window opens without building them all. */
#pragma once

#include <adwaita.h>

#define BAL_TYPE_LAZY_PAGE (bal_lazy_page_get_type())
G_DECLARE_FINAL_TYPE(BalLazyPage, bal_lazy_page, BAL, LAZY_PAGE, AdwBin)

/* Without showing it. */
void bal_lazy_page_build(BalLazyPage *self);
