/* What the user can do to an asset, whatever its kind. */
#pragma once

#include "bal-editor.h"

/* The one that its page shows, if any. Valid until the next edit. */
BalAsset bal_get_chosen_asset(BalEditor *editor, const BalKind *kind);

/* Both do nothing where the project has no such asset. Opening one also turns to its page. */
void bal_choose_asset(BalEditor *editor, BalId id);
void bal_open_asset(BalEditor *editor, BalId id);

/* For simple kinds. Each is one undo step. All but the first act on the chosen asset, and do nothing without one. */
void bal_add_asset(BalEditor *editor, const BalKind *kind);
void bal_duplicate_asset(BalEditor *editor, const BalKind *kind);
void bal_delete_asset(BalEditor *editor, const BalKind *kind);
void bal_move_asset(BalEditor *editor, const BalKind *kind, int by);
