#include "bal-msx-sprites.h"

enum { LEFTMOST = 0x8000, WHITE = 0xffffff };

/* As in the exported routine, a piece that begins past the right or the bottom of the screen takes no sprite. */
void bal_msx_put_sprite(BalSpriteTable *table, const BalPicture *frame, BalPoint at)
{
    g_autoptr(GArray) pieces = bal_frame_cut(frame);
    BalSpriteTable behind = *table;
    table->count = 0;
    for (guint i = 0; i < pieces->len && table->count < BAL_MOST_PIECES; i++) {
        BalSpritePiece piece = g_array_index(pieces, BalSpritePiece, i);
        piece.at = (BalPoint){at.x + piece.at.x, at.y + piece.at.y};
        if (piece.at.x < frame->machine->columns * BAL_CHAR_SIZE && piece.at.y < frame->machine->lines)
            table->pieces[table->count++] = piece;
    }
    for (int i = 0; i < behind.count && table->count < BAL_MOST_PIECES; i++)
        table->pieces[table->count++] = behind.pieces[i];
}

static void show_line(guint16 bits, int left, guint32 rgb, guint32 *pixels, int width)
{
    for (int x = MAX(left, 0); x < MIN(left + BAL_PIECE_SIZE, width); x++)
        if (bits & LEFTMOST >> (x - left))
            pixels[x] = BAL_OPAQUE | rgb;
}

/* A sprite counts against the limit on all its 16 lines, even where it is transparent. */
void bal_msx_show_sprites(const BalSpriteTable *table, const BalMachine *machine, BalPoint corner, BalLook look,
                          BalImage *image)
{
    for (int y = 0; y < MIN(image->height, machine->lines - corner.y); y++) {
        const BalSpritePiece *shown[BAL_MOST_PIECES];
        int count = 0;
        for (const BalSpritePiece *piece = table->pieces; piece < table->pieces + table->count; piece++)
            if (count < machine->sprites_on_a_line && corner.y + y >= piece->at.y &&
                corner.y + y < piece->at.y + BAL_PIECE_SIZE)
                shown[count++] = piece;
        while (count-- > 0) {
            const BalSpritePiece *piece = shown[count];
            int line = corner.y + y - piece->at.y;
            guint32 rgb = look == BAL_LOOK_PIXELS_ONLY ? WHITE : bal_machine_get_rgb(machine, piece->colours[line]);
            show_line(piece->lines[line], piece->at.x - corner.x, rgb, &image->pixels[y * image->width], image->width);
        }
    }
}
