/* A game's distinct rooms, each packed in every encoding that it may take. */
#pragma once

#include "bal-pack-request.h"

typedef struct {
    const BalPackRequest *request;
    BalGrid *grids;
    int *grid_of; /* for each room */
    int count;
} BalLayouts;

/* Rooms share a grid where they have the same cells and the same pin. The result borrows `request`, and is released
 * with bal_layouts_clear(). */
BalLayouts bal_layouts_find(const BalPackRequest *request);
void bal_layouts_clear(BalLayouts *layouts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalLayouts, bal_layouts_clear)

/* One grid in one encoding. */
typedef struct {
    GBytes *stream; /* NULL where the encoding cannot or may not hold the grid */
    int bytes;
    int tstates;        /* of the encoding's own routine */
    int parent;         /* the grid that is unpacked first, or -1 */
    gboolean is_parent; /* and so must take this encoding if the game carries it */
    int links;          /* the grids that are unpacked for it, itself included */
} BalTrial;

/* What a grid may take. */
typedef struct {
    guint8 coders[BAL_MAX_ENCODINGS]; /* those that hold it, by their bytes */
    int count;
    guint32 parent_in; /* a bit for each coder */
} BalRanking;

typedef struct {
    const BalLayouts *layouts;
    BalShape shape;
    GPtrArray *coders;
    BalTrial *table;
    BalRanking *rankings; /* for each grid */
} BalTrials;

/* `earlier`, unless NULL, had another tile left out or other free scratch, and lends the encodings that do not mind.
 * NULL when cancelled. The caller owns the result, which borrows `layouts`. */
BalTrials *bal_trials_new(const BalLayouts *layouts, const BalShape *shape, const BalTrials *earlier,
                          GCancellable *cancellable);
void bal_trials_free(BalTrials *trials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalTrials, bal_trials_free)

/* Fails where some grid has no encoding. */
gboolean bal_trials_check(const BalTrials *trials, GError **error);

static inline BalTrial *bal_trials_at(const BalTrials *trials, int grid, int coder)
{
    return &trials->table[grid * trials->coders->len + coder];
}
