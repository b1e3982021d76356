/* Drawing on a picture, under its machine's colour rule. Places are in pixels; what falls outside is left out. */
#pragma once

#include "bal-video.h"

#define BAL_PEN_KEEPS (-1)

/* For each of the machine's colour fields, the value that a cell takes when it is drawn in, or BAL_PEN_KEEPS. */
typedef struct {
    int values[BAL_MAX_COLOUR_FIELDS];
} BalPen;

/* Keeps every field. */
BalPen bal_pen_new(void);
BalPen bal_pen_from_picture(const BalPicture *picture, BalPoint at);

/* No pixels, in the machine's default colours. */
BalPicture *bal_picture_new_blank(const BalMachine *machine, int columns, int rows);

/* A copy that is cut, or padded with blank cells, at the right and the bottom. */
BalPicture *bal_picture_resize(const BalPicture *picture, int columns, int rows);

BalRect bal_picture_get_rect(const BalPicture *picture);

/* Each colours every cell that it touches. */
void bal_picture_colour(BalPicture *picture, BalRect part, const BalPen *pen);
void bal_picture_paint(BalPicture *picture, BalRect part, int pixel, const BalPen *pen);
void bal_picture_flood(BalPicture *picture, BalPoint start, BalRect within, int pixel, const BalPen *pen);

void bal_picture_invert(BalPicture *picture, BalRect part);

/* Inverts every cell that `part` touches and exchanges its two colours, so that it looks the same. */
void bal_picture_swap_ink_and_paper(BalPicture *picture, BalRect part);

/* Pixels lifted from a picture. Colours go with them from whole cells to whole cells, and otherwise stay behind. */
typedef struct {
    int width, height;
    gboolean has_colours;
    struct {
        guint8 pixel, colours;
    } dots[];
} BalClip;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalClip, g_free)

/* `part` lies inside the picture. */
BalClip *bal_clip_new(const BalPicture *picture, BalRect part);
BalClip *bal_clip_copy(const BalClip *clip);
void bal_picture_paste(BalPicture *picture, const BalClip *clip, BalPoint at);

/* Shifts wrap around. */
typedef enum {
    BAL_SHIFT_LEFT,
    BAL_SHIFT_RIGHT,
    BAL_SHIFT_UP,
    BAL_SHIFT_DOWN,
    BAL_MIRROR_ACROSS,
    BAL_MIRROR_DOWN,
    BAL_TURN_CLOCKWISE,
    BAL_TURN_ANTICLOCKWISE,
} BalTransform;

BalClip *bal_clip_transform(const BalClip *clip, BalTransform transform);
