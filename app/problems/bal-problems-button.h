/* Counts the project's problems while it is edited, and lists them. A row leads to its place. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_PROBLEMS_BUTTON (bal_problems_button_get_type())
G_DECLARE_FINAL_TYPE(BalProblemsButton, bal_problems_button, BAL, PROBLEMS_BUTTON, BalPanel)
