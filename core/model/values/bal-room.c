#include "bal-room.h"

BAL_DEFINE_VALUE(BalLayout, offsetof(BalLayout, width), offsetof(BalLayout, width))
BAL_DEFINE_VALUE(BalRoom, offsetof(BalRoom, title), offsetof(BalRoom, layout))

BalLayout *bal_layout_new(BalId id, int width, int height)
{
    BalLayout *layout = bal_value_new(BAL_SHAPE(BalLayout), sizeof *layout + sizeof(BalCell) * width * height);
    layout->value.id = id;
    layout->width = width;
    layout->height = height;
    for (int i = 0; i < width * height; i++)
        layout->cells[i] = BAL_CELL_EMPTY;
    return layout;
}

BalRoom *bal_room_new(BalId id)
{
    BalRoom *room = bal_value_new(BAL_SHAPE(BalRoom), sizeof *room);
    room->value.id = id;
    room->objects = bal_list_new();
    room->graphics = bal_list_new();
    room->bank = BAL_NO_BANK;
    return room;
}
