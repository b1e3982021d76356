/* The exits of every room, a row for each. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_CONNECTION_TABLE (bal_connection_table_get_type())
G_DECLARE_FINAL_TYPE(BalConnectionTable, bal_connection_table, BAL, CONNECTION_TABLE, BalPanel)
