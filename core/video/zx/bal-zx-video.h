/* The ZX Spectrum's screen. */
#pragma once

#include "bal-video.h"
#include "bal-zx-colours.h"

extern const BalVideo bal_zx_video;
