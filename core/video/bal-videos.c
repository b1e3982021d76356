/* The table of video hardware. */
#include "bal-video.h"
#include "msx/bal-msx-video.h"
#include "zx/bal-zx-video.h"

static const BalVideo *const videos[] = {&bal_zx_video, &bal_msx_screen1_video, &bal_msx_screen2_video,
                                         &bal_msx_screen5_video, &bal_msx1_frames_video};

const BalVideo *bal_video_for(const BalMachine *machine)
{
    for (gsize i = 0; i < G_N_ELEMENTS(videos); i++)
        if (g_str_equal(videos[i]->name, machine->video))
            return videos[i];
    g_assert_not_reached();
}
