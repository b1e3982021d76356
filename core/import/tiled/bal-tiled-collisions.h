/* A layer whose tiles are not shown, but mark what the cells beneath them do. */
#pragma once

#include "bal-tiled.h"

/* Gives each tile the properties that most of its cells are marked with, and the other cells their own. The draft has
 * its rooms, which were cut from `bounds`. */
gboolean bal_tiled_apply_collisions(BalTiled *tiled, BalImported *imported, BalRect bounds, GError **error);
