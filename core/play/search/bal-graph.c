/* Tarjan's method, with a stack of our own, since a path may be millions of nodes long. */
#include "bal-graph.h"

typedef struct {
    int node;
    guint32 edges_done : 31;
    guint32 is_root : 1;
} Visit;

typedef struct {
    BalGraphParts parts;
    int placed;  /* members so far */
    int waiting; /* nodes that have been left and have no part yet; they are stacked at the end of the members */
    int total;
} Search;

/* While the search runs, a node has 0 until it is seen, then the earliest turn that it leads back to, and at last its
 * part, counted down from the highest int so as to be later than any turn. */
static void leave(Search *search, Visit visit)
{
    int *marks = search->parts.of_node;
    int *members = search->parts.members;
    if (!visit.is_root) {
        members[search->total - ++search->waiting] = visit.node;
        return;
    }
    int part = G_MAXINT - search->parts.count++;
    while (search->waiting > 0 && marks[members[search->total - search->waiting]] >= marks[visit.node]) {
        int member = members[search->total - search->waiting--];
        marks[member] = part;
        members[search->placed++] = member;
    }
    marks[visit.node] = part;
    members[search->placed++] = visit.node;
}

BalGraphParts bal_graph_find_parts(const BalGraph *graph)
{
    Search search = {.parts = {0, g_new0(int, graph->count), g_new(int, graph->count)}, .total = graph->count};
    int *marks = search.parts.of_node;
    g_autofree Visit *path = g_new(Visit, graph->count);
    int turn = 0;
    for (int first = 0; first < graph->count; first++) {
        if (marks[first])
            continue;
        marks[first] = ++turn;
        path[0] = (Visit){first, 0, TRUE};
        for (int depth = 0; depth >= 0;) {
            Visit *visit = &path[depth];
            BalEdgeRange range = graph->ranges[visit->node];
            if (visit->edges_done == range.count) {
                leave(&search, path[depth--]);
                continue;
            }
            int target = graph->targets[range.first + visit->edges_done];
            if (target >= 0 && !marks[target]) {
                marks[target] = ++turn;
                path[++depth] = (Visit){target, 0, TRUE};
                continue;
            }
            if (target >= 0 && marks[target] < marks[visit->node]) {
                marks[visit->node] = marks[target];
                visit->is_root = FALSE;
            }
            visit->edges_done++;
        }
    }
    for (int node = 0; node < graph->count; node++)
        marks[node] = G_MAXINT - marks[node];
    return search.parts;
}

void bal_graph_parts_clear(BalGraphParts *parts)
{
    g_clear_pointer(&parts->of_node, g_free);
    g_clear_pointer(&parts->members, g_free);
}
