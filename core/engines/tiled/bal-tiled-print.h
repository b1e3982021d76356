/* New parts of a map as Tiled would write them. */
#pragma once

#include "bal-json.h"

/* As it stands between an attribute's quotes, or as JSON. */
char *bal_tiled_print_value(const json_t *value, gboolean is_json);

/* An item of the list of that name. `margin` is the line's end and the indentation that come before it. */
char *bal_tiled_print_item(const char *list, const json_t *item, gboolean is_json, const char *margin);
