#include "bal-stamping.h"

#include "bal-dots.h"

void bal_imprint_clear(BalImprint *imprint)
{
    bal_value_take(&imprint->picture, NULL);
    bal_value_take(&imprint->mask, NULL);
}

void bal_imprint_take_tile(BalImprint *imprint, const BalTile *tile)
{
    bal_value_set(&imprint->picture, tile->picture);
    bal_value_take(&imprint->mask, NULL);
    imprint->with_colours = TRUE;
}

void bal_imprint_take_frame(BalImprint *imprint, const BalSprite *sprite, int frame)
{
    const BalFrame *own = bal_list_at(BalFrame, sprite->frames, frame);
    gboolean is_hardware = bal_video_for(own->picture->machine)->put_sprite != NULL;
    bal_value_set(&imprint->picture, own->picture);
    bal_value_take(&imprint->mask, sprite->mode == BAL_DRAW_MASK && !is_hardware ? bal_value_ref(own->mask)
                                                                                 : bal_mask_invert(own->picture));
    imprint->with_colours = sprite->with_colours || is_hardware;
}

static int wrap(int number, int size)
{
    return number - bal_floor_divide(number, size) * size;
}

static void stamp_cell(BalPicture *picture, const BalImprint *imprint, BalPoint corner, BalRect part, BalRect cell)
{
    BalRect source = bal_picture_get_rect(imprint->picture);
    BalDot dots[BAL_MOST_DOTS];
    BalPoint from = {0};
    int covered = 0;
    for (int i = 0; i < cell.width * cell.height; i++) {
        BalPoint at = {cell.x + i % cell.width, cell.y + i / cell.width};
        from = (BalPoint){wrap(at.x - corner.x, source.width), wrap(at.y - corner.y, source.height)};
        dots[i] = bal_picture_get_dot(picture, at.x, at.y);
        if (!bal_rect_contains(part, at) || (imprint->mask && bal_picture_get_pixel(imprint->mask, from.x, from.y)))
            continue;
        dots[i] = bal_picture_get_dot(imprint->picture, from.x, from.y);
        bal_picture_set_pixel(picture, at.x, at.y, bal_picture_get_pixel(imprint->picture, from.x, from.y));
        covered++;
    }
    if (covered == 0 || !imprint->with_colours)
        return;

    /* Cell for cell the byte itself is copied, since it holds more than the look, such as FLASH. */
    if (covered == cell.width * cell.height && corner.x % cell.width == 0 && corner.y % cell.height == 0 &&
        !bal_machine_has_direct_colour(picture->machine))
        picture->bytes[bal_picture_locate_colours(picture, cell.x, cell.y)] =
            imprint->picture->bytes[bal_picture_locate_colours(imprint->picture, from.x, from.y)];
    else
        bal_picture_fit_cell(picture, (BalPoint){cell.x, cell.y}, dots, FALSE);
}

void bal_picture_stamp(BalPicture *picture, const BalImprint *imprint, BalPoint corner, BalRect part)
{
    BalPoint size = bal_machine_get_colour_cell(picture->machine);
    part = bal_rect_intersect(part, bal_picture_get_rect(picture));
    for (int y = part.y - part.y % size.y; y < part.y + part.height; y += size.y)
        for (int x = part.x - part.x % size.x; x < part.x + part.width; x += size.x)
            stamp_cell(picture, imprint, corner, part, (BalRect){x, y, size.x, size.y});
}
