/* The bytes as the project's engine stores them. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ENGINE_PANEL (bal_engine_panel_get_type())
G_DECLARE_FINAL_TYPE(BalEnginePanel, bal_engine_panel, BAL, ENGINE_PANEL, BalPanel)
