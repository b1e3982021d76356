/* What an exported object's record holds, and in what order. docs/z80.md lists the names. The caller frees
 * the texts that are returned. */
#pragma once

#include "bal-project.h"

/* Whether every name in a list such as "type, x, y, fields" means something in this project. "" is the automatic order.
 */
gboolean bal_object_order_check(const BalProject *project, const char *order, GError **error);

/* The names that an order may hold besides those of fields, between commas. */
char *bal_object_order_list_names(const BalProject *project);

/* The order that "" stands for: just what this project's objects use. */
char *bal_object_order_suggest(const BalProject *project);

gboolean bal_project_has_objects(const BalProject *project);
