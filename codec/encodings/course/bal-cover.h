/* The cheapest way to cover a room with horizontal and vertical runs. */
#pragma once

#include <glib.h>

typedef struct {
    int width, height;
    const guint8 *needed; /* the cells that some run must cover */
    gboolean may_bridge;  /* runs may cover the others too */
    int run_overhead;     /* a run costs this and its cells; having no horizontal run costs this too */
} BalCoverProblem;

/* Sets, for every cell, whether a run in each direction covers it. */
void bal_cover_solve(const BalCoverProblem *problem, guint8 *across, guint8 *downwards);
