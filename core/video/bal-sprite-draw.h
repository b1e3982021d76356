/* Sprites at any pixel: the C twin of the exported sprite routines. */
#pragma once

#include "bal-screen.h"

/* A frame moved right by 0 to 7 pixels. Any but 0 makes it a cell wider, in the colours of its last column. */
BalFrame *bal_frame_shift(const BalFrame *frame, int pixels);

/* A frame, ready to be drawn at one place. */
typedef struct {
    BalFrame *shifted;
    BalBlit blit;
    BalPoint cell; /* a character cell of the screen */
} BalPlacedSprite;

/* `at` is a pixel of the screen. Across, it is rounded down to the sprite's step. */
BalPlacedSprite bal_sprite_place(const BalSprite *sprite, int frame, BalPoint at);
void bal_placed_sprite_clear(BalPlacedSprite *placed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalPlacedSprite, bal_placed_sprite_clear)

/* A blank screen with the frame at its top left. Of hardware sprites, it shows only what the machine would. */
BalScreen *bal_render_frame(const BalPicture *frame);

/* In front of those drawn before. Hardware sprites stand at any pixel, and leave the screen's memory alone. */
void bal_draw_sprite(BalScreen *screen, const BalSprite *sprite, int frame, BalPoint at);
