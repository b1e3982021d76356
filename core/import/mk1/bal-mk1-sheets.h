/* work.png and sprites.png, as MK1's converters read them. */
#pragma once

#include "bal-image.h"
#include "bal-mk1-config.h"
#include "bal-picture.h"

enum { BAL_MK1_SHEET_WIDTH = 256, BAL_MK1_HERO_FRAMES = 8, BAL_MK1_ENEMY_FRAMES = 2, BAL_MK1_DRAWN_ENEMIES = 4 };
enum { BAL_MK1_FRAMES = BAL_MK1_HERO_FRAMES + BAL_MK1_DRAWN_ENEMIES * BAL_MK1_ENEMY_FRAMES };

/* A hue, with BAL_ZX_BRIGHT and BAL_ZX_FLASH as in an attribute. */
int bal_mk1_read_colour(guint32 pixel);

/* 0 for a picture that is no such sheet. */
int bal_mk1_count_tiles(const BalImage *sheet);
gboolean bal_mk1_holds_sprites(const BalImage *sheet);

/* Top left pixels. A frame's mask is the square to its right. */
BalPoint bal_mk1_locate_tile(int number);
BalPoint bal_mk1_locate_frame(int number, gboolean is_mask);

/* Pictures of the Spectrum. */
BalPicture *bal_mk1_read_tile(const BalImage *sheet, int number, const BalMk1Script *script);
BalPicture *bal_mk1_read_frame(const BalImage *sheet, int number, gboolean is_mask);
