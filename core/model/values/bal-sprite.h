/* Sprites: frames of one size, and how they are drawn. */
#pragma once

#include "bal-list.h"
#include "bal-picture.h"
#include "bal-room.h"

typedef enum {
    BAL_DRAW_LD,
    BAL_DRAW_OR,
    BAL_DRAW_XOR,
    BAL_DRAW_MASK,
} BalDrawMode;

typedef enum {
    BAL_ERASE_RESTORE,    /* what lay beneath is saved and put back */
    BAL_ERASE_XOR,        /* it is drawn a second time */
    BAL_ERASE_BLANK,      /* a blank tile is drawn over it */
    BAL_ERASE_ATTRIBUTES, /* its cells' ink becomes their paper */
} BalErasing;

/* How the frames of a sprite that moves by less than a cell are exported, from the quickest to the smallest. */
typedef enum {
    BAL_STORAGE_PRESHIFTED, /* a copy for each step within a cell */
    BAL_STORAGE_ONCE,       /* shifted as they are drawn */
    BAL_STORAGE_MIRRORED,   /* and mirrored as they are drawn, where another frame is their mirror image */
} BalStorage;

typedef struct {
    BalValue value;
    const BalPicture *picture;
    const BalPicture *mask; /* of the same size; a set pixel keeps the background. Only BAL_DRAW_MASK uses it */
} BalFrame;

/* The frames that are shown in turn while moving one way. */
typedef struct {
    int first;
    int count; /* 0 for all from the first */
} BalCycle;

typedef struct {
    BalValue value;
    const BalList *frames; /* never empty in a finished project */
    const char *name;
    BalDrawMode mode;
    BalErasing erasing;
    gboolean with_colours; /* else the screen keeps its own */
    int step;              /* it is drawn at multiples of 1, 2, 4 or 8 pixels across */
    int steps_a_frame;     /* how many steps of the game show each frame */
    BalCycle cycles[BAL_DIRECTION_COUNT];
    BalStorage storage;
    gboolean stays_unpacked; /* even where everything else is packed */
} BalSprite;

BAL_DECLARE_VALUE(BalFrame)
BAL_DECLARE_VALUE(BalSprite)

/* The pixels turned over, with no colours. Of a picture, this is the mask that covers its ink alone. */
BalPicture *bal_mask_invert(const BalPicture *picture);

/* Without a mask, the frame covers just its own set pixels. Both become pictures of bal_machine_for_frames(). */
BalFrame *bal_frame_new(BalId id, const BalPicture *picture, const BalPicture *mask);

/* With no frames yet. */
BalSprite *bal_sprite_new(BalId id, const char *name);

/* In pixels. */
BalPoint bal_sprite_get_size(const BalSprite *sprite);

/* With a count that is never 0. A cycle that reaches past the last frame stops there. */
BalCycle bal_sprite_get_cycle(const BalSprite *sprite, BalDirection direction);

/* The frame on show after `steps` of moving one way. */
int bal_sprite_choose_frame(const BalSprite *sprite, BalDirection direction, int steps);
