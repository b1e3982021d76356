/* The ways in which a game draws and stores its rooms, beyond the plainest. docs/reference/techniques.md describes
 * them. */
#pragma once

#include "bal-machine.h"

/* The order of the whole map as one matrix. */
typedef enum { BAL_SCROLLING_NONE, BAL_SCROLLING_BY_ROWS, BAL_SCROLLING_BY_COLUMNS } BalScrolling;

typedef enum { BAL_EXITS_FOUR, BAL_EXITS_TWO, BAL_EXITS_NONE } BalExitCount;

typedef struct {
    gboolean casts_shadows;
    gboolean shares_cells; /* between tiles, where that makes the export smaller */
    BalStage stage;        /* as asked for; see bal_techniques_get_stage() */
    gboolean fades, slides;
    BalScrolling scrolling;

    /* The room table. */
    gboolean in_records;
    BalExitCount exits;
    gboolean with_titles, with_addresses, with_places;

    int banks; /* a bit for each bank that rooms may go to */
} BalTechniques;

static inline BalTechniques bal_techniques_default(const BalMachine *machine)
{
    return (BalTechniques){.with_titles = TRUE, .banks = machine->default_banks};
}

/* The stage that was asked for, or the least that the transitions need. */
static inline BalStage bal_techniques_get_stage(const BalTechniques *techniques)
{
    BalStage needed = techniques->fades ? BAL_STAGE_COLOURS_LAST : BAL_STAGE_SCREEN;
    return MAX(techniques->stage, techniques->slides ? BAL_STAGE_BUFFER : needed);
}

static inline int bal_techniques_count_exits(const BalTechniques *techniques)
{
    return 4 - 2 * (int)techniques->exits;
}
