/* Chooses what an exported object's record holds, and shows where each part then lies. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_RECORD_PANEL (bal_record_panel_get_type())
G_DECLARE_FINAL_TYPE(BalRecordPanel, bal_record_panel, BAL, RECORD_PANEL, BalPanel)
