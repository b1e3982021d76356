#include "bal-zones.h"

BalZones *bal_zones_new(const BalStations *stations, const guint8 *gone, int shunned)
{
    int guard_count = bal_sets_count(stations->moves->guards);
    g_autofree guint8 *is_allowed = g_malloc(guard_count);
    for (int guard = 0; guard < guard_count; guard++)
        is_allowed[guard] = bal_moves_allow(stations->moves, guard, gone);

    BalZones *zones = g_new(BalZones, 1);
    zones->targets = g_new(int, stations->targets->len + 1);
    for (guint link = 0; link < stations->targets->len; link++) {
        int target = g_array_index(stations->targets, int, link);
        const BalStation *station = bal_stations_get(stations, target);
        gboolean is_shunned = shunned != BAL_NO_THING && station->flags & BAL_POSE_ON_KEY &&
                              bal_sets_has(stations->sets, station->things, shunned);
        zones->targets[link] = is_allowed[g_array_index(stations->guards, int, link)] && !is_shunned ? target : -1;
    }
    const BalGraph graph = {(int)stations->all->len, (gconstpointer)stations->ranges->data, zones->targets};
    zones->parts = bal_graph_find_parts(&graph);
    zones->starts = g_new0(int, zones->parts.count + 1);
    for (int i = 0; i < graph.count; i++)
        zones->starts[zones->parts.of_node[zones->parts.members[i]] + 1] = i + 1;
    return zones;
}

void bal_zones_free(BalZones *zones)
{
    bal_graph_parts_clear(&zones->parts);
    g_free(zones->starts);
    g_free(zones->targets);
    g_free(zones);
}
