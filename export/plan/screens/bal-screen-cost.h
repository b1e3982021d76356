/* How a plan holds its screens. */
#pragma once

typedef struct BalPlan BalPlan;

typedef struct {
    const char *form; /* NULL where the game does not hold the screen */
    int tstates;      /* to show it */
} BalScreenCost;

/* `number` is that of a screen of the plan's project. */
BalScreenCost bal_plan_get_screen_cost(const BalPlan *plan, int number);
