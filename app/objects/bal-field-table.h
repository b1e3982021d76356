/* The chosen object type's fields, a row for each. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_FIELD_TABLE (bal_field_table_get_type())
G_DECLARE_FINAL_TYPE(BalFieldTable, bal_field_table, BAL, FIELD_TABLE, BalPanel)
