/* Changes to a file that keep all its other bytes. */
#pragma once

#include <glib.h>

typedef struct BalSplices BalSplices;

BalSplices *bal_splices_new(GBytes *original);
void bal_splices_free(BalSplices *splices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSplices, bal_splices_free)

/* Puts a copy of `text` in place of the original's bytes from `start` up to `end`. Splices may come in any order, and
 * those at one place keep theirs. Where two overlap, the bytes of both go, and both texts are kept. */
void bal_splice(BalSplices *splices, gsize start, gsize end, const char *text);

GBytes *bal_splices_apply(BalSplices *splices);
