#pragma once

#include <glib.h>

/* The launcher of the self-contained archive points these variables at its own libraries, so no other program may
 * inherit them. The caller frees them. */
static inline GStrv bal_list_own_variables(void)
{
    const char *names = g_getenv("BALDOSA_VARIABLES");
    return g_strsplit(names ? names : "", " ", -1);
}
