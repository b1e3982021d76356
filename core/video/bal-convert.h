/* Moving pictures and projects to another machine, or to another palette of the same one. */
#pragma once

#include "bal-project.h"
#include "bal-video.h"

/* Between machines with the same video the bytes stay. Otherwise colours become the nearest, and ink stays ink where it
 * can. A figure's paper stays clear, as a sprite's must. Appends to `changed`, which may be NULL, a BalPoint for each
 * character cell that lost a colour. */
BalPicture *bal_picture_convert(const BalPicture *picture, const BalMachine *machine, gboolean is_figure,
                                GArray *changed);

/* The play area must fit the new screen. With another machine, banks begin as its usual ones and pins to them go. */
BalProject *bal_project_convert(const BalProject *project, const BalMachine *machine);
