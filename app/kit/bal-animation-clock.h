/* The time by which animated tiles move in the editor. */
#pragma once

#include "bal-panel.h"

/* For a panel's update. Returns the step at which to draw `cells`, and has the panel updated again when one of them
 * next changes. It is 0, and nothing is timed, where none is animated or the desktop asks for no animations. */
int bal_animation_clock_read(gpointer panel, const BalLayout *cells, const BalTileset *tileset);
int bal_animation_clock_read_room(gpointer panel, const BalProject *project, const BalRoom *room);
