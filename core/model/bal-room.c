#include "bal-room.h"

static const BalValueShape layout_shape = {offsetof(BalLayout, width), offsetof(BalLayout, width)};
static const BalValueShape room_shape = {offsetof(BalRoom, title), offsetof(BalRoom, layout)};

BalLayout *bal_layout_new(BalId id, int width, int height)
{
    BalLayout *layout = bal_value_new(&layout_shape, sizeof *layout + sizeof(BalCell) * width * height);
    layout->value.id = id;
    layout->width = width;
    layout->height = height;
    for (int i = 0; i < width * height; i++)
        layout->cells[i] = BAL_CELL_EMPTY;
    return layout;
}

BalRoom *bal_room_new(BalId id)
{
    BalRoom *room = bal_value_new(&room_shape, sizeof *room);
    room->value.id = id;
    room->objects = bal_list_new();
    room->graphics = bal_list_new();
    room->bank = BAL_NO_BANK;
    return room;
}
