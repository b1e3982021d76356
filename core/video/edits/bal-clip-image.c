#include "bal-clip-image.h"

#include "bal-dots.h"

enum { BLACK_RGB = 0x000000, WHITE_RGB = 0xffffff };

BalImage *bal_clip_to_image(const BalClip *clip, BalClipUse use)
{
    BalImage *image = bal_image_new(clip->width, clip->height);
    for (int i = 0; i < clip->width * clip->height; i++) {
        BalDot dot = bal_dot_new(clip->machine, clip->dots[i].pixel, clip->dots[i].colours);
        guint32 rgb = bal_machine_get_rgb(clip->machine, bal_dot_get_colour(dot));
        if (use == BAL_CLIP_SHAPE)
            rgb = dot.is_ink ? WHITE_RGB : BLACK_RGB;
        gboolean is_hole = use == BAL_CLIP_FIGURE && !dot.is_ink &&
                           (bal_machine_has_direct_colour(clip->machine) || (rgb & WHITE_RGB) == BLACK_RGB);
        image->pixels[i] = is_hole || clip->dots[i].is_clear ? 0 : BAL_OPAQUE | rgb;
    }
    return image;
}

static gboolean is_hole(const BalImage *image, int x, int y)
{
    return x >= image->width || y >= image->height || !bal_pixel_shows(image->pixels[y * image->width + x]);
}

static gboolean is_light(guint32 pixel)
{
    return MAX(MAX(pixel >> 16 & 0xff, pixel >> 8 & 0xff), pixel & 0xff) >= 0x80;
}

/* A shape is what is not transparent; or else it is light on dark, unless it is dark in a light surround. */
static void trace_shape(const BalImage *image, BalPicture *picture)
{
    int holes = 0;
    int dark = 0;
    int light_edge = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            gboolean light = is_light(image->pixels[y * image->width + x]);
            holes += is_hole(image, x, y);
            dark += !light;
            if (x == 0 || y == 0 || x == image->width - 1 || y == image->height - 1)
                light_edge += light ? 1 : -3;
        }
    gboolean ink_is_dark = dark > 0 && light_edge > 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            bal_picture_set_pixel(picture, x, y,
                                  holes ? !is_hole(image, x, y)
                                        : is_light(image->pixels[y * image->width + x]) != ink_is_dark);
}

/* The whole cells of the target that a picture of that size is to cover, and blank beyond it. */
static BalPicture *new_covered(const BalClipTarget *target, int width, int height)
{
    BalPicture *covered = bal_picture_new_blank(target->picture->machine, bal_divide_up(width, BAL_CHAR_SIZE),
                                                bal_divide_up(height, BAL_CHAR_SIZE));
    g_autoptr(BalClip) whole = bal_clip_new(target->picture, bal_picture_get_rect(target->picture));
    bal_picture_paste(covered, whole, (BalPoint){-target->corner.x, -target->corner.y});
    return covered;
}

/* Returns how many cells cannot show `image` over `covered`, or over its paper alone. */
static int snap_over(const BalImage *image, const BalPicture *covered, gboolean with_ink, BalPicture *picture)
{
    BalRect whole = bal_picture_get_rect(covered);
    g_autoptr(BalImage) filled = bal_image_new(whole.width, whole.height);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++) {
            BalDot dot = bal_picture_get_dot(covered, x, y);
            guint32 beneath =
                bal_machine_get_rgb(covered->machine, with_ink ? bal_dot_get_colour(dot) : dot.pair.paper);
            filled->pixels[y * whole.width + x] =
                BAL_OPAQUE | (is_hole(image, x, y) ? beneath : image->pixels[y * image->width + x]);
        }
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    bal_video_for(covered->machine)->snap(filled, picture, changed);
    return (int)changed->len;
}

