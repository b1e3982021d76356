#include "bal-picture.h"

#include <string.h>

BAL_DEFINE_VALUE(BalPicture, offsetof(BalPicture, machine), offsetof(BalPicture, machine))

BalPicture *bal_picture_new(const BalMachine *machine, int columns, int rows)
{
    g_return_val_if_fail(columns >= 0 && rows >= 0, NULL);
    gsize char_bytes = machine->bits_per_pixel * BAL_CHAR_SIZE + machine->colour_bytes_per_char;
    BalPicture *picture = bal_value_new(BAL_SHAPE(BalPicture), sizeof *picture + char_bytes * columns * rows);
    picture->machine = machine;
    picture->columns = columns;
    picture->rows = rows;
    return picture;
}

BalPicture *bal_picture_crop(const BalPicture *picture, BalRect part)
{
    g_assert(part.x >= 0 && part.x + part.width <= picture->columns);
    g_assert(part.y >= 0 && part.y + part.height <= picture->rows);

    const BalMachine *machine = picture->machine;
    BalPicture *crop = bal_picture_new(machine, part.width, part.height);
    int from_line = bal_picture_line_bytes(picture);
    int to_line = bal_picture_line_bytes(crop);
    const guint8 *corner = picture->bytes + part.y * BAL_CHAR_SIZE * from_line + part.x * machine->bits_per_pixel;

    for (int y = 0; y < part.height * BAL_CHAR_SIZE; y++)
        memcpy(crop->bytes + y * to_line, corner + y * from_line, to_line);
    for (int row = 0; row < part.height; row++)
        memcpy(crop->bytes + bal_picture_colours_at(crop, 0, row),
               picture->bytes + bal_picture_colours_at(picture, part.x, part.y + row),
               part.width * machine->colour_bytes_per_char);
    return crop;
}

typedef struct {
    int offset, shift, mask;
} PixelPlace;

static PixelPlace locate(const BalPicture *picture, int x, int y)
{
    int bits = picture->machine->bits_per_pixel;
    return (PixelPlace){y * bal_picture_line_bytes(picture) + x * bits / 8, 8 - bits - x * bits % 8, (1 << bits) - 1};
}

int bal_picture_get_pixel(const BalPicture *picture, int x, int y)
{
    PixelPlace place = locate(picture, x, y);
    return picture->bytes[place.offset] >> place.shift & place.mask;
}

void bal_picture_set_pixel(BalPicture *picture, int x, int y, int pixel)
{
    PixelPlace place = locate(picture, x, y);
    picture->bytes[place.offset] &= ~(place.mask << place.shift);
    picture->bytes[place.offset] |= (pixel & place.mask) << place.shift;
}
