#include "bal-flow.h"

enum { NONE = -1 };

/* Arcs come in pairs: arc ^ 1 runs the other way. */
typedef struct {
    int to, next;
    int spare; /* capacity */
} Arc;

typedef struct {
    int first_arc;
    int untried_arc;
    int distance; /* to the sink, or NONE */
} Node;

struct BalFlow {
    Node *nodes;
    Arc *arcs;
    int node_count, arc_count, most_arcs;
};

BalFlow *bal_flow_new(int node_count, int most_edges)
{
    BalFlow *flow = g_new(BalFlow, 1);
    *flow = (BalFlow){g_new(Node, node_count), g_new(Arc, 2 * most_edges), node_count, 0, 2 * most_edges};
    for (int node = 0; node < node_count; node++)
        flow->nodes[node] = (Node){NONE, NONE, NONE};
    return flow;
}

BalFlow *bal_flow_copy(const BalFlow *flow)
{
    BalFlow *copy = g_memdup2(flow, sizeof *flow);
    copy->nodes = g_memdup2(flow->nodes, flow->node_count * sizeof(Node));
    copy->arcs = g_memdup2(flow->arcs, flow->most_arcs * sizeof(Arc));
    return copy;
}

void bal_flow_free(BalFlow *flow)
{
    g_free(flow->nodes);
    g_free(flow->arcs);
    g_free(flow);
}

static void add_arc(BalFlow *flow, int from, int to, int spare)
{
    g_assert(flow->arc_count < flow->most_arcs);
    flow->arcs[flow->arc_count] = (Arc){to, flow->nodes[from].first_arc, spare};
    flow->nodes[from].first_arc = flow->arc_count++;
}

void bal_flow_add_edge(BalFlow *flow, int from, int to, int capacity)
{
    add_arc(flow, from, to, capacity);
    add_arc(flow, to, from, 0);
}

static void measure_distances(BalFlow *flow, int sink, int *queue)
{
    for (Node *node = flow->nodes; node < flow->nodes + flow->node_count; node++)
        *node = (Node){node->first_arc, node->first_arc, NONE};
    flow->nodes[sink].distance = 0;
    queue[0] = sink;

    for (int head = 0, tail = 1; head < tail; head++) {
        const Node *closer = &flow->nodes[queue[head]];
        for (int arc = closer->first_arc; arc != NONE; arc = flow->arcs[arc].next) {
            Node *further = &flow->nodes[flow->arcs[arc].to];
            if (further->distance == NONE && flow->arcs[arc ^ 1].spare > 0) {
                further->distance = closer->distance + 1;
                queue[tail++] = flow->arcs[arc].to;
            }
        }
    }
}

/* Sends up to `most` along shortest paths. */
static int push(BalFlow *flow, Node *node, int most)
{
    if (node->distance == 0)
        return most;
    int sent = 0;
    for (; node->untried_arc != NONE; node->untried_arc = flow->arcs[node->untried_arc].next) {
        Arc *arc = &flow->arcs[node->untried_arc];
        if (arc->spare == 0 || flow->nodes[arc->to].distance != node->distance - 1)
            continue;
        int amount = push(flow, &flow->nodes[arc->to], MIN(most - sent, arc->spare));
        arc->spare -= amount;
        flow->arcs[node->untried_arc ^ 1].spare += amount;
        sent += amount;
        if (sent == most)
            break;
    }
    return sent;
}

int bal_flow_maximise(BalFlow *flow, int source, int sink)
{
    g_autofree int *queue = g_new(int, flow->node_count);
    int total = 0;
    for (;;) {
        measure_distances(flow, sink, queue);
        if (!bal_flow_reaches_sink(flow, source))
            return total;
        total += push(flow, &flow->nodes[source], G_MAXINT);
    }
}

gboolean bal_flow_reaches_sink(const BalFlow *flow, int node)
{
    return flow->nodes[node].distance != NONE;
}
