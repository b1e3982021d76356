#include "bal-layers.h"

enum { INK_SHIFT = 4 };

const BalMachine *bal_machine_for_frames(const BalMachine *machine)
{
    return machine->frames ? machine->frames : machine;
}

BalPicture *bal_picture_lay_ink(const BalPicture *layer, const BalPicture *beneath)
{
    BalPicture *frame = beneath ? bal_value_copy(beneath)
                                : bal_picture_new(bal_machine_for_frames(layer->machine), layer->columns, layer->rows);
    for (int y = 0; y < layer->rows * BAL_CHAR_SIZE; y++)
        for (int x = 0; x < layer->columns * BAL_CHAR_SIZE; x++) {
            int ink = layer->bytes[bal_picture_locate_colours(layer, x, y)] >> INK_SHIFT;
            if (ink && bal_picture_get_pixel(layer, x, y))
                bal_picture_set_pixel(frame, x, y, ink);
        }
    return frame;
}

/* 0 where the part is clear. */
static int find_commonest(const BalPicture *frame, BalRect part)
{
    int counts[BAL_PALETTE_SIZE] = {0};
    int commonest = 0;
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            int colour = bal_picture_get_pixel(frame, x, y);
            if (colour && ++counts[colour] > counts[commonest])
                commonest = colour;
        }
    return commonest;
}

/* Moves the commonest colour of each cell out of `rest`. Blank cells take `usual`. */
static BalPicture *peel(BalPicture *rest, const BalMachine *machine, int usual)
{
    BalPicture *layer = bal_picture_new(machine, rest->columns, rest->rows);
    BalPoint size = bal_machine_get_colour_cell(machine);
    for (int top = 0; top < rest->rows * BAL_CHAR_SIZE; top += size.y)
        for (int left = 0; left < rest->columns * BAL_CHAR_SIZE; left += size.x) {
            int ink = find_commonest(rest, (BalRect){left, top, size.x, size.y});
            layer->bytes[bal_picture_locate_colours(layer, left, top)] =
                (ink ? ink : usual) << INK_SHIFT | machine->default_paper;
            for (int i = 0; ink && i < size.x * size.y; i++)
                if (bal_picture_get_pixel(rest, left + i % size.x, top + i / size.x) == ink) {
                    bal_picture_set_pixel(layer, left + i % size.x, top + i / size.x, 1);
                    bal_picture_set_pixel(rest, left + i % size.x, top + i / size.x, 0);
                }
        }
    return layer;
}

GPtrArray *bal_picture_peel_layers(const BalPicture *frame, const BalMachine *machine)
{
    GPtrArray *layers = g_ptr_array_new_with_free_func(bal_value_release);
    g_autoptr(BalPicture) rest = bal_value_copy(frame);
    BalRect whole = {0, 0, frame->columns * BAL_CHAR_SIZE, frame->rows * BAL_CHAR_SIZE};
    for (int usual; (usual = find_commonest(rest, whole)) || layers->len == 0;)
        g_ptr_array_add(layers, peel(rest, machine, usual ? usual : machine->default_ink));
    return layers;
}

BalPicture *bal_mask_convert(const BalPicture *mask, const BalMachine *machine)
{
    if (mask->machine == machine)
        return bal_value_ref(mask);
    BalPicture *converted = bal_picture_new(machine, mask->columns, mask->rows);
    for (int y = 0; y < mask->rows * BAL_CHAR_SIZE; y++)
        for (int x = 0; x < mask->columns * BAL_CHAR_SIZE; x++)
            bal_picture_set_pixel(converted, x, y, bal_picture_get_pixel(mask, x, y) != 0);
    return converted;
}
