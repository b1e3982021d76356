/* What the encodings that leave one tile out have in common: places, and runs of tiles. */
#pragma once

#include "bal-encoding.h"

enum { BAL_SPARSE_TURN = 254, BAL_SPARSE_END = 255 };

typedef enum { BAL_ACROSS, BAL_DOWNWARDS } BalAxis;

/* Refuses a room that is too large for the encoding's places, or has a tile above `highest`. */
gboolean bal_sparse_check(const BalCoder *coder, const BalGrid *grid, int highest, GError **error);

/* What a run costs besides its tiles. */
int bal_sparse_run_overhead(const BalCoder *coder);

/* Whether a run may cross left-out cells by spelling their tile. */
gboolean bal_sparse_may_bridge(const BalCoder *coder, const BalGrid *grid, int highest);

void bal_sparse_put_place(const BalCoder *coder, int cell, GByteArray *stream);

/* Writes each unbroken line of `covered` cells as a run, ordered by first cell. */
void bal_sparse_put_runs(const BalCoder *coder, const BalGrid *grid, const guint8 *covered, BalAxis axis,
                         GByteArray *stream);

/* The Z80's registers and clock, as a C decoder follows them. */
typedef struct {
    const BalCoder *coder;
    const guint8 *next;
    int cell;
    int tstates;
} BalRunReader;

/* The twin of a call to bal_unpack_locate. FALSE at the end of the room. */
gboolean bal_sparse_locate(BalRunReader *reader);

/* The twin of bal_unpack_horizontal and bal_unpack_vertical. */
void bal_sparse_read_runs(BalRunReader *reader, BalAxis axis, guint8 *cells);

/* The twin of bal-sparse-blank.asm. */
int bal_sparse_blank_tstates(const BalShape *shape);
