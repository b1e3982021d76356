/* The steps of bal_demo_new(). */
#pragma once

#include "bal-demo.h"

/* The project with a hero, with only the objects that the demo can show, and with only the sprites that they use. */
BalProject *bal_demo_adapt_project(const BalProject *project, GPtrArray *notes, GError **error);

/* `project` is the adapted one, which unlike the plan's still has its objects. */
void bal_demo_add_tables(BalDemo *demo, const BalProject *project);

/* The property bits that any tile or cell has. */
guint8 bal_project_sum_properties(const BalProject *project);

/* Keeps only the screens that the demo shows, and of the texts the first for each of their places. */
void bal_demo_drop_unshown(BalProject *draft);

void bal_demo_add_screens(BalDemo *demo);
