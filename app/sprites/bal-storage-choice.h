/* How the chosen sprite is stored, with the bytes and the time of each way. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_STORAGE_CHOICE (bal_storage_choice_get_type())
G_DECLARE_FINAL_TYPE(BalStorageChoice, bal_storage_choice, BAL, STORAGE_CHOICE, BalPanel)
