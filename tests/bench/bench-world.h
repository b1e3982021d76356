/* A large game for the benchmarks: the example's rooms over and over, each copy with a few cells changed. */
#pragma once

#include "bal-room-edits.h"
#include "bal-starter.h"

/* The rooms stand `across` to a row, with the first in the middle. */
static inline BalProject *bench_world_new(int across, int down)
{
    BalProject *draft = bal_example_project_new();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int originals = bal_project_count_rooms(draft);
    for (int number = originals; number < across * down; number++) {
        BalRoom *room =
            bal_project_duplicate_room(draft, bal_project_get_room(draft, number % originals)->value.id, NULL);
        BalLayout *layout = bal_project_edit_layout(draft, room->layout);
        for (int i = 0; i < layout->width; i++)
            layout->cells[g_rand_int_range(rand, 0, layout->width * layout->height)] = (BalCell)i;
    }
    for (int number = 0; number < across * down; number++) {
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        room->place = (BalPoint){(number + across / 2) % across, (number / across + down / 2) % down};
    }
    return draft;
}
