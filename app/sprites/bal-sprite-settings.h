/* The chosen sprite's name and size, and how it is drawn and erased. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SPRITE_SETTINGS (bal_sprite_settings_get_type())
G_DECLARE_FINAL_TYPE(BalSpriteSettings, bal_sprite_settings, BAL, SPRITE_SETTINGS, BalPanel)

/* What a BalFormSpec needs to show the chosen sprite. */
gconstpointer bal_sprite_form_get(BalEditor *editor, int index);
gpointer bal_sprite_form_edit(BalEditor *editor, BalProject *draft, int index);
