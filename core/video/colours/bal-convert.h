/* Moving pictures and projects to another machine, or to another palette of the same one. The caller owns all that
 * is returned. */
#pragma once

#include "bal-picture-edits.h"
#include "bal-project.h"

/* Between machines with the same video the bytes stay. Otherwise colours follow bal_colour_map_new(), and ink stays ink
 * where it can. A figure becomes a picture of bal_machine_for_frames(), and its paper stays clear. Appends to
 * `changed`, which may be NULL, a BalPoint for each character cell that lost a colour to the machine's rule. */
BalPicture *bal_picture_convert(const BalPicture *picture, const BalMachine *machine, gboolean is_figure,
                                GArray *changed);

BalClip *bal_clip_convert(const BalClip *clip, const BalMachine *machine, gboolean is_figure);

/* On a lower screen the play area moves up, rooms that are still too tall lose their emptiest outer rows, and
 * pictures their last. With another machine, banks begin as its usual ones, pins to them go, and so do the techniques
 * that it lacks. */
BalProject *bal_project_convert(const BalProject *project, const BalMachine *machine);

/* How many rows of tiles that takes from the top of each room. */
int bal_project_find_cut_rows(const BalProject *project, const BalMachine *machine);
