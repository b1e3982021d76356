/* Pixels and colours as the machine stores them: a tile, a background or a sprite's frame. */
#pragma once

#include "bal-geometry.h"
#include "bal-machine.h"
#include "bal-value.h"

typedef struct {
    BalValue value;
    const BalMachine *machine;
    int columns, rows;
    /* The pixel lines from the top, leftmost pixel in the highest bits; then each cell's colour bytes, by rows. */
    guint8 bytes[];
} BalPicture;

BAL_DECLARE_VALUE(BalPicture)

/* All zeros. */
BalPicture *bal_picture_new(const BalMachine *machine, int columns, int rows);

/* A copy of `part`, in character cells, which lies inside `picture`. */
BalPicture *bal_picture_crop(const BalPicture *picture, BalRect part);

static inline int bal_picture_line_bytes(const BalPicture *picture)
{
    return picture->columns * picture->machine->bits_per_pixel;
}

/* Also the offset of the colours in `bytes`. */
static inline int bal_picture_pixel_bytes(const BalPicture *picture)
{
    return bal_picture_line_bytes(picture) * picture->rows * BAL_CHAR_SIZE;
}

static inline int bal_picture_colour_bytes(const BalPicture *picture)
{
    return picture->columns * picture->rows * picture->machine->colour_bytes_per_char;
}

static inline int bal_picture_all_bytes(const BalPicture *picture)
{
    return bal_picture_pixel_bytes(picture) + bal_picture_colour_bytes(picture);
}

/* The offset in `bytes` of one cell's colours. */
static inline int bal_picture_colours_at(const BalPicture *picture, int column, int row)
{
    int cell = row * picture->columns + column;
    return bal_picture_pixel_bytes(picture) + cell * picture->machine->colour_bytes_per_char;
}

/* The offset in `bytes` of the colours of one pixel, unless the pixel is its own colour. */
static inline int bal_picture_locate_colours(const BalPicture *picture, int x, int y)
{
    return bal_picture_colours_at(picture, x / BAL_CHAR_SIZE, y / BAL_CHAR_SIZE) +
           y % BAL_CHAR_SIZE * picture->machine->colour_bytes_per_char / BAL_CHAR_SIZE;
}

/* How many lines of pixels share one colour byte; a character cell's where there are no such bytes. */
static inline int bal_picture_count_colour_lines(const BalPicture *picture)
{
    return BAL_CHAR_SIZE / MAX(picture->machine->colour_bytes_per_char, 1);
}

int bal_picture_get_pixel(const BalPicture *picture, int x, int y);
void bal_picture_set_pixel(BalPicture *picture, int x, int y, int pixel);
