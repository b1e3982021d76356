/* The errors of every layer that knows projects. A message names the file, the place and the cause. */
#pragma once

#include <glib.h>

#define BAL_ERROR (bal_error_quark())

typedef enum {
    BAL_ERROR_INVALID, /* damaged or impossible input */
    BAL_ERROR_LIMIT,   /* past one of the product's limits */
    BAL_ERROR_NEWER,   /* written by a later Baldosa */
    BAL_ERROR_DISK,    /* a file cannot be read or written */
    BAL_ERROR_CHANGED, /* something else has changed a file */
} BalError;

GQuark bal_error_quark(void);

/* `return bal_fail(...)` sets a BAL_ERROR and returns FALSE. A macro, so that analysers see the FALSE. */
#define bal_fail(error, code, ...) (g_set_error((error), BAL_ERROR, (code), __VA_ARGS__), FALSE)
