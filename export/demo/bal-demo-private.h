/* The steps of bal_demo_new(). */
#pragma once

#include "bal-demo.h"

/* The files of the rules, in the order in which they are assembled. The last has no name. */
typedef struct {
    const char *name, *purpose;
    const BalRoutine *code;
} BalDemoRules;
extern const BalDemoRules bal_demo_rules[];

/* The project with a hero, and with only the objects that the demo can show. Unless `keeps_assets`, it has only the
 * sprites, screens and texts that are shown. */
BalProject *bal_demo_adapt_project(const BalProject *project, gboolean keeps_assets, GPtrArray *notes, GError **error);

/* `project` is the adapted one, whose rooms, unlike the plan's, do not have objects among their tiles. */
BalSymbols *bal_demo_make_symbols(const BalProject *project);
void bal_demo_add_constants(BalUnit *unit, const BalProject *project);
void bal_demo_add_tables(BalDemo *demo, const BalProject *project);

/* The property bits that any tile or cell has. */
guint8 bal_project_sum_properties(const BalProject *project);

/* Keeps only the screens that the demo shows, and of the texts the first for each of their places. */
void bal_demo_drop_unshown(BalProject *draft);

void bal_demo_add_screens(BalDemo *demo);

/* Of the map of a room's properties. */
int bal_demo_count_map_bytes(const BalProject *project);

/* Whether any room has an object with a role from `first` to `last`. */
gboolean bal_project_has_role(const BalProject *project, BalRole first, BalRole last);

/* A unit that gives the buffers and the variables their addresses, from `ram`. */
BalUnit *bal_demo_add_layout(BalDemo *demo, int ram);
