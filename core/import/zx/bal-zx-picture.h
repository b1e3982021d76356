/* What the Spectrum's own graphics formats share. */
#pragma once

#include "bal-tile-sheet.h"

/* A cell is 8 lines and an attribute. */
enum { BAL_ZX_CELL_BYTES = BAL_CHAR_SIZE + 1 };

/* A blank Spectrum picture, whatever the project's machine. */
static inline BalPicture *bal_zx_picture_new(int columns, int rows)
{
    return bal_picture_new_blank(bal_machine_find("zx48", NULL), columns, rows);
}

/* Whether the project holds such a picture byte for byte. */
static inline gboolean bal_zx_keeps_bytes(const BalProject *project)
{
    return g_str_equal(project->machine->video, bal_machine_find("zx48", NULL)->video);
}

static inline void bal_zx_picture_set_cell(BalPicture *picture, int column, int row, const guint8 *cell)
{
    for (int line = 0; line < BAL_CHAR_SIZE; line++)
        picture->bytes[(row * BAL_CHAR_SIZE + line) * picture->columns + column] = cell[line];
    picture->bytes[bal_picture_colours_at(picture, column, row)] = cell[BAL_CHAR_SIZE];
}
