/* What the command line and the window know of an output format. */
#pragma once

#include "bal-output.h"

typedef struct {
    const char *name;          /* as in --format */
    const char *title;         /* to be translated */
    const char *const *videos; /* of the machines that it serves, NULL-terminated; NULL for all */
    BalUses uses;              /* the settings that can bear on it */
} BalFormatInfo;
