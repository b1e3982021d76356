#include "bal-placeholder.h"

#include "bal-video.h"

enum { DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5, DIGIT_STEP = DIGIT_WIDTH + 1 };

/* In octal, so that each figure is a line of three pixels, from the top. */
static const guint16 digits[] = {075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717};

static void fill(BalPicture *picture, int left, int top, int width, int height)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            bal_picture_set_pixel(picture, x, y, 1);
}

static void draw_digit(BalPicture *picture, int digit, int left, int top, int scale)
{
    const int pixels = DIGIT_WIDTH * DIGIT_HEIGHT;
    for (int i = 0; i < pixels; i++)
        if (digits[digit] >> (pixels - 1 - i) & 1)
            fill(picture, left + i % DIGIT_WIDTH * scale, top + i / DIGIT_WIDTH * scale, scale, scale);
}

static void draw_number(BalPicture *picture, int size, int number)
{
    int length = 1 + (number >= 10) + (number >= 100);
    gboolean is_small = size == BAL_CHAR_SIZE;
    if (is_small) {
        /* Only two digits fit, so a bar above them stands for each hundred. */
        length = MIN(length, 2);
        for (int hundred = 0; hundred < number / 100; hundred++)
            fill(picture, hundred * DIGIT_STEP, 0, DIGIT_WIDTH, 1);
    }

    int scale = size / (MAX(length, 2) * DIGIT_STEP);
    int left = (size - (length * DIGIT_STEP - 1) * scale) / 2;
    int top = (size - DIGIT_HEIGHT * scale + 1) / 2;
    for (int place = length - 1; place >= 0; place--, number /= 10)
        draw_digit(picture, number % 10, left + place * DIGIT_STEP * scale, top, scale);
}

/* By luma, in which red, green and blue weigh 3, 6 and 1 tenths. */
static gboolean is_light(guint32 rgb)
{
    enum { MOST_DARK_LUMA = 110 };
    return (rgb >> 16 & 0xff) * 3 + (rgb >> 8 & 0xff) * 6 + (rgb & 0xff) > MOST_DARK_LUMA * 10;
}

BalPicture *bal_placeholder_new(const BalMachine *machine, int tile_size, int number)
{
    const BalVideo *video = bal_video_for(machine);
    BalPicture *picture = bal_picture_new(machine, tile_size / BAL_CHAR_SIZE, tile_size / BAL_CHAR_SIZE);
    draw_number(picture, tile_size, number);

    /* A colour for each number lets the shape of a room show from afar. */
    int paper = number % machine->colour_count;
    video->set_colours(
        picture, is_light(bal_machine_get_rgb(machine, paper)) ? machine->default_paper : machine->default_ink, paper);
    return picture;
}

gboolean bal_is_placeholder(const BalPicture *picture, int number)
{
    g_autoptr(BalPicture) placeholder = bal_placeholder_new(picture->machine, picture->columns * BAL_CHAR_SIZE, number);
    return bal_value_equal(picture, placeholder);
}
