/* Bringing true colours to the MSX's. bal-video.h says what each must do. */
#pragma once

#include "bal-video.h"

/* For SCREEN 1 and SCREEN 2, where a cell or a line of one has two colours. */
void bal_msx_snap_pairs(const BalImage *image, BalPicture *picture, GArray *changed);
void bal_msx_snap_direct(const BalImage *image, BalPicture *picture, GArray *changed);
void bal_msx_keep_choices(BalPicture *picture, const BalPicture *previous);
