/* Shows another program's picture beside what the machine makes of it, and asks whether to paste that. */
#pragma once

#include "bal-clip-image.h"

typedef struct {
    const BalImage *given;
    const BalClip *clip;
    BalClipUse use;
    int recoloured; /* character cells */
    gboolean overhangs;
} BalPastePreview;

/* `owner` is the widget that asks. Nothing of `preview` need outlive the call. */
void bal_ask_to_paste(gpointer owner, const BalPastePreview *preview,
                      void (*accepted)(gpointer owner, const BalClip *clip));
