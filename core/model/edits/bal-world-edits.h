/* Edits of several rooms at once. `rooms` holds the BalId of each, once. On failure the draft is as it
 * was. */
#pragma once

#include "bal-project.h"

/* Rooms that stand in the way take the places that are left. Fails at the edge of the grid. */
gboolean bal_project_shift_rooms(BalProject *draft, const GArray *rooms, BalPoint offset, GError **error);

/* How far away a copy of the rooms finds free places: the nearest for one room, and to the right for more. */
BalPoint bal_project_find_offset_for_copy(const BalProject *project, const GArray *rooms);

/* Appends copies, `offset` away, and returns their ids in the same order; or NULL where their places are not free.
 * Exits, doors, references and shared layouts within the group hold among the copies, and its outer exits follow the
 * grid. */
GArray *bal_project_copy_rooms(BalProject *draft, const GArray *rooms, BalPoint offset, gboolean shares_layouts,
                               GError **error);

gboolean bal_project_remove_rooms(BalProject *draft, const GArray *rooms, GError **error);

/* A row or a column of the world grid. */
typedef struct {
    gboolean is_row;
    int at;
} BalWorldLine;

/* The rooms from that line on move down, or right, by one. */
gboolean bal_project_insert_line(BalProject *draft, BalWorldLine line, GError **error);

/* Its rooms are removed, and those beyond it close the gap. */
gboolean bal_project_remove_line(BalProject *draft, BalWorldLine line, GError **error);
