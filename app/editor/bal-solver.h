/* Keeps the search for a way through a document up to date, on another thread, and finds ways on request. Emits
 * "changed" when a solution arrives, and "way-found" when the search for a way ends, with whether there is one. */
#pragma once

#include "bal-document.h"
#include "bal-solution.h"

#define BAL_TYPE_SOLVER (bal_solver_get_type())
G_DECLARE_FINAL_TYPE(BalSolver, bal_solver, BAL, SOLVER, GObject)

BalSolver *bal_solver_new(BalDocument *document);

/* The newest solution, which may be of an earlier version of the project; NULL before the first. */
BalSolution *bal_solver_get_solution(BalSolver *self);

/* Whether that solution holds for the project as it stands. */
gboolean bal_solver_is_current(BalSolver *self);

/* Seeks the way to a pixel of a room, or for NULL takes the way to the goal. The solution must be current, and an edit
 * calls the search off. */
void bal_solver_seek_way(BalSolver *self, const BalSpot *pixel);
gboolean bal_solver_is_seeking(BalSolver *self);

/* The keys of the way that was last found, once; or NULL. The caller owns them. */
GByteArray *bal_solver_take_way(BalSolver *self);
