/* Stretches of memory as a column to scale, each joined to a line that gives its address, name and size. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    int address, size;
    guint32 rgb;
    gboolean is_free;  /* it has no colour */
    gboolean overlaps; /* another */
} BalStretch;

/* There is at least one stretch, and they are in order of address. Those that pass `end` are marked. */
GtkWidget *bal_address_map_new(const BalStretch *stretches, int count, int end);
