#pragma once

#include "bal-picture.h"

/* The .zxp that was read as `was`, with the pixels and attributes in which `picture` differs. */
GBytes *bal_zxp_write(GBytes *old, const BalPicture *was, const BalPicture *picture);
