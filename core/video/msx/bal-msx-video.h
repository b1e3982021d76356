/* The MSX's rows in the table of videos. A screen's memory is laid out as one picture of the whole screen; what the VDP
 * holds to show that picture depends on the whole project, and is worked out apart. */
#pragma once

#include "bal-msx-colours.h"
#include "bal-video.h"

extern const BalVideo bal_msx_screen1_video, bal_msx_screen2_video, bal_msx_screen5_video, bal_msx1_frames_video;
