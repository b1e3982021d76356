/* From true colour to the Spectrum's two colours a cell: `snap` and `keep_choices` of its BalVideo. */
#pragma once

#include "bal-video.h"

void bal_zx_snap(const BalImage *image, BalPicture *picture, GArray *changed);
void bal_zx_keep_choices(BalPicture *picture, const BalPicture *previous);
