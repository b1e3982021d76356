/* What the user can do to the tile on show and to its tileset. Each is one undo step, and tells what it did where that
 * cannot be seen. Those that name a tile need the subject to be one. */
#pragma once

#include "bal-editor.h"
#include "bal-store.h"

/* Why the pictures do not fit in video memory, or why tiles are not the patterns of their own numbers; or NULL. */
char *bal_describe_store_trouble(const BalStore *store);

void bal_add_tile(BalEditor *editor);
void bal_insert_tile(BalEditor *editor);
void bal_duplicate_tile(BalEditor *editor);

/* These three are for all the chosen tiles. */
void bal_delete_tile(BalEditor *editor);
void bal_flag_tiles(BalEditor *editor, int bit, gboolean is_set);
void bal_pin_tiles(BalEditor *editor, gboolean is_pinned);

/* Any other chosen tiles keep their places about the subject. */
void bal_move_tile(BalEditor *editor, int target);
void bal_swap_tile(BalEditor *editor, int target);
void bal_merge_tile(BalEditor *editor, int target);

void bal_sort_tiles(BalEditor *editor, int bit);
void bal_remove_unused_tiles(BalEditor *editor);
void bal_remove_duplicate_tiles(BalEditor *editor);
void bal_fit_colour_groups(BalEditor *editor);

void bal_set_tileset_columns(BalEditor *editor, BalId tileset, int columns, guint gesture);
void bal_add_tileset(BalEditor *editor);
void bal_duplicate_tileset(BalEditor *editor);
void bal_delete_tileset(BalEditor *editor);
void bal_unlink_tileset(BalEditor *editor);
