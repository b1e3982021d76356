/* Notes are translated sentences for the user, in a GPtrArray that frees them. */
#pragma once

#include <glib.h>

/* Its `pdata` is always a GStrv. */
static inline GPtrArray *bal_notes_new(void)
{
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

#define bal_add_note(notes, ...) g_ptr_array_add((notes), g_strdup_printf(__VA_ARGS__))

static inline void bal_add_notes(GPtrArray *notes, const char *const *more)
{
    for (; *more; more++)
        g_ptr_array_add(notes, g_strdup(*more));
}
