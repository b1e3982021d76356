/* Objects that are instances of a template: what the map does not say of them, the template's file does. */
#pragma once

#include "bal-tiled.h"

/* Fills in an instance from its template. `templates` keeps those that the map at `holder` has named so far. */
GHashTable *bal_tiled_templates_new(void);
gboolean bal_tiled_apply_template(BalTiled *tiled, const char *holder, GHashTable *templates, BalTiledObject *object,
                                  GError **error);
