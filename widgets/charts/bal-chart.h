/* Size against time, both on logarithmic scales. Each point is a button; "picked" carries its index. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    double frames, bytes;
    gboolean is_aside; /* belongs to the second, fainter line */
    const char *description;
} BalChartPoint;

#define BAL_TYPE_CHART (bal_chart_get_type())
G_DECLARE_FINAL_TYPE(BalChart, bal_chart, BAL, CHART, GtkWidget)

/* A line's points are in order. `present`, unless NULL, is ringed. */
void bal_chart_show(BalChart *self, const BalChartPoint *points, int count, const BalChartPoint *present);
