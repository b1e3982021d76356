/* The way from one room to the next, step by step: the C twins of bal_fade_to_room and bal_slide_to_room. */
#pragma once

#include "bal-project.h"
#include "bal-screen.h"

typedef struct {
    gboolean fades;         /* else it slides */
    BalDirection direction; /* of the exit that a slide takes */
} BalTransition;

int bal_transition_count_steps(BalTransition transition, const BalPlayArea *area);

/* The screen after `step` steps, from 0. */
BalScreen *bal_transition_show(BalTransition transition, const BalPlayArea *area, const BalScreen *from,
                               const BalScreen *to, int step);
