/* The Sprites page: frames and masks to draw, and the clash that they make. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SPRITES_PAGE (bal_sprites_page_get_type())
G_DECLARE_FINAL_TYPE(BalSpritesPage, bal_sprites_page, BAL, SPRITES_PAGE, BalPanel)
