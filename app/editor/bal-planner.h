/* Keeps an export plan of a document up to date, on another thread. Emits "changed" when a plan, or a failure to make
 * one, arrives, and now and then during a slow search. */
#pragma once

#include "bal-document.h"
#include "bal-plan.h"

#define BAL_TYPE_PLANNER (bal_planner_get_type())
G_DECLARE_FINAL_TYPE(BalPlanner, bal_planner, BAL, PLANNER, GObject)

BalPlanner *bal_planner_new(BalDocument *document);

/* The newest plan, which may be of an earlier version of the project; NULL before the first. */
BalPlan *bal_planner_get_plan(BalPlanner *self);

/* How far a slow search has got; -1 where none is under way. */
int bal_planner_get_percent(BalPlanner *self);

/* Why the last attempt made no plan, or NULL. */
const GError *bal_planner_get_error(BalPlanner *self);
