#include "bal-pieces.h"

#include <string.h>

enum { COLOURS = 16, LEFTMOST = 0x8000 };

static int get_colour(const BalPicture *frame, int x, int y)
{
    if (x >= frame->columns * BAL_CHAR_SIZE || y >= frame->rows * BAL_CHAR_SIZE)
        return 0;
    return bal_picture_get_pixel(frame, x, y);
}

/* Moves the commonest colour of some lines of `square` into `piece`. Returns whether they had any. */
static gboolean lift_colour(guint8 square[][BAL_PIECE_SIZE], int top, int lines, BalSpritePiece *piece)
{
    int counts[COLOURS] = {0};
    int commonest = 0;
    for (int y = top; y < top + lines; y++)
        for (int x = 0; x < BAL_PIECE_SIZE; x++)
            if (square[y][x] && ++counts[square[y][x]] > counts[commonest])
                commonest = square[y][x];

    memset(piece->colours + top, commonest, lines);
    for (int y = top; commonest && y < top + lines; y++)
        for (int x = 0; x < BAL_PIECE_SIZE; x++)
            if (square[y][x] == commonest) {
                piece->lines[y] |= LEFTMOST >> x;
                square[y][x] = 0;
            }
    return commonest != 0;
}

static void cut_square(const BalPicture *frame, BalPoint at, GArray *pieces)
{
    guint8 square[BAL_PIECE_SIZE][BAL_PIECE_SIZE];
    for (int y = 0; y < BAL_PIECE_SIZE; y++)
        for (int x = 0; x < BAL_PIECE_SIZE; x++)
            square[y][x] = get_colour(frame, at.x + x, at.y + y);

    int lines_a_colour = frame->machine->has_sprite_line_colours ? 1 : BAL_PIECE_SIZE;
    for (;;) {
        BalSpritePiece piece = {.at = at};
        gboolean has_pixels = FALSE;
        for (int top = 0; top < BAL_PIECE_SIZE; top += lines_a_colour)
            has_pixels |= lift_colour(square, top, lines_a_colour, &piece);
        if (!has_pixels)
            return;
        g_array_append_val(pieces, piece);
    }
}

GArray *bal_frame_cut(const BalPicture *frame)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(BalSpritePiece));
    for (int y = 0; y < MIN(frame->rows, frame->machine->rows) * BAL_CHAR_SIZE; y += BAL_PIECE_SIZE)
        for (int x = 0; x < MIN(frame->columns, frame->machine->columns) * BAL_CHAR_SIZE; x += BAL_PIECE_SIZE)
            cut_square(frame, (BalPoint){x, y}, pieces);
    return pieces;
}

BalPieceCount bal_sprite_count_pieces(const BalSprite *sprite)
{
    BalPieceCount most = {0};
    for (int number = 0; number < bal_list_length(sprite->frames); number++) {
        g_autoptr(GArray) pieces = bal_frame_cut(bal_list_at(BalFrame, sprite->frames, number)->picture);
        int bands[BAL_MOST_BANDS] = {0};
        for (guint i = 0; i < pieces->len; i++) {
            int band = g_array_index(pieces, BalSpritePiece, i).at.y / BAL_PIECE_SIZE;
            bands[band]++;
            most.bands[band] = MAX(most.bands[band], bands[band]);
            most.on_a_line = MAX(most.on_a_line, bands[band]);
        }
        most.total = MAX(most.total, (int)pieces->len);
    }
    return most;
}
