#include "bal-sprite.h"

#include "bal-layers.h"

enum { DEFAULT_STEP = 2, DEFAULT_STEPS_A_FRAME = 4 };

BAL_DEFINE_VALUE(BalFrame, sizeof(BalFrame), sizeof(BalFrame))
BAL_DEFINE_VALUE(BalSprite, offsetof(BalSprite, name), offsetof(BalSprite, mode))

BalPicture *bal_mask_invert(const BalPicture *picture)
{
    BalPicture *mask = bal_picture_new(picture->machine, picture->columns, picture->rows);
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++)
        for (int x = 0; x < picture->columns * BAL_CHAR_SIZE; x++)
            bal_picture_set_pixel(mask, x, y, !bal_picture_get_pixel(picture, x, y));
    return mask;
}

BalFrame *bal_frame_new(BalId id, const BalPicture *picture, const BalPicture *mask)
{
    BalFrame *frame = bal_value_new(BAL_SHAPE(BalFrame), sizeof *frame);
    frame->value.id = id;
    const BalMachine *machine = bal_machine_for_frames(picture->machine);
    frame->picture = machine == picture->machine ? bal_value_ref(picture) : bal_picture_lay_ink(picture, NULL);
    frame->mask = mask ? bal_mask_convert(mask, machine) : bal_mask_invert(frame->picture);
    return frame;
}

BalSprite *bal_sprite_new(BalId id, const char *name)
{
    BalSprite *sprite = bal_value_new(BAL_SHAPE(BalSprite), sizeof *sprite);
    sprite->value.id = id;
    sprite->frames = bal_list_new();
    bal_text_set(&sprite->name, name);
    sprite->mode = BAL_DRAW_MASK;
    sprite->step = DEFAULT_STEP;
    sprite->storage = BAL_STORAGE_ONCE;
    sprite->steps_a_frame = DEFAULT_STEPS_A_FRAME;
    return sprite;
}

BalPoint bal_sprite_get_size(const BalSprite *sprite)
{
    const BalFrame *frame = bal_list_get(sprite->frames, 0);
    return (BalPoint){frame->picture->columns * BAL_CHAR_SIZE, frame->picture->rows * BAL_CHAR_SIZE};
}

BalCycle bal_sprite_get_cycle(const BalSprite *sprite, BalDirection direction)
{
    BalCycle cycle = sprite->cycles[direction];
    int first = MIN(cycle.first, bal_list_length(sprite->frames) - 1);
    int left = bal_list_length(sprite->frames) - first;
    return (BalCycle){first, cycle.count > 0 ? MIN(cycle.count, left) : left};
}

int bal_sprite_choose_frame(const BalSprite *sprite, BalDirection direction, int steps)
{
    BalCycle cycle = bal_sprite_get_cycle(sprite, direction);
    return cycle.first + steps / sprite->steps_a_frame % cycle.count;
}
