#include "bal-msx-snap.h"

#include "bal-msx-video.h"

#include <string.h>

enum { COLOURS = 16 };

/* What lies outside the image, or is transparent, is paper. */
static int find_colour(const BalImage *image, const BalMachine *machine, int x, int y)
{
    guint32 pixel = x < image->width && y < image->height ? image->pixels[y * image->width + x] : 0;
    return pixel >> 31 ? bal_machine_find_colour(machine, pixel) : machine->default_paper;
}

static int find_commonest(const int counts[COLOURS], int besides)
{
    int commonest = besides == 0;
    for (int colour = 0; colour < COLOURS; colour++)
        if (colour != besides && counts[colour] > counts[commonest])
            commonest = colour;
    return commonest;
}

/* Returns whether any pixel had to take another colour. */
static gboolean snap_pair(const BalImage *image, BalPicture *picture, BalRect part)
{
    const BalMachine *machine = picture->machine;
    int colours[BAL_CHAR_SIZE * BAL_CHAR_SIZE] = {0};
    int counts[COLOURS] = {0};
    for (int i = 0; i < part.width * part.height; i++)
        counts[colours[i] = find_colour(image, machine, part.x + i % part.width, part.y + i / part.width)]++;

    int first = find_commonest(counts, -1);
    int second = counts[find_commonest(counts, first)] ? find_commonest(counts, first) : machine->default_ink;
    int paper = second == machine->default_paper ? second : first;
    int ink = first + second - paper;
    picture->bytes[bal_picture_locate_colours(picture, part.x, part.y)] = ink << BAL_MSX_INK_SHIFT | paper;

    gboolean has_changed = FALSE;
    for (int i = 0; i < part.width * part.height; i++) {
        guint32 rgb = bal_machine_get_rgb(machine, colours[i]);
        bal_picture_set_pixel(picture, part.x + i % part.width, part.y + i / part.width,
                              bal_rgb_distance(rgb, bal_machine_get_rgb(machine, ink)) <
                                  bal_rgb_distance(rgb, bal_machine_get_rgb(machine, paper)));
        has_changed |= colours[i] != ink && colours[i] != paper;
    }
    return has_changed;
}

void bal_msx_snap_pairs(const BalImage *image, BalPicture *picture, GArray *changed)
{
    int lines = BAL_CHAR_SIZE / picture->machine->colour_bytes_per_char;
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        BalPoint cell = {i % picture->columns, i / picture->columns};
        gboolean has_changed = FALSE;
        for (int y = 0; y < BAL_CHAR_SIZE; y += lines)
            has_changed |= snap_pair(
                image, picture, (BalRect){cell.x * BAL_CHAR_SIZE, cell.y * BAL_CHAR_SIZE + y, BAL_CHAR_SIZE, lines});
        if (has_changed)
            g_array_append_val(changed, cell);
    }
}

void bal_msx_snap_direct(const BalImage *image, BalPicture *picture, GArray *changed)
{
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++)
        for (int x = 0; x < picture->columns * BAL_CHAR_SIZE; x++)
            bal_picture_set_pixel(picture, x, y, find_colour(image, picture->machine, x, y));
}

void bal_msx_keep_choices(BalPicture *picture, const BalPicture *previous)
{
    g_autoptr(BalImage) now = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    g_autoptr(BalImage) before = bal_picture_to_image(previous, BAL_LOOK_NORMAL);
    if (now->width == before->width && now->height == before->height &&
        memcmp(now->pixels, before->pixels, sizeof *now->pixels * now->width * now->height) == 0)
        memcpy(picture->bytes, previous->bytes, bal_picture_pixel_bytes(picture) + bal_picture_colour_bytes(picture));
}
