/* The chosen text: its words, and how the machine prints them. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_MESSAGE_VIEW (bal_message_view_get_type())
G_DECLARE_FINAL_TYPE(BalMessageView, bal_message_view, BAL, MESSAGE_VIEW, BalPanel)
