/* What the user can do to the sprite on show. Each is one undo step. All but the first three need there to be one. */
#pragma once

#include "bal-editor.h"
#include "bal-picture-edits.h"

void bal_choose_sprite(BalEditor *editor, BalId sprite);
void bal_choose_frame(BalEditor *editor, int number);

/* The hero that new projects have. The first sprite of a project becomes its hero. */
void bal_add_sample_sprite(BalEditor *editor);

void bal_resize_sprite(BalEditor *editor, int columns, int rows);

/* A new frame follows the one on show, and keeps its colours. */
void bal_add_frame(BalEditor *editor);
void bal_duplicate_frame(BalEditor *editor);
void bal_delete_frame(BalEditor *editor);
void bal_move_frame(BalEditor *editor, int by);

/* `transform` is what was done to the whole picture, or NULL. */
void bal_draw_frame(BalEditor *editor, const BalPicture *picture, const BalTransform *transform, const char *label,
                    guint gesture);
void bal_draw_mask(BalEditor *editor, const BalPicture *mask, const char *label, guint gesture);

void bal_make_masks(BalEditor *editor, gboolean of_all_frames);
void bal_grow_masks(BalEditor *editor, gboolean of_all_frames);

const BalFrame *bal_get_chosen_frame(BalEditor *editor);
BalSprite *bal_edit_chosen_sprite(BalEditor *editor, BalProject *draft);
