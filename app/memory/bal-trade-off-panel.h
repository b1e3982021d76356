/* The chart of size against the slowest room. It searches for its points only while it is on show. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TRADE_OFF_PANEL (bal_trade_off_panel_get_type())
G_DECLARE_FINAL_TYPE(BalTradeOffPanel, bal_trade_off_panel, BAL, TRADE_OFF_PANEL, BalPanel)
