/* What a game's rooms cost under ever tighter caps on time. Each step is a whole search, so adopting its settings
 * gives exactly its figures. */
#pragma once

#include "bal-budget.h"

typedef struct {
    double max_frames; /* the settings */
    int free_scratch;
    int bytes; /* rooms.asm and counted scratch; 0 before the first step */
    int slowest_tstates;
    const char *encoding; /* that most rooms take */
} BalTradeOff;

BalTradeOff bal_plan_get_trade_off(const BalPlan *plan);

/* Moves on to the next choice that is faster, with the same free scratch. FALSE where there is none. `earlier` is as
 * for bal_plan_new_after(). */
gboolean bal_trade_off_step(BalTradeOff *trade_off, const BalProject *project, const BalPlan *earlier,
                            GCancellable *cancellable);

void bal_trade_off_adopt(const BalTradeOff *trade_off, BalProject *draft);

/* Whether two versions of a project are sure to have the same trade-offs. */
gboolean bal_trade_offs_alike(const BalProject *project, const BalProject *other);
