/* A figure and the scenery just around it, enlarged. */
#pragma once

#include "bal-cairo.h"

#define BAL_TYPE_CLASH_SAMPLE (bal_clash_sample_get_type())
G_DECLARE_FINAL_TYPE(BalClashSample, bal_clash_sample, BAL, CLASH_SAMPLE, GtkWidget)

/* `box` is the figure's, in pixels of the screen. `clashes` are outlined, unless that is NULL. */
void bal_clash_sample_show(BalClashSample *self, const BalScreen *screen, BalRect box, GArray *clashes);
