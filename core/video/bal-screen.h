/* A machine's video memory. Everything that Baldosa shows of a room is drawn into one. */
#pragma once

#include "bal-video.h"

typedef struct {
    const BalMachine *machine;
    const BalVideo *video;
    BalSpriteTable sprites;
    guint8 memory[]; /* video->memory_size bytes */
} BalScreen;

/* All zeros. */
BalScreen *bal_screen_new(const BalMachine *machine);
BalScreen *bal_screen_copy(const BalScreen *screen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalScreen, g_free)

BalRect bal_screen_get_rect(const BalScreen *screen);

/* Draws at a character cell. What falls off the screen is left out. */
void bal_screen_blit(BalScreen *screen, const BalBlit *blit, int column, int row);

/* Repeats `picture` over `part`, from its top left corner. */
void bal_screen_fill(BalScreen *screen, const BalPicture *picture, BalRect part);

BalPicture *bal_screen_grab(const BalScreen *screen, BalRect part);
BalImage *bal_screen_to_image(const BalScreen *screen, BalRect part, BalLook look);
