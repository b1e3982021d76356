/* A minimum cut. Each cell has two nodes. A horizontal run covers the cell when its first node falls on the source's
 * side, and a vertical run when its second falls on the sink's. Every cost is then an edge that the cut crosses. */
#include "bal-cover.h"

#include "bal-flow.h"

#include <string.h>

enum { SOURCE, SINK, EDGES_PER_CELL = 5, UNCUTTABLE = 1000 };

static int across_node(int cell)
{
    return 2 + 2 * cell;
}

static int downwards_node(int cell)
{
    return 3 + 2 * cell;
}

static gboolean may_cover(const BalCoverProblem *problem, int cell)
{
    return problem->may_bridge || problem->needed[cell];
}

static void add_cell(BalFlow *flow, const BalCoverProblem *problem, int cell)
{
    int overhead = problem->run_overhead;
    gboolean may_join_left = cell % problem->width > 0 && may_cover(problem, cell - 1);
    gboolean may_join_above = cell >= problem->width && may_cover(problem, cell - problem->width);

    bal_flow_add_edge(flow, across_node(cell), SINK, may_join_left ? 1 : 1 + overhead);
    if (may_join_left)
        bal_flow_add_edge(flow, across_node(cell), across_node(cell - 1), overhead);
    bal_flow_add_edge(flow, SOURCE, downwards_node(cell), may_join_above ? 1 : 1 + overhead);
    if (may_join_above)
        bal_flow_add_edge(flow, downwards_node(cell - problem->width), downwards_node(cell), overhead);
    if (problem->needed[cell])
        bal_flow_add_edge(flow, downwards_node(cell), across_node(cell), UNCUTTABLE);
}

/* Of all the minimum cuts, this one has the most horizontal cells. */
static void read_cut(const BalFlow *flow, const BalCoverProblem *problem, guint8 *across, guint8 *downwards)
{
    for (int cell = 0; cell < problem->width * problem->height; cell++) {
        across[cell] = may_cover(problem, cell) && !bal_flow_reaches_sink(flow, across_node(cell));
        downwards[cell] = may_cover(problem, cell) && bal_flow_reaches_sink(flow, downwards_node(cell));
    }
}

/* Every best cover is wholly vertical, and so pays for an empty first run. A cover that is dearer by less than
 * that is better. What it costs to make a cell horizontal is the flow that its node can still send to the sink. */
static void try_one_horizontal_run(const BalFlow *solved, const BalCoverProblem *problem, guint8 *across,
                                   guint8 *downwards)
{
    int to_beat = problem->run_overhead;
    for (int cell = 0; cell < problem->width * problem->height && to_beat > 1; cell++) {
        if (!problem->needed[cell])
            continue;
        g_autoptr(BalFlow) flow = bal_flow_copy(solved);
        bal_flow_add_edge(flow, SOURCE, across_node(cell), to_beat);
        int extra = bal_flow_maximise(flow, SOURCE, SINK);
        if (extra < to_beat) {
            to_beat = extra;
            read_cut(flow, problem, across, downwards);
        }
    }
}

void bal_cover_solve(const BalCoverProblem *problem, guint8 *across, guint8 *downwards)
{
    int count = problem->width * problem->height;
    g_autoptr(BalFlow) flow = bal_flow_new(across_node(count), EDGES_PER_CELL * count + 1);
    for (int cell = 0; cell < count; cell++)
        if (may_cover(problem, cell))
            add_cell(flow, problem, cell);

    bal_flow_maximise(flow, SOURCE, SINK);
    read_cut(flow, problem, across, downwards);
    if (!memchr(across, TRUE, count))
        try_one_horizontal_run(flow, problem, across, downwards);
}
