/* The plan of an export: everything that it will hold. Writers print it and the budget sums it, so the window and the
 * command line cannot disagree. A plan never changes and may be made on any thread. */
#pragma once

#include "bal-memory-regions.h"
#include "bal-project.h"

#include <gio/gio.h>

typedef struct BalPlan BalPlan;

/* Packs the rooms as the project's settings ask. Errors name the room and the cell. The plan keeps a reference to
 * `project`, which must not be a draft that will still change. The caller owns a reference to the plan. */
BalPlan *bal_plan_new(const BalProject *project, GCancellable *cancellable, GError **error);

/* The same, but borrows the packing of `earlier` where the rooms and their settings are as they were. `percent` tells
 * how far the search has got, for another thread to read with g_atomic_int_get(). Either may be NULL. */
BalPlan *bal_plan_new_after(const BalProject *project, const BalPlan *earlier, int *percent, GCancellable *cancellable,
                            GError **error);

BalPlan *bal_plan_ref(BalPlan *plan);
void bal_plan_unref(BalPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPlan, bal_plan_unref)

const BalProject *bal_plan_get_project(const BalPlan *plan);

/* What the user should be told of this export, as translated sentences. NULL-terminated. */
const char *const *bal_plan_get_notes(const BalPlan *plan);

/* The machine's memory as example.asm fills it: main memory and then each bank, by address. Gaps are free. The regions
 * live as long as the plan. */
const BalMemoryRegion *bal_plan_get_regions(const BalPlan *plan, int *count);
