/* Maximum flow, by Dinic's method. */
#pragma once

#include <glib.h>

typedef struct BalFlow BalFlow;

/* Nodes are numbered from 0, and no more than `most_edges` may be added. The caller owns a new flow, and a copy. */
BalFlow *bal_flow_new(int node_count, int most_edges);
BalFlow *bal_flow_copy(const BalFlow *flow);
void bal_flow_free(BalFlow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalFlow, bal_flow_free)

void bal_flow_add_edge(BalFlow *flow, int from, int to, int capacity);

/* Sends all that still fits, and returns how much that was. */
int bal_flow_maximise(BalFlow *flow, int source, int sink);

/* After bal_flow_maximise(): the nodes for which this holds are the smallest sink side of a minimum cut. */
gboolean bal_flow_reaches_sink(const BalFlow *flow, int node);
