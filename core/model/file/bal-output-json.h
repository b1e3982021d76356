/* A BalOutput's options are keys of the project file's "export". Those at their defaults are left out. The engines'
 * are kept unchecked: bal_export_load_project() holds them to their rows. */
#pragma once

#include "bal-json.h"
#include "bal-output.h"

gboolean bal_take_output(json_t *settings, BalOutput *draft, GError **error);

/* Returns `settings`. */
json_t *bal_add_output_to_json(const BalOutput *output, json_t *settings);
