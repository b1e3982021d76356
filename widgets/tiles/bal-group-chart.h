/* The groups of eight patterns that a tileset fills, each behind its two colours. Emits "picked" with the number of
 * the first tile that uses a clicked pattern. */
#pragma once

#include "bal-cairo.h"
#include "bal-store.h"

#define BAL_TYPE_GROUP_CHART (bal_group_chart_get_type())
G_DECLARE_FINAL_TYPE(BalGroupChart, bal_group_chart, BAL, GROUP_CHART, GtkWidget)

/* Borrows `store`, which has groups or is NULL, until the next call. Frames the patterns of one of its pictures. */
void bal_group_chart_show(BalGroupChart *self, const BalStore *store, const BalStored *chosen);
