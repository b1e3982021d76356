/* Tiles that show their own number, for a map that comes without pictures. */
#pragma once

#include "bal-picture.h"

BalPicture *bal_placeholder_new(const BalMachine *machine, int tile_size, int number);

gboolean bal_is_placeholder(const BalPicture *picture, int number);
