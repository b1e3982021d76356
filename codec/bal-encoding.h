/* The table of room encodings, which docs/reference/encodings.md describes. */
#pragma once

#include "bal-codec-error.h"
#include "bal-routine.h"

#include <gio/gio.h>

enum {
    BAL_MAX_ENCODINGS = 32,
    BAL_MAX_PIECES = 4,
    BAL_FRAME_TSTATES = 69888,
    BAL_MOST_SCRATCH = 1024,
    BAL_MOST_ROOMS = 4096,
};

/* With no cap, the search still prefers any choice that unpacks every room within this. */
enum { BAL_PATIENCE_TSTATES = 36 * BAL_FRAME_TSTATES };

typedef struct BalEncoding BalEncoding;

/* One room. */
typedef struct {
    const guint8 *cells; /* by rows */
    /* NULL where our unpackers fill a buffer. Where the course's routines draw, says which cells they must draw: they
     * may draw no other. */
    const guint8 *drawn;
    int room;               /* the number of the first room that shows it; -1 where the game has none yet */
    const BalEncoding *pin; /* the one encoding that it may take, or NULL */
} BalGrid;

/* What all the rooms of a game have in common. */
typedef struct {
    int width, height;
    int empty;       /* the number that stands for an empty cell, or -1 */
    int left_out;    /* what the buffer is filled with before a sparse encoding is unpacked */
    int max_tstates; /* for the slowest room; 0 for no cap */
    int free_scratch;
    gboolean is_banked;   /* rooms lie in the 128K's banks */
    gboolean has_own_zx0; /* the game has a routine already, which the source calls bal_own_zx0 */
    gboolean has_old_zx0; /* and that reads format 1 */
} BalShape;

/* An encoding, made ready for one game. Nothing changes it after training, so threads may share it. */
typedef struct {
    const BalEncoding *encoding;
    BalShape shape;
    char *label;         /* the encoding's name as part of a label, and the form of pieces that name none */
    BalSymbols *symbols; /* for the conditions in its Z80 source */
    GByteArray *tables;  /* learned from the whole game, and exported once as bal_tables_LABEL */
    int scratch_bytes;
    gpointer learned; /* whatever else training found, in one block */
} BalCoder;

typedef struct {
    const BalRoutine *routine;
    const char *form; /* NULL for the coder's */
} BalPiece;

struct BalEncoding {
    const char *name;
    gboolean sparse;         /* needs the buffer filled with the left-out tile first */
    gboolean xy;             /* a place is one byte */
    gboolean learns;         /* a room means nothing without what was learned from the whole game */
    gboolean weighs_scratch; /* takes another form where more scratch is free */
    int variant;             /* for encodings that share their functions */

    /* The first is the entry, bal_unpack_LABEL, with DE at the packed room. Encodings that name the same piece share
     * it. */
    BalPiece pieces[BAL_MAX_PIECES];

    /* Optional. Sees every distinct room, and may set the coder's tables, symbols and scratch. */
    void (*train)(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable);

    /* Appends at least one byte, or says why it cannot. */
    gboolean (*encode)(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error);

    /* Does what the Z80 does from the entry to its return, and returns the T-states, less those of looking up parents.
     * It may read one byte past the room. */
    int (*decode)(const BalCoder *coder, const guint8 *stream, guint8 *cells);

    /* Optional. Adds the bits that each cell costs to `bits`. */
    void (*weigh)(const BalCoder *coder, const BalGrid *grid, float *bits);

    /* Optional. The room that is unpacked before this one, and so must have the same encoding; or -1. */
    int (*get_parent)(const guint8 *stream);
};

/* NULL-terminated. */
extern const BalEncoding *const bal_encodings[];

extern const BalEncoding bal_raw_encoding, bal_raw_columns_encoding;
extern const BalEncoding bal_basic_encoding, bal_horizontal_encoding, bal_vertical_encoding, bal_mixed_encoding;
extern const BalEncoding bal_basic_xy_encoding, bal_horizontal_xy_encoding, bal_vertical_xy_encoding;
extern const BalEncoding bal_mixed_xy_encoding, bal_box_encoding, bal_nibbles_encoding;
extern const BalEncoding bal_gaps_encoding, bal_repeats_encoding, bal_patterns_encoding, bal_vertical_patterns_encoding;
extern const BalEncoding bal_mixed_gaps_encoding, bal_mixed_repeats_encoding, bal_mixed_patterns_encoding;
extern const BalEncoding bal_mixed_all_encoding, bal_zx0_encoding;
extern const BalEncoding bal_predicted_encoding, bal_quick_encoding, bal_quick_chained_encoding;
extern const BalEncoding bal_modelled_encoding, bal_chained_encoding;

/* The error lists the names that there are. */
const BalEncoding *bal_encoding_find(const char *name, GError **error);

/* Trains on at least one grid, and keeps none. The caller owns the coder, which is fit only to be released if
 * `cancellable` was cancelled. */
BalCoder *bal_coder_new(const BalEncoding *encoding, const BalShape *shape, const BalGrid *grids, int count,
                        GCancellable *cancellable);
BalCoder *bal_coder_ref(BalCoder *coder);
void bal_coder_unref(BalCoder *coder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalCoder, bal_coder_unref)

/* `grid` has the coder's shape. The caller owns the result. Also gives the T-states of the encoding's own routine,
 * unless `tstates` is NULL. */
GBytes *bal_coder_pack(const BalCoder *coder, const BalGrid *grid, int *tstates, GError **error);

/* The bits that each cell costs, by rows. Where the encoding cannot tell, the cells that it stores share them evenly.
 * NULL where it cannot hold the room. Free with g_free(). */
float *bal_coder_weigh(const BalCoder *coder, const BalGrid *grid);

/* For encoders: refuses a room in which a cell that must be stored is above `highest`. */
gboolean bal_coder_check_tiles(const BalCoder *coder, const BalGrid *grid, int highest, GError **error);

/* What a wait for the slowest room must save to be worth it, where the rooms take `bytes`: 1.5% of them, and at
 * least 15, for each doubling beyond one frame. */
int bal_price_wait(int bytes, int tstates);

static inline int bal_shape_count_cells(const BalShape *shape)
{
    return shape->width * shape->height;
}

static inline gboolean bal_coder_must_store(const BalCoder *coder, const BalGrid *grid, int cell)
{
    return grid->drawn ? grid->drawn[cell] : grid->cells[cell] != coder->shape.left_out;
}

static inline void bal_stream_put(GByteArray *stream, guint8 byte)
{
    g_byte_array_append(stream, &byte, 1);
}
