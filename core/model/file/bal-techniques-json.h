/* The techniques in the project file, which leaves out the plainest. */
#pragma once

#include "bal-json.h"
#include "bal-project.h"

gboolean bal_take_techniques(json_t *root, BalProject *project, GError **error);
void bal_add_techniques_to_json(const BalProject *project, json_t *root);

/* The number of a bank that the machine's rooms can go to. */
gboolean bal_bank_from_json(json_t *json, const BalMachine *machine, int *bank, GError **error);
