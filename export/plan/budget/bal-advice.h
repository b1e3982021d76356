/* Changes that make a game smaller. Each is measured by planning the changed project, so its saving is exact while it
 * is the only one that is applied. None changes what the game shows, unless it has `alike_tiles`. */
#pragma once

#include "bal-plan.h"

typedef struct {
    const char *key;     /* the same for all advice of one sort */
    char *title;         /* translated, as are the next two. It also names the undo step */
    char *remark;        /* what the saving costs, or what to make sure of first */
    const char *verb;    /* for its button */
    BalProject *changed; /* the project with the advice taken */
    GArray *alike_tiles; /* of BalAlikeTiles, which the user must see first; or NULL */
    int saved;           /* of the budget's total; 0 until it is measured */
} BalAdvice;

void bal_advice_free(BalAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalAdvice, bal_advice_free)

/* A new array of every BalAdvice that might save something, unmeasured, the quickest to measure first. */
GPtrArray *bal_project_suggest(const BalProject *project);

/* Sets `saved` to the bytes by which a change to the plan's project lowers its total, which may be negative. FALSE
 * where the changed project cannot be exported. It takes a whole search if the rooms have changed. */
gboolean bal_plan_measure_change(const BalPlan *plan, const BalProject *changed, int *saved, GCancellable *cancellable);

/* Takes measured advice into a list that has the largest saving first, or frees it if it saves nothing. */
void bal_advice_rank(GPtrArray *list, BalAdvice *advice);

/* All three at once: a new array of the BalAdvice that saves something. */
GPtrArray *bal_plan_find_advice(const BalPlan *plan);
