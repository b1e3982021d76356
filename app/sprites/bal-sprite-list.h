/* The project's sprites, in the order in which they are exported. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SPRITE_LIST (bal_sprite_list_get_type())
G_DECLARE_FINAL_TYPE(BalSpriteList, bal_sprite_list, BAL, SPRITE_LIST, BalPanel)