/* Only its ink is sure to show, so a cell's paper must be what is transparent, or else the paper that it had. */
static void ink_figure_cell(BalPicture *picture, const BalImage *image, const BalPicture *covered, BalRect cell)
{
    int inked = 0;
    int inked_holes = 0;
    for (int y = cell.y; y < cell.y + cell.height; y++)
        for (int x = cell.x; x < cell.x + cell.width; x++) {
            int pixel = bal_picture_get_pixel(picture, x, y);
            inked += pixel;
            inked_holes += is_hole(image, x, y) ? 2 * pixel - 1 : 0;
        }
    BalPen had = bal_pen_from_picture(covered, (BalPoint){cell.x, cell.y});
    BalPen has = bal_pen_from_picture(picture, (BalPoint){cell.x, cell.y});
    int paper = had.values[BAL_FIELD_PAPER];
    if (inked_holes > 0 || (inked_holes == 0 && has.values[BAL_FIELD_PAPER] != paper &&
                            (inked == 0 || has.values[BAL_FIELD_INK] == paper))) {
        bal_picture_swap_ink_and_paper(picture, cell);
        BalPen behind = bal_pen_new();
        behind.values[BAL_FIELD_PAPER] = paper;
        bal_picture_colour(picture, cell, &behind);
    }
}

static void ink_figure(BalPicture *picture, const BalImage *image, const BalPicture *covered)
{
    BalRect whole = bal_picture_get_rect(picture);
    gboolean is_direct = bal_machine_has_direct_colour(picture->machine);
    BalPoint step = is_direct ? (BalPoint){1, 1} : bal_machine_get_colour_cell(picture->machine);
    for (int y = 0; y < whole.height; y += step.y)
        for (int x = 0; x < whole.width; x += step.x)
            if (!is_direct)
                ink_figure_cell(picture, image, covered, (BalRect){x, y, step.x, step.y});
            else if (is_hole(image, x, y))
                bal_picture_set_pixel(picture, x, y, 0);
}

static BalClip *cut_holes(BalClip *clip, const BalImage *image, gboolean erases)
{
    for (int y = 0; y < clip->height; y++)
        for (int x = 0; x < clip->width; x++)
            clip->dots[y * clip->width + x].is_clear =
                erases ? x >= image->width || y >= image->height : is_hole(image, x, y);
    return clip;
}

BalClip *bal_clip_from_image(const BalImage *image, const BalClipTarget *target, int *recoloured)
{
    const BalMachine *machine = target->picture->machine;
    BalRect own = {0, 0, image->width, image->height};
    g_autoptr(BalPicture) covered = new_covered(target, image->width, image->height);
    g_autoptr(BalPicture) picture = bal_picture_new(machine, covered->columns, covered->rows);
    *recoloured = 0;
    if (target->use == BAL_CLIP_SHAPE) {
        trace_shape(image, picture);
        BalClip *shape = bal_clip_new(picture, own);
        shape->has_colours = FALSE;
        return cut_holes(shape, image, target->erases);
    }

    /* The clip may be moved, so the ink that is beneath it now must not sway its own colours. */
    *recoloured = snap_over(image, covered, FALSE, picture);
    if (!target->erases) {
        g_autoptr(BalPicture) together = bal_value_copy(picture);
        *recoloured = snap_over(image, covered, TRUE, together);
    }
    bal_video_for(machine)->keep_choices(picture, covered);
    if (target->use == BAL_CLIP_FIGURE)
        ink_figure(picture, image, covered);
    gboolean colours_go_anywhere = bal_machine_has_direct_colour(machine) || bal_machine_has_line_colours(machine);
    return cut_holes(bal_clip_new(picture, colours_go_anywhere ? own : bal_picture_get_rect(picture)), image,
                     target->erases);
}

BalImage *bal_clip_preview(const BalClip *clip, const BalClipTarget *target)
{
    g_autoptr(BalPicture) covered = new_covered(target, clip->width, clip->height);
    bal_picture_paste_look(covered, clip, (BalPoint){0, 0}, target->use == BAL_CLIP_FIGURE);
    g_autoptr(BalClip) result = bal_clip_new(covered, (BalRect){0, 0, clip->width, clip->height});
    return bal_clip_to_image(result, target->use);
}
