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

/* Where each pixel is its own colour there is nothing to keep, so the machine's usual ink and paper stand in. */
int bal_pen_get_value(const BalPen *pen, const BalMachine *machine, int field);

/* No pixels, in the machine's default colours. */
BalPicture *bal_picture_new_blank(const BalMachine *machine, int columns, int rows);

/* A copy that is cut, or padded with blank cells, at the right and the bottom. */
BalPicture *bal_picture_resize(const BalPicture *picture, int columns, int rows);

BalRect bal_picture_get_rect(const BalPicture *picture);

/* Each colours every cell that it touches. */
void bal_picture_colour(BalPicture *picture, BalRect part, const BalPen *pen);
void bal_picture_paint(BalPicture *picture, BalRect part, int pixel, const BalPen *pen);

/* Where each pixel is its own colour, exchanges the pen's two. */
void bal_picture_invert(BalPicture *picture, BalRect part, const BalPen *pen);

/* Inverts every cell that `part` touches and exchanges its two colours, so that it looks the same. */
void bal_picture_swap_ink_and_paper(BalPicture *picture, BalRect part);

/* Pixels lifted from a picture. Colours go with them from whole cells to whole cells, and otherwise stay behind. */
typedef struct {
    const BalMachine *machine;
    int width, height;
    gboolean has_colours;
    struct {
        guint8 pixel, colours;
        guint8 is_clear; /* it leaves what is beneath */
    } dots[];
} BalClip;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalClip, g_free)

/* `part` lies inside the picture. */
BalClip *bal_clip_new(const BalPicture *picture, BalRect part);
BalClip *bal_clip_copy(const BalClip *clip);
gboolean bal_clip_has_holes(const BalClip *clip);
void bal_picture_paste(BalPicture *picture, const BalClip *clip, BalPoint at);

/* The same, but where each line has its colours they come along to any place, and a cell that shows through the clip
 * keeps its own, as far as the rule allows. Returns how many pixels had to take another colour. */
int bal_picture_paste_look(BalPicture *picture, const BalClip *clip, BalPoint at, gboolean is_figure);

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
