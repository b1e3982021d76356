/* Chooses which cells change so that pictures of SCREEN 1 or 2 take fewer patterns. */
#pragma once

#include "bal-picture.h"

typedef struct BalCellFit BalCellFit;

/* Without `may_merge`, cells only take other colours, and so nothing can be done in SCREEN 2. */
BalCellFit *bal_cell_fit_new(const BalMachine *machine, gboolean may_merge);
void bal_cell_fit_free(BalCellFit *fit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalCellFit, bal_cell_fit_free)

/* Counts a cell, numbered by rows, for the next plan. Cells that look like a fixed one never change. */
void bal_cell_fit_count(BalCellFit *fit, const BalPicture *picture, int cell, gboolean is_fixed);

/* Plans the cheapest way to free a group, or in SCREEN 2 a pattern, and starts the count afresh. FALSE if none. */
gboolean bal_cell_fit_plan(BalCellFit *fit);

/* Makes the plan's change to a cell, if it has one. */
gboolean bal_cell_fit_apply(const BalCellFit *fit, const BalPicture **slot, int cell);

/* Whether a cell differs between two pictures by more than its two colours. */
gboolean bal_cell_is_redrawn(const BalPicture *before, const BalPicture *after, int cell);
gboolean bal_cell_looks_the_same(const BalPicture *before, const BalPicture *after, int cell);
