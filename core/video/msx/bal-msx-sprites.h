/* The VDP's sprites, for the MSX's rows in the table of videos. */
#pragma once

#include "bal-video.h"

void bal_msx_put_sprite(BalSpriteTable *table, const BalPicture *frame, BalPoint at);
void bal_msx_show_sprites(const BalSpriteTable *table, const BalMachine *machine, BalPoint corner, BalLook look,
                          BalImage *image);
