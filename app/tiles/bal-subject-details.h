/* The name of the tile or backdrop that is being drawn, its properties or its size, and where it is used. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SUBJECT_DETAILS (bal_subject_details_get_type())
G_DECLARE_FINAL_TYPE(BalSubjectDetails, bal_subject_details, BAL, SUBJECT_DETAILS, BalPanel)
