#include "bal-zx-colours.h"

enum { BLUE = 1, RED = 2, GREEN = 4, NORMAL_LEVEL = 0xc0, BRIGHT_LEVEL = 0xff };

guint32 bal_zx_get_rgb(int colour)
{
    guint32 level = colour & BAL_ZX_BRIGHT_COLOUR ? BRIGHT_LEVEL : NORMAL_LEVEL;
    return (colour & RED ? level << 16 : 0) | (colour & GREEN ? level << 8 : 0) | (colour & BLUE ? level : 0);
}

guint8 bal_zx_attribute(int ink, int paper)
{
    gboolean bright = (paper & BAL_ZX_HUE ? paper : ink) & BAL_ZX_BRIGHT_COLOUR;
    return (ink & BAL_ZX_HUE) | (paper & BAL_ZX_HUE) << BAL_ZX_PAPER_SHIFT | (bright ? BAL_ZX_BRIGHT : 0);
}
