/* Shows the names that a field of the chosen type offers, and lets the user write them. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_CHOICES_BUTTON (bal_choices_button_get_type())
G_DECLARE_FINAL_TYPE(BalChoicesButton, bal_choices_button, BAL, CHOICES_BUTTON, BalPanel)

/* `index` is the field's place in its type. */
GtkWidget *bal_choices_button_new(int index);
