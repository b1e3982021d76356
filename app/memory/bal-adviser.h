/* Measures the advice for a plan on another thread, a piece at a time, and emits "changed" after each. */
#pragma once

#include "bal-advice.h"

#define BAL_TYPE_ADVISER (bal_adviser_get_type())
G_DECLARE_FINAL_TYPE(BalAdviser, bal_adviser, BAL, ADVISER, GObject)

BalAdviser *bal_adviser_new(void);

/* Starts again for a new plan. NULL stops the work and forgets its results. */
void bal_adviser_follow(BalAdviser *self, BalPlan *plan);

/* The project that the advice is for, or NULL. */
const BalProject *bal_adviser_get_project(BalAdviser *self);

/* Each BalAdvice so far, the largest saving first. The array is a new one for each plan, and only grows. */
GPtrArray *bal_adviser_get_advice(BalAdviser *self);
gboolean bal_adviser_is_busy(BalAdviser *self);

/* What Pack Everything saves or would save, which may be negative. FALSE while that is not known. */
gboolean bal_adviser_get_packing_saving(BalAdviser *self, int *saved);
