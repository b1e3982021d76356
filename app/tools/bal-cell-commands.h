/* Commands on the selection and the stamp. Where nothing is selected, copying takes the whole room. */
#pragma once

#include "bal-editor.h"

void bal_select_all(BalEditor *editor);
void bal_select_none(BalEditor *editor);
void bal_invert_selection(BalEditor *editor);
void bal_delete_selection(BalEditor *editor);

/* Mirrors the selected cells while a selecting tool is in hand, and otherwise the stamp. */
void bal_mirror_cells(BalEditor *editor, gboolean top_to_bottom);

/* The room as CSV, with -1 for cells that are empty or not selected, so that the text also says where they stood. */
char *bal_copy_cells(BalEditor *editor);

/* Makes the cells of such a text the stamp, or puts them in the room where they stood. Tells the user if it cannot. */
void bal_paste_cells(BalEditor *editor, const char *text, gboolean in_place);

/* The mazes that have been tried in one place, so that the next replaces them. It begins as zeros. */
typedef struct {
    const BalLayout *bare;
    const BalRegion *selection;
    const BalRegion *within; /* the part of it that may be covered */
    const BalProject *basis; /* for which that was found, with the layout bare */
    const BalList *mazes;    /* of BalLayout */
} BalScatterTries;

void bal_scatter_tries_clear(BalScatterTries *tries);

/* Strews the stamp over the selection, or else the room, as bal-scatter.h says. On platforms it also keeps off the
 * trails of bal-trails.h. */
void bal_scatter_stamp(BalEditor *editor, BalScatterTries *tries, int percent, guint32 seed);
