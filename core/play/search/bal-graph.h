/* Directed graphs, and their strongly connected parts. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 first, count;
} BalEdgeRange;

typedef struct {
    int count;                  /* of nodes */
    const BalEdgeRange *ranges; /* each node's share of `targets` */
    const int *targets;         /* a negative one is no edge */
} BalGraph;

typedef struct {
    int count;
    int *of_node; /* an edge never leads to a higher part */
    int *members; /* all the nodes, by rising parts */
} BalGraphParts;

/* Within a part, every node leads to every other. */
BalGraphParts bal_graph_find_parts(const BalGraph *graph);
void bal_graph_parts_clear(BalGraphParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalGraphParts, bal_graph_parts_clear)
