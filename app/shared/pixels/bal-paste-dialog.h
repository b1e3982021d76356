/* Shows another program's picture beside what the machine makes of it, and asks whether to paste that. */
#pragma once

#include "bal-clip-image.h"

/* `owner` is the widget that asks. Neither `image` nor `target` need outlive the call. */
void bal_ask_to_paste(gpointer owner, const BalImage *image, const BalClipTarget *target,
                      void (*accepted)(gpointer owner, const BalClip *clip));
