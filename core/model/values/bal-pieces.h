/* Frames as hardware sprites, on machines that have them. A piece is one sprite of the MSX's VDP: 16x16 pixels, in one
 * colour or, where pixels have their own colours, in one for each line. */
#pragma once

#include "bal-sprite.h"

enum { BAL_PIECE_SIZE = 16, BAL_MOST_PIECES = 32 /* on the screen */, BAL_MOST_BANDS = 16 };

typedef struct {
    BalPoint at;
    guint16 lines[BAL_PIECE_SIZE];  /* the leftmost pixel in the highest bit */
    guint8 colours[BAL_PIECE_SIZE]; /* of each line */
} BalSpritePiece;

/* A BalSpritePiece for each colour of each square of the frame, by rows, the commonest colour first. Only ink is cut,
 * and colour 0 is transparent. */
GArray *bal_frame_cut(const BalPicture *frame);

/* The most pieces that any frame of a sprite takes. */
typedef struct {
    int total;
    int on_a_line;
    int bands[BAL_MOST_BANDS]; /* in each 16 lines from its top */
} BalPieceCount;

BalPieceCount bal_sprite_count_pieces(const BalSprite *sprite);
