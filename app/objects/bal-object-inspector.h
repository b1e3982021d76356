/* The chosen object: its place, its motion, and its type's fields. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_OBJECT_INSPECTOR (bal_object_inspector_get_type())
G_DECLARE_FINAL_TYPE(BalObjectInspector, bal_object_inspector, BAL, OBJECT_INSPECTOR, BalPanel)
