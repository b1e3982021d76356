/* Writing a project into the text of an AGD game. */
#pragma once

#include "bal-agd-game.h"
#include "bal-engine.h"

/* By the kinds in bal-agd-game.h. */
extern const BalPartKind bal_agd_parts[];

gboolean bal_agd_write(BalWriting *writing, GError **error);
