#include "bal-memory-regions.h"

static gboolean continues(const BalMemoryRegion *region, const BalMemoryRegion *last)
{
    return region->kind == last->kind && region->bank == last->bank && region->address == last->address + last->size &&
           g_str_equal(region->title, last->title);
}

void bal_memory_regions_add(GArray *regions, BalMemoryRegion region)
{
    g_return_if_fail(region.title && region.size >= 0);
    BalMemoryRegion *last = regions->len ? &g_array_index(regions, BalMemoryRegion, regions->len - 1) : NULL;
    if (last && continues(&region, last))
        last->size += region.size;
    else if (region.size)
        g_array_append_val(regions, region);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const BalMemoryRegion *first = a;
    const BalMemoryRegion *second = b;
    return first->bank != second->bank ? first->bank - second->bank : first->address - second->address;
}

void bal_memory_regions_settle(GArray *regions)
{
    g_array_sort(regions, compare_places);
    BalMemoryRegion *furthest = NULL; /* of this bank so far, the one that ends last */
    for (guint i = 0; i < regions->len; i++) {
        BalMemoryRegion *region = &g_array_index(regions, BalMemoryRegion, i);
        int end = furthest && furthest->bank == region->bank ? furthest->address + furthest->size : 0;
        if (furthest && region->address < end)
            region->overlaps = furthest->overlaps = TRUE;
        if (region->address + region->size > end)
            furthest = region;
    }
}
