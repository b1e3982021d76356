/* Shows what something points to, by name and picture, and opens the picker to change it. */
#pragma once

#include "bal-picker.h"

#define BAL_TYPE_PICK_BUTTON (bal_pick_button_get_type())
G_DECLARE_FINAL_TYPE(BalPickButton, bal_pick_button, BAL, PICK_BUTTON, BalPanel)

/* Both are given the button's `index`, and may be called after their subject has gone. */
typedef BalPick (*BalPickGetter)(BalEditor *editor, int index);
typedef void (*BalPickSetter)(BalEditor *editor, int index, BalPick pick);

GtkWidget *bal_pick_button_new(const char *title, BalPickGetter get, BalPickSetter set, int index);
