/* Bytes in use by part, against a limit. Past the limit the bar is rescaled, and red marks the limit and underlines
 * the excess. Emits "picked" with the index of a part that is clicked. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    guint32 rgb;
    int bytes;
} BalMemoryPart;

#define BAL_TYPE_MEMORY_BAR (bal_memory_bar_get_type())
G_DECLARE_FINAL_TYPE(BalMemoryBar, bal_memory_bar, BAL, MEMORY_BAR, GtkWidget)

/* The titles must outlive the bar. */
void bal_memory_bar_show(BalMemoryBar *self, const BalMemoryPart *parts, int count, int limit);
