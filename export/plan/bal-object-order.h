/* What an exported object's record holds, and in what order. docs/reference/z80.md lists the names. The caller frees
 * the texts that are returned. */
#pragma once

#include "bal-project.h"

/* Whether every name in a list such as "type, x, y, fields" means something in this project. "" is the automatic order.
 */
gboolean bal_object_order_check(const BalProject *project, const char *order, GError **error);

/* For each part that an order may hold, its name and then what it is in the user's words; ending in NULL. */
char **bal_object_order_describe_parts(const BalProject *project);

/* The order that "" stands for: just what this project's objects use. */
char *bal_object_order_suggest(const BalProject *project);

gboolean bal_project_has_objects(const BalProject *project);
