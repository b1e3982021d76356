/* Keeps a clash map up to date, in a thread. Emits "changed" when it has a new one. */
#pragma once

#include "bal-clash-map.h"

#include <gio/gio.h>

#define BAL_TYPE_CLASH_MAPPER (bal_clash_mapper_get_type())
G_DECLARE_FINAL_TYPE(BalClashMapper, bal_clash_mapper, BAL, CLASH_MAPPER, GObject)

/* Returns the map for just this, or NULL while it is being made. */
const BalClashMap *bal_clash_mapper_ask(BalClashMapper *self, const BalProject *project, int room,
                                        const BalFigure *figure, gboolean by_cells);
